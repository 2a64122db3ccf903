#include <bit>

#include "kit/kit.hpp"
#include "surveillance/input.hpp"

namespace banrye::problems::surveillance {
namespace {

// A bit for each cell of the largest room.
using CellSet = std::uint64_t;

CellSet only(Cell at) { return CellSet{1} << (8 * at.row + at.column); }

// Whether a camera that has made some quarter turns looks towards sides[side].
bool looks(int kind, int turns, int side) {
  constexpr std::array unturned{0, 0b0001, 0b0101, 0b0011, 0b0111, 0b1111};
  return (unturned.at(kind) >> wrapped(side - turns, 4) & 1) != 0;
}

struct Search {
  const Grid<int>& room;
  const Run& run;
  std::vector<Cell> cameras;
  std::vector<int> turns;
  std::vector<int> best_turns;
  CellSet seen = 0;
  int most_seen = -1;

  CellSet sight(Cell camera, int turned) const {
    const int kind = room[camera] == 4 && run.has(mistake::kind_four_sees_all) ? 5 : room[camera];
    CellSet cells = 0;
    for (int side = 0; side < 4; ++side) {
      if (!looks(kind, turned, side)) continue;
      for (Cell at = camera + sides[side]; room.contains(at); at += sides[side]) {
        if (room[at] == wall && !run.has(mistake::sees_through_walls)) break;
        if (run.has(mistake::cameras_block) && is_camera(room[at])) break;
        if (run.has(mistake::seen_cells_block) && (seen & only(at)) != 0) break;
        if (room[at] == 0) cells |= only(at);
      }
    }
    return cells;
  }

  int greediest_turn(Cell camera) const {
    const auto gain = [&](int turned) { return std::popcount(sight(camera, turned) & ~seen); };
    return std::ranges::max(std::array{0, 1, 2, 3}, {}, gain);
  }

  void aim_from(std::size_t next) {
    if (next == cameras.size()) {
      if (std::popcount(seen) > most_seen) best_turns = turns;
      most_seen = std::max(most_seen, std::popcount(seen));
      return;
    }
    constexpr std::array distinct_turns{0, 4, 2, 4, 4, 1};
    const Cell camera = cameras[next];
    for (int turned = 0; turned < distinct_turns.at(room[camera]); ++turned) {
      if (run.has(mistake::greedy) && turned != greediest_turn(camera)) continue;
      const CellSet before = seen;
      const CellSet cells = sight(camera, turned);
      seen |= cells;
      turns.push_back(turned);
      aim_from(next + 1);
      turns.pop_back();
      seen = run.has(mistake::undo_erases_others) ? seen & ~cells : before;
    }
  }
};

void show_best(Search search, Run& run) {
  constexpr std::array arrows{"↑", "→", "↓", "←"};
  const Grid<int>& room = search.room;
  std::vector<Cell> walls = room.find_all(wall);
  run.watch(layer::seen, room.cells(), [&](Cell at) { return (search.seen & only(at)) != 0; });
  run.watch(layer::walls, walls);
  run.watch(layer::cameras, [&](Cell at) { return room[at] == wall ? 0 : room[at]; });
  for (std::size_t index = 0; index < search.cameras.size(); ++index) {
    run.step();
    const Cell camera = search.cameras[index];
    std::string ways;
    for (int side = 0; side < 4; ++side) {
      if (looks(room[camera], search.best_turns[index], side)) ways += arrows[side];
    }
    const CellSet gained = search.sight(camera, search.best_turns[index]) & ~search.seen;
    search.seen |= gained;
    run.highlight(camera, Highlight::current);
    run.event(text::aims, camera, room[camera], ways, std::popcount(gained));
    run.end(phase::aim);
  }
  run.step();
  for (const Cell at : room.find_all(0)) {
    if ((search.seen & only(at)) == 0) run.highlight(at, Highlight::rejected);
  }
  run.event(text::unseen, room.count(0) - search.most_seen);
  run.end(phase::count);
}

Prediction oracle(Input in, Run& run) {
  Search search{in.room, run};
  for (const Cell at : in.room.cells()) {
    if (is_camera(in.room[at])) search.cameras.push_back(at);
  }
  run.mark(condition::has_wall, in.room.count(wall) > 0);
  run.mark(condition::several_cameras, search.cameras.size() > 1);
  run.mark(condition::no_camera, search.cameras.empty());
  run.mark(condition::has_kind_four, in.room.count(4) > 0);
  run.mark(condition::not_square, in.room.rows() != in.room.columns());
  search.aim_from(0);
  if (run.recording()) show_best(search, run);
  return in.room.count(0) - search.most_seen;
}

Input equipped(Draw& draw, int cameras, const std::vector<int>& kinds) {
  const int least = draw.pick({1, 3, 3});
  const int rows = draw.extent(least, 6, 8);
  Input in{Grid<int>(rows, draw.extent(least, 6, 8))};
  const int walls = draw.is_max() ? cameras : draw.pick({0, 10, 25});
  for (int& item : in.room) item = draw.percent(walls) ? wall : 0;
  for (const Cell at : draw.cells(in.room.cells(), cameras)) in.room[at] = draw.pick(kinds);
  return in;
}

// Only away from the edge does every direction of a camera matter.
Input one_kind(Draw& draw) {
  const int rows = draw.extent(4, 6, 8);
  Input in{draw.grid_of(rows, draw.extent(4, 6, 8), {0, 0, 0, 0, 0, 0, 0, wall})};
  for (const Cell at : draw.cells({rows - 2, in.room.columns() - 2}, draw.between(1, 3)))
    in.room[at + south + east] = draw.listed({1, 2, 3, 4, 5, 1, 3, 4});
  return in;
}

Input any_room(Draw& draw) { return equipped(draw, draw.extent(1, 5, 6), {1, 1, 2, 2, 3, 3, 4, 5}); }
Input unwatched(Draw& draw) { return equipped(draw, 0, {}); }
Input eight(Draw& draw) { return equipped(draw, most_cameras, {1, 1, 1, 3, 4}); }

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_room},
                                                 {family::one_kind, one_kind},
                                                 {family::unwatched, unwatched},
                                                 {family::eight, eight}}});
}

}  // namespace banrye::problems::surveillance
