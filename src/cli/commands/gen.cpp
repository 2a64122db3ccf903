// `gen`: making an input from a seed.
#include <limits>
#include <nlohmann/json.hpp>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/problems.hpp"
#include "core/test_plan.hpp"

namespace banrye::cli {
namespace {

constexpr Option family_option{
    "family", "NAME", {"the kind of input (default: random)", "입력 유형 (기본값: random)"}};
constexpr Option seed_option{
    "seed",
    "N",
    {"the same seed gives the same input (default: 1)", "시드가 같으면 입력도 같음 (기본값: 1)"}};
constexpr Option size_option{
    "size", "small|large|max", {"how large (default: small)", "입력 크기 (기본값: small)"}};
constexpr Option families_option{"families", "", {"list the kinds of input", "입력 유형 목록 보기"}};
constexpr Option gen_options[] = {family_option, seed_option, size_option, families_option, cases_option};

void list_families(const Problem& problem, Console& console) {
  JsonValue listed = JsonValue::array();
  Rows rows;
  for (const auto& family : problem.rules().families) {
    const JsonValue tests{
        {"small", family.plan.small}, {"large", family.plan.large}, {"max", family.plan.max}};
    listed.push_back(
        JsonValue{{"name", family.name}, {"shape", family.shape.in(console.locale())}, {"tests", tests}});
    rows.push_back({family.name, family.shape});
  }
  console.table(rows);
  console.print({{"problem", problem.info().id}, {"families", listed}});
}

Recipe recipe_of(const Problem& problem, const Arguments& arguments) {
  const auto family = arguments.value(family_option);
  const auto seed = arguments.integer(seed_option, 0, std::numeric_limits<std::int64_t>::max());
  Recipe recipe{family ? problem.family_named(*family) : 0, static_cast<std::uint64_t>(seed.value_or(1)),
                Size::small};
  for (const Size size : {Size::large, Size::max}) {
    if (arguments.value(size_option) == name_of(size)) recipe.size = size;
  }
  return recipe;
}

Exit gen(const Arguments& arguments, Console& console) {
  const Problem& problem = problem_named(arguments.operand(0));
  if (arguments.has(families_option)) {
    list_families(problem, console);
    return Exit::done;
  }
  const Recipe recipe = recipe_of(problem, arguments);
  const std::string input =
      arguments.has(cases_option) ? as_cases({recipe.make(problem)}) : recipe.make(problem);
  if (!console.wants_json()) console.write(input);
  console.print({{"problem", problem.info().id},
                 {"family", problem.rules().families[recipe.family].name},
                 {"seed", recipe.seed},
                 {"size", name_of(recipe.size)},
                 {"input", input}});
  return Exit::done;
}

}  // namespace

extern constexpr Subcommand gen_command{"gen",
                                        "ID",
                                        {"make a valid input from a seed", "시드로 올바른 입력 만들기"},
                                        gen_options,
                                        "gen 19237 --seed 7 --size max",
                                        gen};

}  // namespace banrye::cli
