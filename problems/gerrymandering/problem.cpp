#include <bit>

#include "gerrymandering/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::gerrymandering {
namespace {

// A set of areas, one bit each.
using Areas = unsigned;

bool includes(Areas set, int area) { return (set >> area & 1U) != 0; }

Areas beside(const Input& in, Areas set) {
  Areas found = 0;
  for (int area = 0; area < std::ssize(in.people); ++area) {
    for (const int other : in.neighbours[area]) found |= includes(set, area) ? 1U << other : 0;
  }
  return found;
}

bool is_connected(const Input& in, Areas district, Areas passable) {
  Areas reached = 1U << std::countr_zero(district);
  for (Areas before = 0; before != reached;) {
    before = reached;
    reached |= beside(in, reached) & passable;
  }
  return (district & ~reached) == 0;
}

bool is_allowed(const Input& in, Areas district, const Run& run) {
  if (run.has(mistake::any_neighbour_will_do))
    return std::has_single_bit(district) || (district & ~beside(in, district)) == 0;
  return is_connected(in, district, run.has(mistake::through_the_other) ? ~0U : district);
}

std::vector<int> numbers_in(Areas set) {
  std::vector<int> numbers;
  for (; set != 0; set &= set - 1) numbers.push_back(std::countr_zero(set) + 1);
  return numbers;
}

Prediction oracle(Input in, Run& run) {
  const int count = static_cast<int>(in.people.size());
  const Areas all = (1U << count) - 1;
  std::vector<int> district(count);
  run.watch(layer::districts, district);
  run.watch(layer::people, in.people);
  for (int area = 0; area < count; ++area) {
    run.mark(condition::lone_area, in.neighbours[area].empty());
    for (const int other : in.neighbours[area]) {
      if (run.recording() && area < other) run.view_of(layer::people).edges.push_back({area, other});
    }
  }
  run.mark(condition::in_pieces, !is_connected(in, all, all));
  if (run.has(mistake::gives_up_on_pieces) && !is_connected(in, all, all)) return -1;

  int best = -1;
  // Area 1 is always in the first district.
  for (Areas first = 1; first < all; first += 2) {
    int balance = 0;
    for (int area = 0; area < count; ++area) {
      district[area] = includes(first, area) ? 1 : 2;
      balance += includes(first, area) ? in.people[area] : -in.people[area];
    }
    const int difference = std::abs(balance);
    if (best != -1 && difference >= best) continue;
    run.step();
    const Areas second = all ^ first;
    const bool first_holds = is_allowed(in, first, run);
    const bool second_holds = is_allowed(in, second, run);
    if (run.has(mistake::one_district_checked) ? first_holds || second_holds : first_holds && second_holds) {
      best = difference;
      run.event(text::better, numbers_in(first), numbers_in(second), difference);
    } else {
      run.note(text::broken, numbers_in(first), numbers_in(second), difference,
               numbers_in(first_holds ? second : first));
    }
    run.end(phase::split);
  }
  run.mark(condition::impossible, best == -1);
  return best;
}

Text disputed(const Input& in) {
  for (int area = 0; area < std::ssize(in.people); ++area) {
    for (const int other : in.neighbours[area]) {
      if (other == area || std::ranges::count(in.neighbours[area], other) > 1) return say(text::odd_list);
    }
  }
  return {};
}

Input town(Draw& draw, int pieces, int more_edges) {
  const int count = draw.extent(2, 7, 10);
  std::vector<WeightedEdge> edges = draw.tree(count, draw.pick({1, 2, count}));
  edges.resize(std::max(0, count - pieces));
  draw.add_edges(edges, count, static_cast<int>(edges.size()) + more_edges, false);
  Input in{draw.numbers(count, 1, draw.is_small() ? draw.pick({9, 30, 100}) : 100),
           std::vector<std::vector<int>>(count)};
  for (const WeightedEdge& edge : edges) {
    in.neighbours[edge.from].push_back(edge.to);
    in.neighbours[edge.to].push_back(edge.from);
  }
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents, {.format = format,
                 .oracle = oracle,
                 .families = {{family::random, [](Draw& draw) { return town(draw, 1, draw.between(1, 4)); }},
                              {family::tree, [](Draw& draw) { return town(draw, 1, 0); }},
                              {family::pieces,
                               [](Draw& draw) {
                                 return town(draw, draw.listed({2, 2, 3}), 0);
                               }},
                              {family::complete, [](Draw& draw) { return town(draw, 1, 45); }}},
                 .disputed = disputed});
}

}  // namespace banrye::problems::gerrymandering
