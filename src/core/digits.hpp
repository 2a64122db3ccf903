// Finding and converting short runs of digits several bytes at a time, without a branch that depends on them.
// Each function reads a fixed number of bytes, which the caller must have.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace banrye::digits {

inline constexpr int window_bytes = 32;

// Bit i is set where byte i of the window is not a digit.
inline std::uint32_t breaks_in_window(const char* window) {
  std::uint32_t breaks = 0;
#ifdef __SSE2__
  for (int half = 0; half < window_bytes; half += 16) {
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(window + half));
    const __m128i outside =
        _mm_or_si128(_mm_cmplt_epi8(bytes, _mm_set1_epi8('0')), _mm_cmpgt_epi8(bytes, _mm_set1_epi8('9')));
    breaks |= static_cast<std::uint32_t>(_mm_movemask_epi8(outside)) << half;
  }
#else
  for (int i = 0; i < window_bytes; ++i) breaks |= std::uint32_t{window[i] < '0' || window[i] > '9'} << i;
#endif
  return breaks;
}

// Eight bytes with the first in the lowest place, and each digit as its value.
inline std::uint64_t load_word(const char* first) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, first, sizeof bytes);
  if constexpr (std::endian::native == std::endian::big) bytes = __builtin_bswap64(bytes);
  return bytes ^ 0x3030303030303030U;
}

// How many digits the word starts with, from 0 to 8.
inline int count_in(std::uint64_t word) {
  return std::countr_zero(((word + 0x7676767676767676U) | word) & 0x8080808080808080U) >> 3;
}

// The number in the word's first 1 to 8 digits.
inline std::int64_t value_of(std::uint64_t word, int count) {
  word <<= (64 - 8 * count) & 63;
  word = (word * (1 + (10U << 8)) >> 8) & 0x00FF00FF00FF00FFU;
  word = (word * (1 + (100U << 16)) >> 16) & 0x0000FFFF0000FFFFU;
  return static_cast<std::int64_t>(word * (1 + (std::uint64_t{10000} << 32)) >> 32);
}

}  // namespace banrye::digits
