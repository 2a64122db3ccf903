#include "core/test_plan.hpp"

namespace banrye {

std::vector<Recipe> planned_recipes(const Problem& problem, Size size) {
  std::vector<Recipe> recipes;
  const auto& families = problem.rules().families;
  for (std::size_t family = 0; family < families.size(); ++family) {
    const Plan& plan = families[family].plan;
    const int count = size == Size::small ? plan.small : size == Size::large ? plan.large : plan.max;
    for (int seed = 1; seed <= count; ++seed)
      recipes.push_back({family, static_cast<std::uint64_t>(seed), size});
  }
  return recipes;
}

std::vector<Recipe> spare_recipes(const Problem& problem, std::size_t count) {
  // Each family keeps the share that it has in the plan.
  const auto planned = planned_recipes(problem, Size::small);
  constexpr std::size_t stride = 7919;  // a prime, so that neighbours come from different families
  std::vector<Recipe> recipes;
  for (std::size_t index = 0; index < count; ++index) {
    Recipe recipe = planned[index * stride % planned.size()];
    recipe.seed += (index / planned.size() + 1) * problem.rules().families[recipe.family].plan.small;
    recipes.push_back(recipe);
  }
  return recipes;
}

std::string_view name_of(Size size) {
  return size == Size::small ? "small" : size == Size::large ? "large" : "max";
}

}  // namespace banrye
