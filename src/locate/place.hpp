// Where in a learner's file the fault is, and the edit that repairs it.
#pragma once

#include <string>
#include <string_view>

#include "core/text.hpp"

namespace banrye::locate {

inline constexpr int most_lines_in_a_place = 15;

struct Place {
  int first_line = 0;
  int last_line = 0;
  // As in JSON: edit, partial, state, crash, loop, hot or coverage.
  std::string_view how;
  // How it was found. It never gives the edit away.
  Text why;
};

// The edited program passed the whole judge and fresh seeds.
struct Fix {
  int line = 0;
  std::string before;
  std::string after;
};

}  // namespace banrye::locate
