#include "core/test_plan.hpp"

namespace banrye {

std::vector<Recipe> planned_recipes(const Problem& problem, Size size) {
  std::vector<Recipe> recipes;
  const auto& families = problem.rules().families;
  for (std::size_t family = 0; family < families.size(); ++family) {
    const Plan& plan = families[family].plan;
    const int count = size == Size::small ? plan.small : size == Size::large ? plan.large : plan.max;
    for (int seed = 1; seed <= count; ++seed) recipes.push_back({family, static_cast<std::uint64_t>(seed), size});
  }
  return recipes;
}

Recipe spare_recipe(const Problem& problem, std::uint64_t index) {
  // Each family keeps the share that it has in the plan.
  const auto planned = planned_recipes(problem, Size::small);
  constexpr std::uint64_t stride = 7919;  // a prime, so that neighbours come from different families
  Recipe recipe = planned[index * stride % planned.size()];
  recipe.seed += (index / planned.size() + 1) * problem.rules().families[recipe.family].plan.small;
  return recipe;
}

std::string_view name_of(Size size) {
  return size == Size::small ? "small" : size == Size::large ? "large" : "max";
}

}  // namespace banrye
