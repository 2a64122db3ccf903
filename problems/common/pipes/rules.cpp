#include "common/pipes/rules.hpp"

#include <banrye/pipe_routes.hpp>
#include <nlohmann/json.hpp>

namespace banrye::problems::pipes {
namespace {

constexpr int most_small_size = 8;

PipeGrid for_library(const Floor& walls) {
  return {walls.rows(), walls.columns(), {walls.begin(), walls.end()}};
}

std::string solve(const Input& in, const Progress& progress) {
  const PipeGrid grid = for_library(in.walls);
  const auto routes = count_pipe_routes(grid);
  return routes ? std::to_string(*routes) : count_pipe_routes_exactly(grid, progress);
}

Witness explain(const Input& in, const Progress& progress) {
  constexpr std::size_t listed_cells = 64;
  const std::string answer = solve(in, progress);
  const auto moves = find_pipe_route(for_library(in.walls));
  if (!moves) return {answer, serialised({{"route", JsonValue()}}), {text::no_route(in.walls.rows())}};
  std::vector<Cell> heads{start};
  for (const PipeMove move : *moves)
    heads.push_back(heads.back() + Cell{move == PipeMove::right ? 0 : 1, move == PipeMove::down ? 0 : 1});
  JsonValue route = JsonValue::array();
  std::vector<Text> listed;
  for (const Cell at : heads) {
    route.push_back({{"row", at.row + 1}, {"column", at.column + 1}});
    if (listed.size() < listed_cells) listed.push_back(text::position(at.row + 1, at.column + 1));
  }
  if (heads.size() > listed.size()) listed.emplace_back("...");
  return {answer, serialised({{"route", route}}), {text::one_route(joined(listed, " → "))}};
}

// A wall here cuts routes off early. One near the goal would leave a path-by-path search millions of dead
// ends, which only the family with the goal walled is meant to do.
Cell early_cell(Draw& draw, int size) {
  const int row = draw.between(0, size / 2);
  return {row, draw.between(start.column + 1, size - 1 - row)};
}

Input made_valid(Floor walls, Draw& draw, const Variant& variant) {
  while (routes_across(walls) > variant.most_routes) walls[early_cell(draw, walls.rows())] = 1;
  return {std::move(walls)};
}

int size_for(Draw& draw, const Variant& variant) {
  if (draw.is_small()) return draw.pick({3, 4, 4, 5, 5, 5, 6, 6, 7, most_small_size});
  return draw.is_max() ? variant.most_size : draw.edgy(most_small_size + 1, variant.most_size);
}

Floor scattered(Draw& draw, int size, int percent) {
  Floor walls(size, size);
  for (const Cell at : walls.cells()) walls[at] = at > start && draw.percent(percent) ? 1 : 0;
  return walls;
}

// Few walls, and mostly a floor that still has routes: an answer of 0 hides nearly every mistake.
Input lightly_walled(Draw& draw, const Variant& variant) {
  const int size = size_for(draw, variant);
  const int percent = size > most_small_size ? draw.between(1, 8) : draw.between(5, 20);
  const auto has_routes = [](const Floor& walls) { return routes_across(walls) != 0; };
  return made_valid(until(has_routes, 5, [&] { return scattered(draw, size, percent); }), draw, variant);
}

Input open_floor(Draw& draw, const Variant& variant) {
  const int turn = draw.listed({0, 1, 2, 3, 4, 5});
  const int size = draw.is_small() ? least_size + turn : variant.most_size - turn;
  return made_valid(Floor(size, size), draw, variant);
}

// Each cell of each small floor in turn.
Input one_wall(Draw& draw, const Variant& /*variant*/) {
  std::uint64_t skipped = (draw.seed() - 1) % 100'000;
  for (int size = least_size;; size = size == most_small_size ? least_size : size + 1) {
    for (const Cell at : Area{size, size}) {
      if (at <= start || skipped-- > 0) continue;
      Input in{Floor(size, size)};
      in.walls[at] = 1;
      return in;
    }
  }
}

// Clears the cells that one route needs. Steady routes run along the floor's edges.
Input narrow_way(Draw& draw, const Variant& variant) {
  const int last = size_for(draw, variant) - 1;
  Floor walls = scattered(draw, last + 1, draw.pick({30, 60, 100}));
  const int steadiness = draw.pick({30, 70, 100});
  constexpr Cell slant = south + east;
  for (Cell at = start, move = east; at != Cell{last, last}; at += move) {
    if (at.row == last || at.column == last) {
      move = at.row == last ? east : south;
    } else {
      if (move == slant) {
        move = draw.pick({east, slant, south});
      } else if (!draw.percent(steadiness)) {
        move = slant;
      }
      // A straight pipe cannot turn once it touches the far side.
      if (at.row == last - 1 || at.column == last - 1) move = slant;
    }
    for (const Cell swept : Area{move.row + 1, move.column + 1}) walls[at + swept] = 0;
  }
  return made_valid(walls, draw, variant);
}

// Adds and removes walls for as long as that brings the answer closer to its bound from below.
Input many_routes(Draw& draw, const Variant& variant) {
  const int size = size_for(draw, variant);
  Floor walls(size, size);
  walls[early_cell(draw, size)] = 1;
  Input in = made_valid(walls, draw, variant);
  std::int64_t most = routes_across(in.walls);
  for (int tries = 0; variant.most_routes < INT64_MAX && tries < 1500; ++tries) {
    walls = in.walls;
    for (int flips = draw.between(1, 2); flips > 0; --flips) walls[early_cell(draw, size)] ^= 1;
    const std::int64_t routes = routes_across(walls);
    if (routes <= most || routes > variant.most_routes) continue;
    in.walls = walls;
    most = routes;
  }
  return in;
}

Input goal_walled(Draw& draw, const Variant& variant) {
  const int size = size_for(draw, variant);
  Input in{Floor(size, size)};
  in.walls[{size - 1, size - 1}] = 1;
  return in;
}

// The top left corner, and the goal as it was: a wall there is what makes a search slow.
std::optional<Input> corner_of(const Input& in, std::string_view /*symbol*/, std::int64_t extent) {
  const int size = static_cast<int>(std::clamp<std::int64_t>(extent, least_size, in.walls.rows()));
  Input corner{Floor(size, size)};
  for (const Cell at : corner.walls.cells()) corner.walls[at] = in.walls[at];
  corner.walls[{size - 1, size - 1}] = *(in.walls.end() - 1);
  return corner;
}

}  // namespace

std::unique_ptr<Rules> rules(const Contents& contents, const Variant& variant,
                             void (*format)(Format&, Input&)) {
  const auto of = [&variant](Input (*make)(Draw&, const Variant&)) {
    return [&variant, make](Draw& draw) { return make(draw, variant); };
  };
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, of(lightly_walled)},
                                                 {family::open, of(open_floor)},
                                                 {family::one_wall, of(one_wall)},
                                                 {family::corridor, of(narrow_way)},
                                                 {family::many_routes, of(many_routes)},
                                                 {family::goal_walled, of(goal_walled)}},
                                    .solve = solve,
                                    .replay = replay,
                                    .explain = explain,
                                    .resized = corner_of});
}

}  // namespace banrye::problems::pipes
