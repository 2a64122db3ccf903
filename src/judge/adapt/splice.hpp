// A text with parts of it replaced.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace banrye::judge {

// In bytes. An insertion ends where it begins.
struct Splice {
  std::size_t begin;
  std::size_t end;
  std::string text;
};

// At one place the insertions come first, in the order given. What begins in a replaced part is dropped.
std::string spliced(std::string_view text, std::vector<Splice> splices);

}  // namespace banrye::judge
