// The generated tests that the judge runs on a problem.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/problem.hpp"

namespace banrye {

// All that it takes to make one input again, with `banrye gen`.
struct Recipe {
  std::size_t family;
  std::uint64_t seed;
  Size size;

  std::string make(const Problem& problem) const { return problem.rules().generate(family, seed, size); }
};

std::vector<Recipe> planned_recipes(const Problem& problem, Size size);

// More small inputs than the plan has, from the families in turn and from seeds that the plan does not use.
std::vector<Recipe> spare_recipes(const Problem& problem, std::size_t count);

std::string_view name_of(Size size);

}  // namespace banrye
