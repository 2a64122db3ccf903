#include "judge/adapt/splice.hpp"

#include <algorithm>

namespace banrye::judge {

std::string spliced(std::string_view text, std::vector<Splice> splices) {
  std::ranges::stable_sort(splices, {},
                           [](const Splice& one) { return std::pair(one.begin, one.end > one.begin); });
  std::string result;
  std::size_t copied = 0;
  for (const Splice& splice : splices) {
    if (splice.begin < copied) continue;
    result.append(text.substr(copied, splice.begin - copied)).append(splice.text);
    copied = splice.end;
  }
  return result.append(text.substr(copied));
}

}  // namespace banrye::judge
