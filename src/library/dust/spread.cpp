#include "spread.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace banrye::dust {
namespace {

// The compiler vectorises this with whatever every processor of the target has, such as SSE2 or NEON.
void spread_portable(const std::uint16_t* __restrict from, std::uint16_t* __restrict to, std::ptrdiff_t count,
                     std::ptrdiff_t stride) {
  for (std::ptrdiff_t i = 0; i < count; ++i) to[i] = after_spreading(from + i, stride);
}

#ifdef __x86_64__
[[gnu::target("avx2")]] __m256i load(const std::uint16_t* cells) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(cells));
}

[[gnu::target("avx2")]] __m256i shares(const std::uint16_t* cells) {
  return _mm256_mulhi_epu16(load(cells), _mm256_set1_epi16(fifth));
}

[[gnu::target("avx2")]] void spread_avx2(const std::uint16_t* from, std::uint16_t* to, std::ptrdiff_t count,
                                         std::ptrdiff_t stride) {
  for (std::ptrdiff_t i = 0; i < count; i += lanes) {
    const std::uint16_t* cells = from + i;
    const __m256i kept = _mm256_sub_epi16(load(cells), _mm256_slli_epi16(shares(cells), 2));
    const __m256i sideways = _mm256_add_epi16(shares(cells - 1), shares(cells + 1));
    const __m256i upright = _mm256_add_epi16(shares(cells - stride), shares(cells + stride));
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to + i),
                        _mm256_add_epi16(kept, _mm256_add_epi16(sideways, upright)));
  }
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
