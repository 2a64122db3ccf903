// A problem's limits, and what they come to for one language.
#pragma once

#include <cstddef>

#include "core/info.hpp"
#include "judge/language.hpp"

namespace banrye::judge {

// What the JVM or node needs besides the program's heap and stack.
inline constexpr int runtime_megabytes = 48;

struct ProblemLimits {
  double seconds = 2;
  int megabytes = 256;
  bool no_extra_time = false;
  std::span<const LanguageLimit> by_language;
  double time_scale = 1;     // multiplies the language's time, for a slow machine
  bool small_stack = false;  // the Samsung form's 1 MB
  std::size_t output_bytes = 32 << 20;
};

struct AppliedLimits {
  double seconds = 0;
  int megabytes = 0;
  int stack_megabytes = 0;
  std::size_t output_bytes = 0;
};

AppliedLimits limits_for(const Language& language, const ProblemLimits& limits);

}  // namespace banrye::judge
