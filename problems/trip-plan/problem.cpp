#include "common/graphs.hpp"
#include "trip-plan/input.hpp"

namespace banrye::problems::trip_plan {
namespace {

using namespace graphs;

Prediction oracle(Input in, Run& run) {
  const int cities = in.roads.rows();
  run.mark(condition::stays, std::ranges::adjacent_find(in.plan) != in.plan.end());
  run.mark(condition::one_stop, in.plan.size() == 1);
  run.mark(condition::long_plan, std::ssize(in.plan) > cities);
  run.mark(condition::last_city, std::ranges::count(in.plan, cities - 1) > 0);
  Edges roads;
  for (const Cell at : in.roads.find_all(1)) roads.push_back({at.row, at.column});
  const Adjacency graph = adjacency(cities, roads, Ways::forwards);
  const std::vector<int> stored = stored_parents(cities, roads);
  std::vector<int> parent(cities, unreached);
  std::vector<int> reached;
  spread(graph, in.plan.front(), parent, [&](int city) { reached.push_back(city + 1); });

  const auto can_go = [&](int from, int to) {
    if (from == to) return !run.has(mistake::cannot_stay) || !graph[from].empty();
    if (run.has(mistake::direct_only)) return in.roads[{from, to}] == 1;
    return run.has(mistake::compares_parents) ? stored[from] == stored[to] : parent[to] != unreached;
  };
  if (run.has(mistake::last_stop_skipped)) in.plan.pop_back();
  for (std::size_t stop = 1; stop < in.plan.size(); ++stop) {
    if (can_go(in.plan[stop - 1], in.plan[stop])) continue;
    run.event(text::no_way, in.plan[stop - 1] + 1, in.plan[stop] + 1, stop + 1);
    return "NO";
  }
  std::ranges::sort(reached);
  run.event(text::all_joined, reached);
  return "YES";
}

Text disputed(const Input& in) {
  for (int city = 0; city < in.roads.rows(); ++city) {
    if (in.roads[{city, city}] == 1) return say(text::has_loop);
  }
  return {};
}

// A road is two cells, which must go together.
void smaller(const Input& in, const Offer<Input>& offer) {
  if (in.roads.rows() > 12) return;
  for (const Cell at : in.roads.find_all(1)) {
    Input fewer = in;
    fewer.roads[at] = fewer.roads[mirrored(at)] = 0;
    if (at.row < at.column && offer(fewer)) return;
  }
}

void join(Input& in, Cell pair) {
  in.roads[pair] = in.roads[mirrored(pair)] = pair.row != pair.column ? 1 : 0;
}

void connect(Draw& draw, Input& in, const std::vector<int>& group, int extra_roads) {
  for (int at = 1; at < std::ssize(group); ++at) join(in, {group[at], group[draw.between(0, at - 1)]});
  for (; extra_roads > 0; --extra_roads) join(in, {draw.pick(group), draw.pick(group)});
}

// The plan keeps to the first of the groups. Gives a city of the last.
int fill_with_groups(Draw& draw, Input& in, int least_groups) {
  const int cities = draw.extent(least_groups, 7, 200);
  const int count = draw.between(least_groups, std::min(cities, 3));
  std::vector<std::vector<int>> groups(count);
  for (int at = 0; const int city : draw.permutation(cities))
    groups[at < count ? at++ : draw.between(0, count - 1)].push_back(city);
  in.roads = Grid<int>(cities, cities);
  for (const auto& group : groups) connect(draw, in, group, draw.is_max() ? 5000 : draw.between(0, 2));
  in.plan.resize(draw.extent(least_groups, 6, 1000));
  for (int& city : in.plan) city = draw.pick(groups.front());
  return draw.pick(groups.back());
}

Input any_plan(Draw& draw) {
  Input in;
  const int elsewhere = fill_with_groups(draw, in, 1);
  if (!draw.is_max() && draw.one_in(2)) in.plan[draw.between<std::size_t>(0, in.plan.size() - 1)] = elsewhere;
  return in;
}

Input stray(Draw& draw) {
  Input in;
  const int elsewhere = fill_with_groups(draw, in, 2);
  (draw.listed({true, false}) ? in.plan.back() : in.plan.front()) = elsewhere;
  return in;
}

// Prefers a path whose parts merge so late that some stored parent is not the root.
Input path(Draw& draw) {
  const int cities = draw.extent(5, 7, 200);
  const auto make = [&] {
    Input in{Grid<int>(cities, cities), draw.permutation(cities)};
    for (const WeightedEdge& road : draw.tree(cities, 1)) join(in, {road.from, road.to});
    return in;
  };
  return draw.best_of(draw.is_small() ? 12 : 1, make, shows(&mistake::compares_parents, oracle));
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents, {.format = format,
                 .oracle = oracle,
                 .families = {{family::random, any_plan}, {family::stray, stray}, {family::path, path}},
                 .disputed = disputed,
                 .smaller = smaller});
}

}  // namespace banrye::problems::trip_plan
