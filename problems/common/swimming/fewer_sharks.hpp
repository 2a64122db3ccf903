// A shrinking step for any board that keeps its sharks in a list.
#pragma once

#include "core/spec.hpp"

namespace banrye::problems::swimming {

// Offers the board without each half of its sharks, then each quarter, down to single ones. True once an
// offer is accepted.
template <class Board>
bool offer_fewer_sharks(const Board& board, const Offer<Board>& offer) {
  const auto count = std::ssize(board.sharks);
  for (auto run = (count + 1) / 2; run > 0; run /= 2) {
    for (auto end = count; end >= run; end -= run) {
      Board fewer = board;
      fewer.sharks.erase(fewer.sharks.begin() + end - run, fewer.sharks.begin() + end);
      if (offer(fewer)) return true;
    }
  }
  return false;
}

}  // namespace banrye::problems::swimming
