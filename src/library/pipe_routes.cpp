#include <banrye/pipe_routes.hpp>

#include <gmpxx.h>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <limits>
#include <utility>

namespace banrye {
namespace {

// A count that sticks at its largest value. A dead end may overflow without spoiling the answer.
struct Saturating {
  static constexpr std::uint64_t too_many = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t value = 0;

  Saturating(std::uint64_t count = 0) : value(count) {}
  Saturating operator+(Saturating other) const { return value + std::min(other.value, too_many - value); }
};

[[maybe_unused]] bool is_valid(const PipeGrid& grid) {
  return grid.rows >= 1 && grid.columns >= 2 &&
         grid.walls.size() == static_cast<std::size_t>(grid.rows) * grid.columns && grid.walls[0] == 0 &&
         grid.walls[1] == 0;
}

std::size_t index_of(const PipeGrid& grid, int row, int column) {
  return static_cast<std::size_t>(row) * grid.columns + column;
}

bool is_free(const PipeGrid& grid, int row, int column) {
  return grid.walls[index_of(grid, row, column)] == 0;
}

// Whether the two cells brushed by a diagonal move to (row, column) are free.
bool has_diagonal_room(const PipeGrid& grid, int row, int column) {
  return row > 0 && is_free(grid, row - 1, column) && is_free(grid, row, column - 1);
}

template <class Count>
Count count_routes(const PipeGrid& grid, const Progress& progress) {
  assert(is_valid(grid));
  // For each column, the routes to its latest cell: all of them, and those that may go on downward.
  std::vector<Count> all(grid.columns);
  std::vector<Count> downward(grid.columns);
  Count rightward = 1;
  Count above_left = 0;
  Count here = 0;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 1; column < grid.columns; ++column) {
      if (is_free(grid, row, column)) {
        const bool diagonal = has_diagonal_room(grid, row, column);
        if (diagonal) downward[column] = downward[column] + above_left;
        here = downward[column] + rightward;
        if (diagonal) rightward = rightward + above_left;
      } else {
        here = downward[column] = rightward = 0;
      }
      // Swapping reuses the digits of big numbers.
      using std::swap;
      swap(above_left, all[column]);
      swap(all[column], here);
    }
    rightward = above_left = 0;
    if (progress && row % 64 == 63) progress(static_cast<double>(row) / grid.rows);
  }
  return all.back();
}

// A set of moves, one bit each.
using MoveSet = std::uint8_t;

constexpr MoveSet only(PipeMove move) { return 1U << static_cast<unsigned>(move); }

constexpr MoveSet may_precede(PipeMove move) {
  if (move != PipeMove::diagonal) return only(move) | only(PipeMove::diagonal);
  return only(PipeMove::right) | only(PipeMove::diagonal) | only(PipeMove::down);
}

// For each cell, the moves with which a route can arrive there.
std::vector<MoveSet> find_arrivals(const PipeGrid& grid) {
  std::vector<MoveSet> arrivals(grid.walls.size());
  arrivals[1] = only(PipeMove::right);
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 2; column < grid.columns; ++column) {
      if (!is_free(grid, row, column)) continue;
      const std::size_t cell = index_of(grid, row, column);
      const auto arrive = [&](PipeMove move, std::size_t from) {
        if ((arrivals[from] & may_precede(move)) != 0) arrivals[cell] |= only(move);
      };
      arrive(PipeMove::right, cell - 1);
      if (row > 0) arrive(PipeMove::down, cell - grid.columns);
      if (has_diagonal_room(grid, row, column)) arrive(PipeMove::diagonal, cell - grid.columns - 1);
    }
  }
  return arrivals;
}

PipeMove pick_from(MoveSet moves) {
  if ((moves & only(PipeMove::diagonal)) != 0) return PipeMove::diagonal;
  return (moves & only(PipeMove::right)) != 0 ? PipeMove::right : PipeMove::down;
}

}  // namespace

std::optional<std::uint64_t> count_pipe_routes(const PipeGrid& grid) {
  const std::uint64_t count = count_routes<Saturating>(grid, {}).value;
  if (count == Saturating::too_many) return std::nullopt;
  return count;
}

std::string count_pipe_routes_exactly(const PipeGrid& grid, const Progress& progress) {
  if (const auto count = count_pipe_routes(grid)) return std::to_string(*count);
  const auto count = count_routes<mpz_class>(grid, progress);
  // The size may be one too large, and GMP writes a terminator.
  std::string digits(mpz_sizeinbase(count.get_mpz_t(), 10) + 1, '\0');
  mpz_get_str(digits.data(), 10, count.get_mpz_t());
  digits.resize(digits.find('\0'));
  return digits;
}

std::optional<std::vector<PipeMove>> find_pipe_route(const PipeGrid& grid) {
  assert(is_valid(grid));
  const std::vector<MoveSet> arrivals = find_arrivals(grid);
  if (arrivals.back() == 0) return std::nullopt;

  std::vector<PipeMove> route;
  MoveSet allowed = arrivals.back();
  for (std::size_t cell = arrivals.size() - 1; cell != 1;) {
    const PipeMove move = pick_from(arrivals[cell] & allowed);
    route.push_back(move);
    allowed = may_precede(move);
    if (move != PipeMove::down) cell -= 1;
    if (move != PipeMove::right) cell -= grid.columns;
  }
  std::reverse(route.begin(), route.end());
  return route;
}

}  // namespace banrye
