#include "spread.hpp"

namespace banrye::dust {
namespace {

// The compiler vectorises this with whatever every processor of the target has, such as SSE2 or NEON.
void spread_portable(const std::uint16_t* __restrict from, std::uint16_t* __restrict to, std::ptrdiff_t count,
                     std::ptrdiff_t stride) {
  for (std::ptrdiff_t i = 0; i < count; ++i) to[i] = after_spreading(from + i, stride);
}

#ifdef __x86_64__
// The same loop, compiled once more for the wider vectors.
[[gnu::target("avx2"), gnu::flatten]] void spread_avx2(const std::uint16_t* __restrict from,
                                                       std::uint16_t* __restrict to, std::ptrdiff_t count,
                                                       std::ptrdiff_t stride) {
  spread_portable(from, to, count, stride);
}
#endif

}  // namespace

SpreadKernel choose_kernel([[maybe_unused]] bool portable) {
#ifdef __x86_64__
  if (!portable && __builtin_cpu_supports("avx2")) return spread_avx2;
#endif
  return spread_portable;
}

}  // namespace banrye::dust
