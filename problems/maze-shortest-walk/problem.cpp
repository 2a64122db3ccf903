#include "kit/kit.hpp"
#include "maze-shortest-walk/input.hpp"

namespace banrye::problems::maze_shortest_walk {
namespace {

// The two orders in which programs most often list the directions.
constexpr std::array up_down_left_right{north, south, west, east};
constexpr std::array clockwise_from_right{east, south, west, north};

void go_deep(Cell from, const Input& in, const std::array<Cell, 4>& steps, Grid<int>& length) {
  for (const Cell step : steps) {
    if (!in.maze.holds(from + step, passage) || length[from + step] > 0) continue;
    length[from + step] = length[from] + 1;
    go_deep(from + step, in, steps, length);
  }
}

// Returns how many cells come off the queue, up to and with the goal.
int go_wide(const Input& in, Grid<int>& length, Run& run) {
  std::vector<Cell> steps(up_down_left_right.begin(), up_down_left_right.end());
  if (run.has(mistake::diagonal_steps)) steps.insert(steps.end(), diagonals.begin(), diagonals.end());
  std::vector<Cell> queue{Cell{}};
  for (std::size_t head = 0; length[in.goal()] == 0;) {
    run.step();
    for (const std::size_t ring_end = queue.size(); head < ring_end; ++head) {
      for (const Cell step : steps) {
        const Cell to = queue[head] + step;
        if (!in.maze.holds(to, passage) || length[to] > 0) continue;
        length[to] = length[queue[head]] + 1;
        queue.push_back(to);
        run.highlight(to);
        run.note(text::reaches, to, queue[head], length[to]);
      }
    }
    run.end(phase::spread);
  }
  return static_cast<int>(std::ranges::find(queue, in.goal()) - queue.begin()) + 1;
}

Prediction oracle(Input in, Run& run) {
  Grid<int> length(in.maze.cells());
  length[Cell{}] = 1;
  run.watch(layer::length, length);
  run.watch(layer::walls, [&](Cell at) { return in.maze[at] == wall; });
  if (run.has_any(mistake::first_walk, mistake::first_walk_clockwise)) {
    go_deep({}, in, run.has(mistake::first_walk) ? up_down_left_right : clockwise_from_right, length);
  } else if (const int visits = go_wide(in, length, run); run.has(mistake::counts_visits)) {
    return visits;
  }
  run.mark(condition::not_square, in.maze.rows() != in.maze.columns());
  run.mark(condition::turns_back, length[in.goal()] > manhattan({}, in.goal()) + 1);
  if (run.recording()) run.highlight(route_to(in.goal(), steps_from_start(in)));
  run.highlight(Cell{});
  run.event(text::arrives, in.goal(), length[in.goal()]);
  run.end(phase::result);
  return length[in.goal()] - run.has(mistake::counts_steps);
}

// Knocks walls down until there is a walk.
Input opened(Draw& draw, Grid<char> maze) {
  Input in{std::move(maze)};
  in.maze[Cell{}] = in.maze[in.goal()] = passage;
  while (steps_from_start(in)[in.goal()] == unreached) {
    for (int left = 1 + in.maze.rows() * in.maze.columns() / 100; left > 0; --left)
      in.maze[draw.cell(in.maze.cells())] = passage;
  }
  return in;
}

Input drawn(Draw& draw, std::string_view cells) {
  const int rows = draw.extent(2, 7, 100);
  return opened(draw, draw.letters(rows, draw.extent(2, 7, 100), cells));
}

Input tight(Draw& draw) { return drawn(draw, "10"); }
Input roomy(Draw& draw) { return drawn(draw, draw.listed({"1", "111110", "1110"})); }

Input snake(Draw& draw) {
  Grid<char> maze(Area{draw.extent(5, 7, 100), draw.extent(3, 6, 100)}, wall);
  for (const Cell at : corridor(maze.cells())) maze[at] = passage;
  return opened(draw, draw.seed() % 2 == 0 ? maze.transposed() : maze);
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents, {.format = format,
                 .oracle = oracle,
                 .families = {{family::random, tight}, {family::roomy, roomy}, {family::snake, snake}}});
}

}  // namespace banrye::problems::maze_shortest_walk
