#pragma once

#include <vector>

#include "align/series.hpp"

namespace banrye::align {

// A printed value belongs to one series at most: the best that reads it.
class Claims {
 public:
  Claims(const Prints& prints, Budget& budget) : taken_(prints.token_count()), budget_(&budget) {}

  bool are_free(const Series& series, int boards) {
    return for_each_token(series, boards, [&](int token) { return !taken_[token]; });
  }

  void take(const Series& series, int boards) {
    for_each_token(series, boards, [&](int token) { return taken_[token] = true; });
  }

 private:
  bool for_each_token(const Series& series, int boards, auto visit) {
    for (int index = 0; index < boards; ++index) {
      for (int cell = 0; cell < series.lens.cell_count(); ++cell) {
        --budget_->cells;
        const Prints::Found found = series.lens.printed(series.board(index), cell);
        // Blanks say too little to belong to anyone.
        if (found.value > 0 && !visit(found.token)) return false;
      }
    }
    return true;
  }

  std::vector<char> taken_;
  Budget* budget_;
};

}  // namespace banrye::align
