#include "cable-cutting/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::cable_cutting {
namespace {

void watch_pieces(const Input& in, const std::int64_t& tried, Run& run) {
  if (!run.recording()) return;
  run.watch(layer::pieces, {2, static_cast<int>(in.lengths.size())}, [&](Cell at) -> std::int64_t {
    if (at.row == 0) return in.lengths[at.column];
    return tried > 0 ? in.lengths[at.column] / tried : layer::pieces.blank;
  });
  run.view_of(layer::pieces).row_labels.assign(text::rows.begin(), text::rows.end());
}

Prediction oracle(Input in, Run& run) {
  if (run.recording() && in.lengths.size() > 200) return no_prediction;
  const int shortest = std::ranges::min(in.lengths);
  const int longest = std::ranges::max(in.lengths);
  std::int64_t low = run.has(mistake::tries_zero) ? 0 : 1;
  std::int64_t high = run.has(mistake::capped_by_shortest) ? shortest : longest;
  if (run.has(mistake::omits_longest)) --high;
  std::int64_t middle = 0;
  std::int64_t best = 0;
  watch_pieces(in, middle, run);
  while (low <= high) {
    run.step();
    middle = (low + high) / 2;
    if (middle == 0) return crashes;
    const std::int64_t pieces = pieces_of(in, middle);
    if (pieces == in.wanted && run.has(mistake::stops_at_equal)) return middle;
    run.event(pieces >= in.wanted ? text::enough : text::too_few, low, high, middle, pieces);
    run.end(phase::halve);
    if (pieces < in.wanted) {
      high = middle - 1;
      continue;
    }
    if (pieces == in.wanted || !run.has(mistake::needs_equal)) best = middle;
    low = middle + 1;
  }
  run.mark(condition::one, best == 1);
  run.mark(condition::spare, best > 0 && pieces_of(in, best) > in.wanted);
  run.mark(condition::unused_cable, shortest < best);
  run.mark(condition::whole_cable, best == longest);
  run.mark(condition::huge, longest >= 1 << 30);
  return best;
}

// Asks for as near to that many pieces as the guarantees allow.
Input asking(std::vector<int> lengths, std::int64_t wanted) {
  Input in{std::move(lengths)};
  const std::int64_t most = std::min<std::int64_t>(most_pieces, pieces_of(in, 1));
  in.wanted = static_cast<int>(std::clamp<std::int64_t>(wanted, std::ssize(in.lengths), most));
  return in;
}

int any_count(Draw& draw) { return draw.is_max() ? most_cables : draw.extent(1, 5, 1500); }

Input any_cables(Draw& draw) {
  const int count = any_count(draw);
  const int wanted = draw.is_max() ? most_pieces : draw.between(count, count * (draw.is_small() ? 4 : 600));
  return asking(draw.numbers(count, 1, draw.is_small() ? draw.pick({9, 30, 99}) : INT_MAX), wanted);
}

Input equal(Draw& draw) {
  const int count = any_count(draw);
  return asking(std::vector<int>(count, draw.listed({1, 2, 10, 7})), count + draw.listed({0, 0, 1}));
}

// The answer is far from both 1 and the total over N, where a search one length at a time would start.
Input lopsided(Draw& draw) {
  const int most = draw.is_small() ? 60 : INT_MAX;
  std::vector<int> lengths = draw.numbers(std::max(2, any_count(draw)), most / 2, most);
  lengths.front() = draw.between(1, 3);
  draw.shuffle(lengths);
  return asking(lengths, std::ssize(lengths) + draw.between(0, 2));
}

Input barely_enough(Draw& draw) {
  const Input in{draw.numbers(any_count(draw), 1, draw.is_small() ? 6 : 190)};
  return asking(in.lengths, draw.listed({pieces_of(in, 1), pieces_of(in, 2) + 1, pieces_of(in, 2)}));
}

Input huge(Draw& draw) {
  const int count = draw.is_small() ? draw.listed({1, 2, 3}) : any_count(draw);
  const int least = draw.seed() <= 6 ? INT_MAX : INT_MAX - 9;
  return asking(draw.numbers(count, least, INT_MAX), draw.listed({1, 1, 1, most_pieces, 3, 7}));
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_cables},
                                                 {family::equal, equal},
                                                 {family::lopsided, lopsided},
                                                 {family::barely_enough, barely_enough},
                                                 {family::huge, huge}}});
}

}  // namespace banrye::problems::cable_cutting
