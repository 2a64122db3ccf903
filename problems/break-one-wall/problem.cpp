#include "break-one-wall/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::break_one_wall {
namespace {

// The walks that have saved their break, or those that have spent it.
struct Walks {
  Grid<int> length;
  std::vector<Cell> ends;
  std::vector<Cell> next;
};

struct Search {
  const Grid<char>& map;
  Walks saved{Grid<int>(map.cells())};
  Walks spent{Grid<int>(map.cells())};

  void extend(const Walks& walks, Run& run) {
    for (const Cell from : walks.ends) {
      for (const Cell to : map.neighbours(from)) {
        const bool is_wall = map[to] == wall;
        Walks& into = is_wall || &walks == &spent ? spent : saved;
        if ((is_wall && &walks == &spent) || into.length[to] > 0) continue;
        if (run.has(mistake::one_mark) && saved.length[to] + spent.length[to] > 0) continue;
        into.length[to] = walks.length[from] + 1;
        into.next.push_back(to);
        if (is_wall) run.note(text::breaks, from, to);
      }
    }
  }
};

void watch(const Layer& lengths, const Layer& walls, Walks& walks, const Input& in, Run& run) {
  run.watch(lengths, walks.length);
  run.watch(walls, [&](Cell at) { return in.map[at] == wall && walks.length[at] == 0; });
}

// The length of the shortest walk, or 0. Who goes first matters only where the two kinds share their marks.
int shortest(const Input& in, bool saved_go_first, Run& run) {
  Search search{in.map};
  Walks& saved = search.saved;
  Walks& spent = search.spent;
  saved.length[Cell{}] = 1;
  saved.ends = {Cell{}};
  watch(layer::saved_length, layer::saved_walls, saved, in, run);
  watch(layer::spent_length, layer::spent_walls, spent, in, run);
  int found = in.goal() == Cell{} && !run.has(mistake::must_break) ? 1 : 0;
  for (int length = 2; found == 0 && !(saved.ends.empty() && spent.ends.empty()); ++length) {
    run.step();
    search.extend(saved_go_first ? saved : spent, run);
    search.extend(saved_go_first ? spent : saved, run);
    run.highlight(saved.next);
    run.note(text::reaches, length, saved.next.size(), spent.next.size());
    run.end(phase::spread);
    for (Walks* walks : {&saved, &spent}) {
      walks->ends.swap(walks->next);
      walks->next.clear();
    }
    found = std::max(spent.length[in.goal()], run.has(mistake::must_break) ? 0 : saved.length[in.goal()]);
  }
  run.mark(condition::needs_break, found > 0 && saved.length[in.goal()] == 0);
  if (found > 0) {
    run.event(text::arrives, in.goal(), found);
  } else {
    run.event(text::stuck);
  }
  run.end(phase::result);
  return found;
}

Prediction oracle(Input in, Run& run) {
  if (run.recording() && in.map.rows() * in.map.columns() > 10'000) return no_prediction;
  const int length = shortest(in, true, run);
  // A program's own order of directions settles the ties.
  if (run.has(mistake::one_mark) && shortest(in, false, run) != length) return no_prediction;
  run.mark(condition::one_cell, in.goal() == Cell{});
  run.mark(condition::no_walls, in.map.count(wall) == 0);
  run.mark(condition::no_walk, length == 0);
  if (length == 0 || (length == 1 && run.has(mistake::start_is_not_goal))) return -1;
  return length - run.has(mistake::counts_steps);
}

int any_side(Draw& draw, int least) { return draw.is_max() ? 1000 : draw.extent(least, 7, 100); }

Input with_open_corners(Grid<char> map) {
  Input in{std::move(map)};
  in.map[Cell{}] = in.map[in.goal()] = passage;
  return in;
}

Input scattered(Draw& draw, int least_side, std::string_view cells) {
  const int rows = any_side(draw, least_side);
  return with_open_corners(draw.letters(rows, any_side(draw, least_side), cells));
}

Input any_map(Draw& draw) { return scattered(draw, 1, draw.is_small() ? draw.pick({"001", "01"}) : "001"); }

Input sealed(Draw& draw) {
  Input in = scattered(draw, 4, "0001");
  for (const Cell at : Area{3, 3}) {
    if (!draw.is_small()) in.map[at] = in.map[in.goal() - at] = passage;
  }
  for (const Cell at : in.map.neighbours(in.goal())) in.map[at] = wall;
  return in;
}

Input snake(Draw& draw) {
  Grid<char> map(Area{any_side(draw, 5), any_side(draw, 2)}, wall);
  const std::vector<Cell> way = corridor(map.cells());
  for (const Cell at : way) map[at] = passage;
  if (draw.is_small() && !draw.one_in(4)) map[draw.pick(way)] = wall;
  return with_open_corners(draw.one_in(2) ? map.transposed() : map);
}

Input no_walls(Draw& draw) {
  if (!draw.is_small()) return scattered(draw, 1, "0");
  return {Grid<char>(draw.listed<Area>({{1, 1}, {1, 2}, {2, 1}, {2, 2}, {3, 4}}), passage)};
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_map},
                                                 {family::sealed, sealed},
                                                 {family::snake, snake},
                                                 {family::no_walls, no_walls}}});
}

}  // namespace banrye::problems::break_one_wall
