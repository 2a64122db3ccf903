#include "baseball/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::baseball {
namespace {

using Order = std::array<int, players>;

struct Game {
  int inning = 0;
  int place = 0;
  int outs = 0;
  int score = 0;
  // Bit b is a runner on base b.
  unsigned bases = 0;
};

// `after_batter` sees the game after each turn at bat.
template <class Visit>
int play(const Input& in, const Order& order, const Run& run, const Visit& after_batter) {
  static constexpr std::array bits_in{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  Game game;
  for (const std::vector<int>& results : in.innings) {
    for (game.outs = 0; game.outs < 3; game.place = game.place + 1 < players ? game.place + 1 : 0) {
      const int result = results[order[game.place]];
      // An out moves everybody by no bases, and the batter, at bit 0, then leaves.
      const unsigned moved = (game.bases | 1U) << result;
      game.score += bits_in[moved >> 4];
      game.bases = moved & 0b1110U;
      game.outs += result == 0 ? 1 : 0;
      after_batter(game, result);
    }
    if (!run.has(mistake::runners_stay)) game.bases = 0;
    if (run.has(mistake::last_batter_again)) game.place = wrapped(game.place - 1, players);
    if (run.has(mistake::order_restarts)) game.place = 0;
    ++game.inning;
  }
  return game.score;
}

Order best_order(const Input& in, const Run& run) {
  const int fixed_player = run.has(mistake::player_four_first) ? 3 : 0;
  const int fixed_place = run.has(mistake::player_four_first)  ? 0
                          : run.has(mistake::player_one_fifth) ? 4
                                                               : 3;
  Order others{0, 1, 2, 3, 4, 5, 6, 7, 8};
  std::rotate(others.begin(), others.begin() + fixed_player, others.begin() + fixed_player + 1);
  Order best{};
  int most = -1;
  do {
    Order order = others;
    std::swap(order[0], order[fixed_place]);
    const int score = play(in, order, run, [](const Game&, int) {});
    if (score <= most) continue;
    most = score;
    best = order;
  } while (std::next_permutation(others.begin() + 1, others.end()));
  return best;
}

Prediction oracle(Input in, Run& run) {
  const Order order = best_order(in, run);
  std::vector<int> numbers(order.begin(), order.end());
  for (int& number : numbers) ++number;
  const Area card{static_cast<int>(in.innings.size()), players};
  std::vector<int> runners(3);
  run.watch(layer::results, card, [&](Cell at) { return in.innings[at.row][order[at.column]]; });
  run.watch(layer::runners, runners);
  if (run.recording()) run.view_of(layer::results).column_labels.assign(numbers.begin(), numbers.end());
  run.event(text::best, numbers);
  return play(in, order, run, [&](const Game& game, int result) {
    run.step();
    for (int base = 1; base <= 3; ++base) runners[base - 1] = static_cast<int>(game.bases >> base & 1U);
    run.mark(condition::scores, game.score > 0);
    run.mark(condition::runners_left, game.outs == 3 && game.bases != 0);
    if (result == 0) run.note(text::out, game.inning + 1, numbers[game.place], game.outs);
    if (result > 0) run.event(text::hits, game.inning + 1, numbers[game.place], result, game.score);
    run.highlight(Cell{game.inning, game.place});
    run.end(phase::bat);
  });
}

Input scheduled(Draw& draw, int innings, int fewest_outs, int most_outs, int longest_hit) {
  Input in{std::vector<std::vector<int>>(innings)};
  for (std::vector<int>& results : in.innings) {
    results = draw.numbers(players, 1, longest_hit);
    std::fill_n(results.begin(), draw.between(fewest_outs, most_outs), 0);
    draw.shuffle(results);
  }
  return in;
}

Input any_game(Draw& draw) {
  if (draw.is_small()) return scheduled(draw, draw.pick({2, 2, 3}), 3, 7, 4);
  return scheduled(draw, draw.is_max() ? 50 : 12, 3, 8, 4);
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents,
      {.format = format,
       .oracle = oracle,
       .families = {
           {family::random, any_game},
           {family::singles, [](Draw& draw) { return scheduled(draw, 3, 4, 6, 2); }},
           {family::one_out, [](Draw& draw) { return scheduled(draw, draw.is_small() ? 2 : 8, 1, 1, 4); }},
           {family::no_hits, [](Draw& draw) { return scheduled(draw, 2, players, players, 1); }}}});
}

}  // namespace banrye::problems::baseball
