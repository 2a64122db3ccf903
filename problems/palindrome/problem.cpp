#include "common/palindromes/palindromes.hpp"

namespace banrye::problems::palindrome {

extern constexpr Info info{.id = "2079",
                           .name = "palindrome",
                           .title = {"Palindrome", "팰린드롬"},
                           .seconds = 2,
                           .megabytes = 128,
                           .tags = "dp string",
                           .kin = "palindromes"};

std::unique_ptr<Rules> rules() { return palindromes::rules({.first_letter = 'a', .most_letters = 2000}); }

}  // namespace banrye::problems::palindrome
