// Simpler boards, for the shrinker. Each offer_ function returns true once one is accepted.
#pragma once

#include <algorithm>

#include "adult-shark/adult_shark.hpp"
#include "common/swimming/fewer_sharks.hpp"
#include "common/swimming/headings.hpp"

namespace banrye::problems::adult_shark {

// The square with that top left corner, and the sharks in it.
inline ScentBoard cropped(const ScentBoard& board, GridCell corner, int side) {
  ScentBoard part{side, board.scent_seconds, {}};
  for (ScentShark shark : board.sharks) {
    shark.cell = {shark.cell.row - corner.row, shark.cell.column - corner.column};
    if (on_grid(shark.cell, side, side)) part.sharks.push_back(shark);
  }
  return part;
}

inline ScentBoard without_lines_through(ScentBoard board, GridCell crossing) {
  std::erase_if(board.sharks, [&](const ScentShark& shark) {
    return shark.cell.row == crossing.row || shark.cell.column == crossing.column;
  });
  for (ScentShark& shark : board.sharks) {
    shark.cell.row -= shark.cell.row > crossing.row ? 1 : 0;
    shark.cell.column -= shark.cell.column > crossing.column ? 1 : 0;
  }
  --board.side;
  return board;
}

inline bool offer_later_starts(const ScentBoard& board, const Offer<ScentBoard>& offer) {
  const auto departures = shark_departures(board, official_horizon);
  const int last_meeting = departures.empty() ? 0 : departures.back().second;
  for (int seconds = last_meeting - 1; seconds > 0; seconds = seconds * 2 / 3) {
    if (offer(board_after(board, seconds))) return true;
  }
  return false;
}

inline bool offer_corners(const ScentBoard& board, const Offer<ScentBoard>& offer) {
  for (int cut = board.side / 2; cut > 0; cut /= 2) {
    for (const GridCell corner : {GridCell{0, 0}, {0, cut}, {cut, 0}, {cut, cut}}) {
      if (offer(cropped(board, corner, board.side - cut))) return true;
    }
  }
  return false;
}

inline bool offer_fewer_lines(const ScentBoard& board, const Offer<ScentBoard>& offer) {
  for (int row = 0; row < board.side; ++row) {
    for (int column = 0; column < board.side; ++column) {
      const ScentBoard narrower = without_lines_through(board, {row, column});
      if (narrower.sharks.size() == board.sharks.size() && offer(narrower)) return true;
    }
  }
  return false;
}

// An order that plays no part becomes 1 2 3 4, so that those which matter stand out.
inline bool offer_plain_orders(const ScentBoard& board, const Offer<ScentBoard>& offer) {
  for (const int run : {4, 1}) {
    for (std::size_t shark = 0; shark < board.sharks.size(); ++shark) {
      for (int first = 0; first < 4; first += run) {
        ScentBoard plainer = board;
        std::fill_n(plainer.sharks[shark].preferences.begin() + first, run, headings::all);
        if (plainer != board && offer(plainer)) return true;
      }
    }
  }
  return false;
}

inline void offer_simpler(const ScentBoard& board, const Offer<ScentBoard>& offer) {
  for (const auto step : {offer_later_starts, swimming::offer_fewer_sharks<ScentBoard>, offer_corners,
                          offer_fewer_lines, offer_plain_orders}) {
    if (step(board, offer)) return;
  }
}

}  // namespace banrye::problems::adult_shark
