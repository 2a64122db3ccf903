#include "common/palindromes/palindromes.hpp"

namespace banrye::problems::palindrome_split {

extern constexpr Info info{.id = "1509",
                           .name = "palindrome-split",
                           .title = {"Palindrome Split", "팰린드롬 분할"},
                           .seconds = 2,
                           .megabytes = 128,
                           .tags = "dp string",
                           .kin = "palindromes"};

std::unique_ptr<Rules> rules() { return palindromes::rules({.first_letter = 'A', .most_letters = 2500}); }

}  // namespace banrye::problems::palindrome_split
