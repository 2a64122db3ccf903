// The stencil that spreads dust, over a flat run of cells that all have four neighbours.
#pragma once

#include <cstddef>
#include <cstdint>

namespace banrye::dust {

// The cells in the widest vector. Kernels take runs of a multiple of this.
inline constexpr std::ptrdiff_t lanes = 16;

// 2^16 / 5, rounded up. Below 16,384 the high half of a product with it is an exact fifth, and that takes one
// instruction for a whole vector.
inline constexpr std::uint16_t fifth = 13'108;

constexpr std::uint16_t share(std::uint16_t dust) { return (std::uint32_t{dust} * fifth) >> 16; }

// What a cell holds after trading shares with its neighbours, where rows are `stride` apart.
constexpr std::uint16_t after_spreading(const std::uint16_t* cell, std::ptrdiff_t stride) {
  return *cell - 4 * share(*cell) + share(cell[-1]) + share(cell[1]) + share(cell[-stride]) +
         share(cell[stride]);
}

// Sets to[i] = after_spreading(from + i, stride) for i in [0, count).
using SpreadKernel = void (*)(const std::uint16_t* from, std::uint16_t* to, std::ptrdiff_t count,
                              std::ptrdiff_t stride);

// The fastest kernel that this processor runs, or the portable one.
SpreadKernel choose_kernel(bool portable);

}  // namespace banrye::dust
