#include "common/stones/rules.hpp"

#include <banrye/subtraction_game.hpp>
#include <nlohmann/json.hpp>

#include "core/error.hpp"

namespace banrye::problems::stones {
namespace {

constexpr std::int64_t listed_piles = 100;

void configure(Input& in, const Parameters& given) {
  in.moves = given.integers(parameter::moves);
  in.misere = given.flag(parameter::misere);
}

SubtractionGame solved(const Input& in, const Progress& progress) {
  const Game game = in.game();
  // A little past the pile, so that even a tiny one shows its period.
  auto table = SubtractionGame::solve({{game.moves.begin(), game.moves.end()}, game.misere},
                                      in.stones + listed_piles, SubtractionGame::default_work, progress);
  if (!table) throw UsageError("too-much-work", text::no_period(with_commas(SubtractionGame::default_work)));
  return *std::move(table);
}

std::string solve(const Input& in, const Progress& progress) {
  return winner(solved(in, progress).wins(in.stones));
}

Witness explain(const Input& in, const Progress& progress) {
  const SubtractionGame game = solved(in, progress);
  const bool wins = game.wins(in.stones);
  const auto move = game.winning_move(in.stones);
  const auto period = game.period();
  const std::int64_t listed = std::min(in.stones, listed_piles);
  const auto losing = game.losing_piles(0, listed + 1);
  std::vector<Text> lines{wins ? text::wins_without_moving() : text::loses(in.stones),
                          text::losing_piles(listed, joined({losing.begin(), losing.end()}))};
  if (move) lines.front() = text::wins_by_taking(*move, in.stones - *move);
  if (period) lines.push_back(text::period(period->start, period->length));
  const JsonValue data{
      {"winning_move", move ? JsonValue(*move) : JsonValue()},
      {"losing_piles", losing},
      {"listed_up_to", listed},
      {"period", period ? JsonValue{{"start", period->start}, {"length", period->length}} : JsonValue()}};
  return {winner(wins), serialised(data), lines};
}

std::int64_t turn_of(const Draw& draw) { return static_cast<std::int64_t>((draw.seed() - 1) % 1000); }

}  // namespace

std::unique_ptr<Rules> rules(const Contents& contents, const Variant& variant,
                             void (*format)(Format&, Input&)) {
  const std::int64_t most = variant.most_stones;
  const auto any_pile = [most](Draw& draw) {
    return Input{draw.is_max() ? most : draw.between<std::int64_t>(1, draw.is_small() ? 1000 : most)};
  };
  const auto near_a_power = [most](Draw& draw) {
    const std::int64_t bits = most > UINT32_MAX ? 31 + turn_of(draw) / 7 % 2 : draw.between(7, 9);
    return Input{(std::int64_t{1} << bits) + turn_of(draw) % 7 - 2};
  };
  return rules_of<Input>(
      contents, {.format = format,
                 .oracle = oracle,
                 .families = {{family::random, any_pile},
                              {family::every, [](Draw& draw) { return Input{1 + turn_of(draw)}; }},
                              {family::largest, [most](Draw& draw) { return Input{most - turn_of(draw)}; }},
                              {family::near_powers, near_a_power}},
                 .solve = solve,
                 .replay = replay,
                 .explain = explain,
                 .configure = configure});
}

}  // namespace banrye::problems::stones
