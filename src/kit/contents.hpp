// What a problem.toml declares, as the constants of the text.hpp that the build makes from it.
#pragma once

#include <span>
#include <string_view>

#include "core/oracle.hpp"
#include "core/parameters.hpp"
#include "core/trace.hpp"
#include "kit/sentence.hpp"

namespace banrye::kit {

struct FamilyText {
  std::string_view id;
  Message shape;
  // How many seeds the judge takes at each size.
  int small = 0;
  int large = 0;
  int max = 0;
  // Inputs that are too rare to draw. A family that has them has no code.
  std::span<const std::string_view> inputs;
};

struct Contents {
  std::span<const FamilyText* const> families;
  std::span<const Mistake* const> mistakes;
  std::span<const Condition* const> conditions;
  std::span<const Parameter* const> parameters;
  std::span<const Layer* const> layers;
  std::string_view example;
};

}  // namespace banrye::kit
