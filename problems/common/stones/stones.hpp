// The stone games: one pile, two players, and a set of amounts that a move may take.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/spec.hpp"

namespace banrye::problems::stones {

struct Variant {
  std::vector<std::int64_t> moves;
  // Taking the last stone loses.
  bool misere = false;
  std::int64_t most_stones = 1000;
};

std::unique_ptr<Rules> rules(Variant variant);

}  // namespace banrye::problems::stones
