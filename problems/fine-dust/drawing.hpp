// Records a run of the fine dust oracle as a trace.
#pragma once

#include <array>

#include "core/trace.hpp"
#include "fine-dust/spec.hpp"

namespace banrye::problems::fine_dust {

// The cells of an air loop in the wind's order, from the purifier's cell to the last one before it.
using Loop = std::vector<int>;

inline std::int64_t total_dust(const std::vector<int>& board) {
  std::int64_t total = 0;
  for (const int dust : board) total += std::max(dust, 0);
  return total;
}

class Drawing {
 public:
  Drawing(Trace& trace, const Input& input, const std::array<Loop, 2>& loops);

  void cell_spreads(int cell, int dust, int neighbours);
  void spread_ends(const std::vector<int>& board, const std::vector<int>& arrivals);
  void wind_blows(const std::vector<int>& board, const Loop& loop, int absorbed);

 private:
  void show(const std::vector<int>& board, const Phase& phase);

  Trace& trace_;
  int columns_;
  int seconds_;
  int second_ = 0;
  int spreading_cells_ = 0;
  int notes_per_spread_;
  int dust_layer_;
  int bare_layer_;
  int arrivals_layer_ = -1;
};

}  // namespace banrye::problems::fine_dust
