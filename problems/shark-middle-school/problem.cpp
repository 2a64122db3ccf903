#include <tuple>

#include "kit/kit.hpp"
#include "shark-middle-school/input.hpp"

namespace banrye::problems::shark_middle_school {
namespace {

constexpr int gap = -2;

struct Group {
  std::vector<Cell> cells;
  int rainbows = 0;
  Cell anchor;
};

std::vector<Group> groups_of(const Grid<int>& board, const Run& run) {
  std::vector<Group> groups;
  Grid<int> distance(board.cells(), unreached);
  for (const Cell first : board.cells()) {
    if (board[first] <= rainbow || distance[first] != unreached) continue;
    Group group{{first}, 0, first};
    distance[first] = 0;
    flood(distance, group.cells,
          [&](Cell, Cell to) { return board[to] == board[first] || board[to] == rainbow; });
    for (const Cell at : group.cells) {
      if (board[at] != rainbow) continue;
      ++group.rainbows;
      if (!run.has(mistake::rainbows_used_up)) distance[at] = unreached;
      if (run.has(mistake::rainbow_anchor)) group.anchor = std::min(group.anchor, at);
    }
    if (group.cells.size() >= 2) groups.push_back(std::move(group));
  }
  return groups;
}

const Group& best_of(const std::vector<Group>& groups, Run& run) {
  const auto rank = [&](const Group& group) {
    return std::tuple(group.cells.size(), run.has(mistake::rainbows_uncounted) ? 0 : group.rainbows,
                      run.has(mistake::smallest_anchor) ? -group.anchor : group.anchor);
  };
  const Group& best = *std::ranges::max_element(groups, {}, rank);
  for (const Group& other : groups)
    run.mark(condition::tie, &other != &best && other.cells.size() == best.cells.size());
  return best;
}

void fall(Grid<int>& board) {
  for (int column = 0; column < board.columns(); ++column) {
    Cell landing{board.rows() - 1, column};
    for (Cell at = landing; at.row >= 0; at += north) {
      if (board[at] == gap) continue;
      if (board[at] == black) landing = at;
      std::swap(board[at], board[landing]);
      landing += north;
    }
  }
}

Prediction oracle(Input in, Run& run) {
  Grid<int>& board = in.board;
  run.watch(layer::blocks, board);
  run.mark(condition::has_black, board.count(black) > 0);
  int total = 0;
  for (auto groups = groups_of(board, run); !groups.empty(); groups = groups_of(board, run)) {
    run.step();
    const Group& group = best_of(groups, run);
    const int size = static_cast<int>(group.cells.size());
    run.mark(condition::several_rounds, total > 0);
    run.mark(condition::rainbow_removed, group.rainbows > 0);
    run.highlight(group.cells);
    run.note(text::picks, group.anchor, board[group.anchor], size, group.rainbows);
    run.end(phase::choose);
    for (const Cell at : group.cells) board[at] = gap;
    total += size * size;
    run.event(text::scores, size, size * size, total);
    run.end(phase::remove);
    fall(board);
    run.end(phase::fall);
    board = run.has(mistake::turns_clockwise) ? board.turned_clockwise() : board.turned_anticlockwise();
    run.end(phase::turn);
    fall(board);
    run.end(phase::fall_again);
  }
  run.mark(condition::no_group, total == 0);
  run.note(text::no_group, total);
  run.end(phase::choose);
  return total;
}

Input mixed(Draw& draw, int least_side, int black_percent, int rainbow_percent) {
  const int side = draw.extent(least_side, 6, 20);
  Input in{Grid<int>(side, side), draw.is_max() ? 5 : draw.between(1, 5)};
  for (int& block : in.board)
    block = draw.percent(black_percent)     ? black
            : draw.percent(rainbow_percent) ? rainbow
                                            : draw.between(1, in.colours);
  return in;
}

Input ties(Draw& draw) {
  const Mistake* slip = draw.listed({&mistake::rainbow_anchor, &mistake::smallest_anchor,
                                     &mistake::rainbows_uncounted, &mistake::rainbows_used_up});
  return until(shows(slip, oracle), draw.is_small() ? 201 : 1, [&] { return mixed(draw, 3, 15, 20); });
}

Input one_colour(Draw& draw) {
  const int side = draw.is_small() ? draw.listed({1, 2, 3}) : 20;
  return {Grid<int>(side, side, 1), 1};
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents,
                         {.format = format,
                          .oracle = oracle,
                          .families = {{family::random, [](Draw& draw) { return mixed(draw, 2, 12, 12); }},
                                       {family::ties, ties},
                                       {family::rainbows, [](Draw& draw) { return mixed(draw, 1, 35, 75); }},
                                       {family::one_colour, one_colour}}});
}

}  // namespace banrye::problems::shark_middle_school
