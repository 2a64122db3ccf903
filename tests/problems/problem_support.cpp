#include "problems/problem_support.hpp"

#include <stdexcept>

#include "core/reader.hpp"
#include "core/test_plan.hpp"
#include "registry.hpp"

namespace banrye::testing {

const Problem& problem(std::string_view id) {
  const Problem* found = problems::find(id);
  if (found == nullptr) throw std::invalid_argument("no problem " + std::string(id));
  return *found;
}

Prediction outcome_of(const Instance& instance, Quirks quirks) {
  Observer observer;
  return instance.oracle(quirks, observer);
}

std::unique_ptr<Instance> parse_extended(std::string_view id, std::string_view text,
                                         const std::vector<std::string>& settings) {
  const Rules& rules = problem(id).rules();
  Reader reader(source_of(text), {.extended = true, .parameters = Parameters(settings, rules.parameters)});
  auto instance = rules.read(reader);
  reader.expect_end();
  return instance;
}

std::string error_of(std::string_view id, std::string_view text) {
  try {
    problem(id).parse(text);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

std::vector<std::string> small_inputs(const Problem& problem, int count) {
  std::vector<std::string> inputs;
  for (const auto& recipe : spare_recipes(problem, count)) inputs.push_back(recipe.make(problem));
  return inputs;
}

std::vector<std::string> planned_inputs(const Problem& problem) {
  std::vector<std::string> inputs;
  for (const Size size : {Size::small, Size::large, Size::max}) {
    for (const auto& recipe : planned_recipes(problem, size)) inputs.push_back(recipe.make(problem));
  }
  return inputs;
}

}  // namespace banrye::testing
