// Asks the kernel which guards it has.
#include <sys/resource.h>

#include "run/linux/launcher/landlock.hpp"
#include "run/system.hpp"

namespace banrye::run {
namespace {

constexpr Message with_landlock{"Landlock, version {0}", "Landlock 버전 {0}"};
constexpr Message without_landlock{
    "needs Linux 5.13 or later with Landlock on; until then programs can write wherever you can",
    "Landlock이 켜진 Linux 5.13 이상이 필요합니다. 그전까지는 프로그램이 내 권한으로 어디에나 쓸 수 "
    "있습니다"};
constexpr Message raise_ulimit{"raise `ulimit -Hs`", "`ulimit -Hs` 값을 올려 주세요"};

}  // namespace

Guards available_guards() {
  const int version = launcher::landlock_version();
  Guards guards{.confines_writes = version > 0,
                .confinement = version > 0 ? with_landlock(version) : without_landlock(),
                .how_to_raise_stack = raise_ulimit};
  rlimit stack{};
  if (::getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_max != RLIM_INFINITY) {
    guards.largest_stack_bytes = static_cast<std::int64_t>(stack.rlim_max);
  }
  return guards;
}

}  // namespace banrye::run
