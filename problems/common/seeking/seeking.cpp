#include "common/seeking/seeking.hpp"

#include <deque>

namespace banrye::problems::seeking {
namespace {

struct Line {
  std::vector<int> cost;
  int lowest;
  bool steps_back;

  bool is_new(int from, int to) const {
    return to >= lowest && to < std::ssize(cost) && cost[to] == unreached && (to > from || steps_back);
  }
};

// No best way goes more than 1 past both ends, but a mistaken search may wander further.
Line line_for(const Input& in, const Run& run) {
  int last = std::max(in.start, in.goal);
  if (!run.has(mistake::never_passes_goal)) last = run.has_mistakes() ? 2 * last + 2 : last + 1;
  Line line{std::vector(std::min(last, farthest) + 1, unreached),
            run.has_any(mistake::zero_left_out, mistake::zero_left_out_silently) ? 1 : 0,
            in.start > in.goal || !run.has(mistake::never_steps_back)};
  line.cost[in.start] = 0;
  return line;
}

void watch(Line& line, int goal, Run& run) {
  run.watch(layer::cost, line.cost);
  run.watch(layer::goal, [goal](Cell at) { return at.column == goal ? 'K' : 0; });
  for (int position = 0; run.recording() && position < std::ssize(line.cost); ++position)
    run.view_of(layer::cost).column_labels.emplace_back(std::to_string(position));
}

// Finds all the positions of one cost before any of the next.
void spread(const Input& in, Jump jump, Line& line, Run& run) {
  std::vector<int> level{in.start};
  const auto reach = [&](int from, int to, int cost, const Sentence<2>& how) {
    if (!line.is_new(from, to)) return;
    line.cost[to] = cost;
    level.push_back(to);
    run.highlight(Cell{0, to});
    run.note(how, from, to, Cell{0, from}, Cell{0, to});
  };
  for (int cost = 0; !level.empty() && line.cost[in.goal] == unreached; ++cost) {
    run.step();
    if (jump == Jump::free) {
      const std::size_t walked = level.size();
      for (std::size_t done = 0; done < level.size();) {
        const int from = level[done++];
        reach(from, 2 * from, cost, text::by_jump);
      }
      if (level.size() > walked) run.end(phase::jump);
      if (line.cost[in.goal] != unreached) return;
    }
    for (const int from : std::exchange(level, {})) {
      reach(from, from - 1, cost + 1, text::by_step);
      reach(from, from + 1, cost + 1, text::by_step);
      if (jump == Jump::paid) reach(from, 2 * from, cost + 1, text::by_jump);
    }
    run.end(phase::walk);
  }
}

// A search that marks a position when it is queued, so that the order of the moves matters.
void spread_by_first_sight(const Input& in, Jump jump, Line& line, const Run& run) {
  constexpr int doubling = 0;
  const auto moves =
      run.has(mistake::first_sight_jump_first) ? std::array{doubling, 1, -1} : std::array{-1, 1, doubling};
  for (std::deque<int> queue{in.start}; !queue.empty();) {
    const int from = queue.front();
    queue.pop_front();
    for (const int move : moves) {
      const int to = move == doubling ? 2 * from : from + move;
      if (!line.is_new(from, to)) continue;
      const bool is_free = move == doubling && jump == Jump::free;
      line.cost[to] = line.cost[from] + (is_free ? 0 : 1);
      queue.insert(is_free && run.has(mistake::first_sight_in_deque) ? queue.begin() : queue.end(), to);
    }
  }
}

Input any_pair(Draw& draw) {
  const int goal = draw.extent(0, 60, farthest);
  return {draw.between(0, draw.one_in(5) ? std::min(2 * goal, farthest) : goal / 2), goal};
}

Input near_double(Draw& draw) {
  const int most = draw.is_small() ? 64 : farthest - 1;
  const int start = draw.between(1, draw.is_small() ? 12 : 3000);
  int goal = 2 * (start + draw.between(-1, 1));
  while (goal > 0 && 2 * goal <= most && (!draw.is_small() || draw.one_in(2))) goal *= 2;
  return {start, std::max(0, goal + draw.between(-1, 1))};
}

Input edges(Draw& draw) {
  if (draw.is_small()) {
    return draw.listed<Input>(
        {{0, 0}, {0, 1}, {1, 0}, {1, 1}, {1, 2}, {0, 2}, {4, 6}, {7, 7}, {8, 15}, {6, 0}, {0, 15}, {9, 8}});
  }
  return draw.listed<Input>({{0, farthest},
                             {farthest, 0},
                             {farthest, farthest},
                             {farthest - 1, farthest},
                             {farthest / 2 + 1, farthest},
                             {farthest / 32, farthest - 1},
                             {1, 65'535},
                             {60'000, farthest - 1}});
}

}  // namespace

Prediction least_cost(const Input& in, Jump jump, Run& run) {
  if (run.recording() && std::max(in.start, in.goal) > 2000) return no_prediction;
  run.mark(condition::equal, in.start == in.goal);
  run.mark(condition::backwards, in.goal < in.start);
  run.mark(condition::has_zero, in.start == 0 || in.goal == 0);
  run.mark(condition::far_end, std::max(in.start, in.goal) > farthest / 2);
  // Doubling 0 comes back in one move.
  if (in.start == in.goal && run.has(mistake::start_unchecked)) return in.start == 0 ? 1 : 2;
  if (run.has(mistake::jump_is_paid)) jump = Jump::paid;
  Line line = line_for(in, run);
  watch(line, in.goal, run);
  if (run.has_any(mistake::first_sight, mistake::first_sight_jump_first, mistake::first_sight_in_deque)) {
    spread_by_first_sight(in, jump, line, run);
  } else {
    spread(in, jump, line, run);
  }
  const int cost = line.cost[in.goal];
  if (cost == unreached) return run.has(mistake::zero_left_out_silently) ? "" : "0";
  run.event(text::found, in.goal, cost, Cell{0, in.goal});
  run.end(phase::result);
  return cost;
}

Spec<Input> spec_of(Prediction (*oracle)(Input, Run&)) {
  return {
      .format = format,
      .oracle = oracle,
      .families = {{family::random, any_pair}, {family::near_double, near_double}, {family::edges, edges}}};
}

}  // namespace banrye::problems::seeking
