// Ways to make any judge input simpler, knowing nothing of its problem. They guess which numbers announce
// counts, so most of what they offer is not valid: a validator has the last word.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace banrye::diagnose {

// Takes a candidate. True means: offer no more.
using Accept = std::function<bool(std::string)>;
// Offers candidates made from an input, the boldest first.
using Step = std::function<void(std::string_view input, const Accept&)>;

// Runs of lines, each with a count that may announce them.
void drop_lines(std::string_view input, const Accept& accept);
// Runs of values or letters, from one line or as columns of a block, with their count.
void drop_columns(std::string_view input, const Accept& accept);
// Many numbers at once: by rank, by half, or to 0 and 1.
void flatten_numbers(std::string_view input, const Accept& accept);
void lower_numbers(std::string_view input, const Accept& accept);
void lower_letters(std::string_view input, const Accept& accept);

inline std::vector<Step> text_steps() {
  return {drop_lines, drop_columns, flatten_numbers, lower_numbers, lower_letters};
}

}  // namespace banrye::diagnose
