#include "kit/kit.hpp"
#include "start-taxi/input.hpp"

namespace banrye::problems::start_taxi {
namespace {

Grid<int> distances_from(Cell start, const Grid<int>& town) {
  return distances(town.cells(), {start}, [&](Cell, Cell to) { return town[to] != wall; });
}

// Which of these equally near cells a search up, left, right and down meets first.
Cell first_found(const std::vector<Cell>& tied, const Input& in) {
  Grid<int> closed = in.town;
  std::vector<Cell> queue{in.taxi};
  for (std::size_t head = 0;; ++head) {
    const Cell at = queue.at(head);
    if (std::ranges::count(tied, at) > 0) return at;
    for (const Cell step : {north, west, east, south}) {
      if (!closed.holds(at + step, 0)) continue;
      closed[at + step] = wall;
      queue.push_back(at + step);
    }
  }
}

// In reading order.
std::vector<Cell> nearest_of(const Grid<int>& waiting, const Grid<int>& distance, const Run& run) {
  std::vector<Cell> nearest;
  for (const Cell at : waiting.cells()) {
    if (waiting[at] == 0 || distance[at] == unreached) continue;
    if (distance[at] == 0 && run.has(mistake::own_cell_missed)) continue;
    if (!nearest.empty() && distance[at] < distance[nearest[0]]) nearest.clear();
    if (nearest.empty() || distance[at] == distance[nearest[0]]) nearest.push_back(at);
  }
  return nearest;
}

void drive(Input& in, Cell to, const Grid<int>& distance, Run& run) {
  if (run.recording()) run.highlight(route_to(to, distance));
  in.fuel -= distance[to];
  in.taxi = to;
}

// Returns whether the next passenger was delivered.
bool serve(Input& in, Grid<int>& waiting, const std::vector<Cell>& nearest, const Grid<int>& approach,
           Run& run) {
  const Cell start = run.has(mistake::first_found) ? first_found(nearest, in) : nearest[0];
  const Cell goal = in.passengers[waiting[start] - 1].goal;
  run.mark(condition::tie, nearest.size() > 1);
  run.mark(condition::distance_zero, approach[start] == 0);
  run.note(text::picks, in.taxi, start, waiting[start], approach[start]);
  if (nearest.size() > 1) run.note(text::tie, nearest.size());
  if (approach[start] > in.fuel) {
    run.event(text::runs_dry, approach[start], in.fuel);
    return false;
  }
  drive(in, start, approach, run);
  waiting[start] = 0;
  run.end(phase::fetch);

  const Grid<int> ride = distances_from(start, in.town);
  if (ride[goal] == unreached) {
    run.mark(condition::out_of_reach);
    run.event(text::goal_out_of_reach, start, goal);
    return false;
  }
  run.mark(condition::exact_fuel, ride[goal] == in.fuel);
  if (ride[goal] == in.fuel && run.has(mistake::empty_tank_fails)) return false;
  if (ride[goal] > in.fuel && !run.has(mistake::refuels_early)) {
    run.event(text::runs_dry, ride[goal], in.fuel, start, goal);
    return false;
  }
  drive(in, goal, ride, run);
  in.fuel += 2 * ride[goal];
  run.event(text::delivers, start, goal, ride[goal], 2 * ride[goal], in.fuel);
  run.end(phase::deliver);
  return true;
}

Prediction oracle(Input in, Run& run) {
  Grid<int> waiting(in.town.cells());
  Grid<int> goals(in.town.cells());
  int count = 0;
  for (const Passenger& passenger : in.passengers) {
    waiting[passenger.start] = ++count;
    run.mark(condition::shared_goal, ++goals[passenger.goal] > 1);
  }
  if (run.has(mistake::taxi_shifted)) in.taxi += south + east;
  run.watch(layer::walls, in.town);
  run.watch(layer::passengers, waiting);
  run.watch(layer::taxi, in.taxi);
  run.watch(layer::fuel, in.taxi, in.fuel);

  for (int served = 0; served < count; ++served) {
    run.step();
    const Grid<int> approach = distances_from(in.taxi, in.town);
    const std::vector<Cell> nearest = nearest_of(waiting, approach, run);
    if (nearest.empty()) {
      if (run.has(mistake::stranded_ignored)) break;
      run.mark(condition::out_of_reach);
      run.event(text::nobody_in_reach, in.taxi);
    } else if (serve(in, waiting, nearest, approach, run)) {
      continue;
    }
    run.mark(condition::fails);
    // Programs give up at different points of this step.
    run.compare_up_to(served);
    run.end(phase::fail);
    return -1;
  }
  return in.fuel;
}

// The taxi, the starts and the goals are all among the places.
Input peopled(Draw& draw, const Grid<int>& town, const std::vector<Cell>& places, int count) {
  Input in{town, draw.is_small() ? draw.pick({30, 100, most_fuel}) : most_fuel, draw.pick(places), {}};
  for (const Cell start : draw.some_of(places, count)) {
    Cell goal = start;
    while (goal == start) goal = draw.pick(places);
    in.passengers.push_back({start, goal});
  }
  return in;
}

// Two cells side by side are always free.
Grid<int> walled(Draw& draw, int percent) {
  const int side = draw.extent(2, 6, 20);
  Grid<int> town(side, side);
  for (int& cell : town) cell = draw.percent(percent) ? wall : 0;
  const Cell left = draw.cell({side, side - 1});
  town[left] = town[left + east] = 0;
  return town;
}

Input connected(Draw& draw) {
  const Grid<int> town = walled(draw, 22);
  const auto parts = regions(town.cells(), [&](Cell at) { return town[at] != wall; });
  const auto& largest = *std::ranges::max_element(parts, {}, [](const auto& part) { return part.size(); });
  return peopled(draw, town, largest, draw.extent(1, 5, 60));
}

Input crowded(Draw& draw) {
  const Grid<int> town = walled(draw, 0);
  return peopled(draw, town, town.find_all(0), draw.extent(3, 9, draw.is_max() ? 400 : 100));
}

Input tight(Draw& draw) {
  Input in = connected(draw);
  int too_little = 0;
  for (int enough = 1024; enough - too_little > 1;) {
    Run run;
    in.fuel = (too_little + enough) / 2;
    (oracle(in, run).answer == "-1" ? too_little : enough) = in.fuel;
  }
  in.fuel = std::max(1, too_little + draw.listed({1, 0}));
  return in;
}

Input cut_off(Draw& draw) {
  const Grid<int> town = walled(draw, 40);
  return peopled(draw, town, town.find_all(0), draw.between(1, 3));
}

Input winding(Draw& draw) {
  const int side = draw.extent(3, 7, 20);
  Grid<int> town(side, side, wall);
  const std::vector<Cell> road = corridor(town.cells());
  for (const Cell at : road) town[at] = 0;
  return peopled(draw, town, road, draw.extent(1, 4, 100));
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, connected},
                                                 {family::crowded, crowded},
                                                 {family::tight, tight},
                                                 {family::cut_off, cut_off},
                                                 {family::winding, winding}}});
}

}  // namespace banrye::problems::start_taxi
