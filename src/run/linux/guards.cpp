// Asks the kernel which guards it has.
#include <sys/resource.h>

#include "run/linux/launcher/landlock.hpp"
#include "run/system.hpp"

namespace banrye::run {

Guards available_guards() {
  const int version = launcher::landlock_version();
  Guards guards{.confines_writes = version > 0, .landlock_version = version};
  rlimit stack{};
  if (::getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_max != RLIM_INFINITY) {
    guards.largest_stack_bytes = static_cast<std::int64_t>(stack.rlim_max);
  }
  return guards;
}

}  // namespace banrye::run
