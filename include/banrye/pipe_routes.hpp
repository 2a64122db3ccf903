// The routes of a pipe across a grid with walls. The pipe starts level on cells (0, 0) and (0, 1), and its
// head must reach the last cell. It moves right, down or diagonally, and turns at most 45 degrees a move.
// A move needs the head's new cell free; a diagonal move also needs the two cells that it brushes.
//
// Preconditions: rows >= 1; columns >= 2; walls.size() == rows * columns; the starting cells are free.
// Cost: three additions a cell, with one row of numbers in memory. Finding a route takes a byte a cell.
#pragma once

#include <banrye/progress.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace banrye {

struct PipeGrid {
  int rows = 0;
  int columns = 0;
  std::vector<std::uint8_t> walls;  // Row by row; 0 is a free cell.

  bool operator==(const PipeGrid&) const = default;
};

enum class PipeMove : std::uint8_t { right, diagonal, down };

// How many routes there are, or nothing when that is 2^64 - 1 or more.
std::optional<std::uint64_t> count_pipe_routes(const PipeGrid& grid);

// How many routes there are, in decimal, however many that is.
std::string count_pipe_routes_exactly(const PipeGrid& grid, const Progress& progress = {});

// The moves of one route, if there is one.
std::optional<std::vector<PipeMove>> find_pipe_route(const PipeGrid& grid);

}  // namespace banrye
