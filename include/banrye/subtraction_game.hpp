// Who wins when two players take turns removing stones from one pile, each time one of a set of amounts.
// Large piles are answered through a period that is proved for every move, however large, never guessed.
//
// Preconditions: there is a move, and each is 1..max_pile; piles hold 0..max_pile stones.
// Cost: solve() tabulates piles until a period shows. Some move sets have huge periods, so it gives up after
// max_work steps; the default is about half a second and 100 MB. After that, wins() is constant.
#pragma once

#include <banrye/progress.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace banrye {

class SubtractionGame {
 public:
  static constexpr std::uint64_t max_pile = std::uint64_t{1} << 62;
  static constexpr std::uint64_t default_work = std::uint64_t{1} << 29;

  struct Rules {
    std::vector<std::uint64_t> moves;  // In any order; repeats are ignored.
    bool misere = false;               // The player who cannot move wins, and so the last move loses.
  };

  // From `start` stones on, piles that differ by `length` have the same winner.
  struct Period {
    std::uint64_t start = 0;
    std::uint64_t length = 0;

    bool operator==(const Period&) const = default;
  };

  // Solves every pile of up to max_stones stones, or gives nothing when that takes more than max_work steps.
  static std::optional<SubtractionGame> solve(const Rules& rules, std::uint64_t max_stones = max_pile,
                                              std::uint64_t max_work = default_work,
                                              const Progress& progress = {});

  // Whether the player to move wins. Like the next two, it needs a pile that was solved.
  bool wins(std::uint64_t stones) const;

  // The smallest move that leaves a losing pile. A misere player who wins by having no move gets nothing.
  std::optional<std::uint64_t> winning_move(std::uint64_t stones) const;

  // The piles in [begin, end) from which the player to move loses. It costs end - begin.
  std::vector<std::uint64_t> losing_piles(std::uint64_t begin, std::uint64_t end) const;

  // The shortest period and its earliest start. With a period, every pile is solved. It is missing only
  // when the table passed max_stones first, or when it does not fit 64 bits.
  std::optional<Period> period() const;

 private:
  explicit SubtractionGame(const Rules& rules);

  std::uint64_t tabulate(std::uint64_t size, std::uint64_t max_work);
  bool pile_wins(std::uint64_t pile) const;
  bool period_holds() const;

  std::uint64_t unit_ = 0;  // The moves' greatest common divisor. The members below count in such units.
  std::vector<std::uint64_t> moves_;
  bool misere_;
  std::vector<std::uint8_t> wins_;
  Period period_;  // Its length is 0 when there is none.
};

}  // namespace banrye
