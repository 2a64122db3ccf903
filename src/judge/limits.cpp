#include "judge/limits.hpp"

#include <algorithm>

namespace banrye::judge {
namespace {

// Below this, an empty program would not fit: some problems allow only 4 MB.
int least_megabytes(LanguageFamily family) {
  if (family == LanguageFamily::java || family == LanguageFamily::kotlin ||
      family == LanguageFamily::javascript)
    return 96;
  return 4;
}

int stack_megabytes(LanguageFamily family, const ProblemLimits& limits, int megabytes) {
  constexpr int jvm_stack = 512;
  constexpr int room_for_node = 80;  // above the 64 MB that node is told it has
  // An interpreter's stack is not the program's, so the Samsung form leaves it alone.
  if (family == LanguageFamily::python || family == LanguageFamily::javascript)
    return std::max(megabytes, room_for_node);
  if (limits.small_stack) return 1;
  if (family != LanguageFamily::java && family != LanguageFamily::kotlin) return megabytes;
  // A deeper stack would pass the memory limit anyway, and endless recursion should end as what it is.
  return std::min(jvm_stack, megabytes - runtime_megabytes);
}

}  // namespace

AppliedLimits limits_for(const Language& language, const ProblemLimits& limits) {
  const Allowance time = limits.no_extra_time ? Allowance{} : language.seconds;
  double seconds = limits.seconds * time.factor + time.extra;
  int megabytes = limits.megabytes * language.megabytes.factor + language.megabytes.extra;
  for (const LanguageLimit& own : limits.by_language) {
    if (own.language == language.id && own.seconds > 0) seconds = own.seconds;
    if (own.language == language.id && own.megabytes > 0) megabytes = own.megabytes;
  }
  megabytes = std::max(megabytes, least_megabytes(language.family));
  return {.seconds = seconds * limits.time_scale,
          .megabytes = megabytes,
          .stack_megabytes = stack_megabytes(language.family, limits, megabytes),
          .output_bytes = limits.output_bytes};
}

}  // namespace banrye::judge
