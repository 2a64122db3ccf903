// What a family draws an input from: a seeded source that knows how large the input should be.
#pragma once

#include <banrye/spanning_forest.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/problem.hpp"
#include "core/random.hpp"
#include "kit/grid.hpp"

namespace banrye::kit {

class Draw : public Random {
 public:
  Draw(std::uint64_t seed, std::string_view family, Size wanted) : Random(seed, family), size(wanted) {}

  const Size size;
  bool is_small() const { return size == Size::small; }
  bool is_max() const { return size == Size::max; }

  // A size of the input: from `least` to `small_most` for a small one, beyond that for a large one, else
  // `most`.
  int extent(int least, int small_most, int most);
  // The seed's turn among the items, for a family that lists its cases and does not draw them.
  template <class Item>
  Item listed(std::initializer_list<Item> items) const {
    return items.begin()[(seed() - 1) % items.size()];
  }

  // These favour the ends of the range, as `edgy` does.
  std::vector<int> numbers(int count, int low, int high);
  Grid<int> grid(int rows, int columns, int low, int high);
  // These draw evenly from what they are given, so repeat an item to make it commoner.
  Grid<int> grid_of(int rows, int columns, const std::vector<int>& items);
  Grid<char> letters(int rows, int columns, std::string_view alphabet);
  std::string word(int length, std::string_view alphabet);

  Cell cell(Area area) { return {between(0, area.rows - 1), between(0, area.columns - 1)}; }
  // All different, and no more than there are.
  std::vector<Cell> cells(Area area, int count);
  std::vector<Cell> some_of(std::vector<Cell> choices, int count);

  // Vertices count from 0. A tree with shuffled labels, order and ends. Each vertex hangs from one of the
  // `reach` before it: 1 is a path.
  std::vector<WeightedEdge> tree(int vertices, int reach);
  // Adds edges without loops or repeats until there are `count`, or no more can be, and shuffles them all.
  void add_edges(std::vector<WeightedEdge>& edges, int vertices, int count, bool directed);

  // The best of several draws, for a case that is too rare to hope for.
  template <class Make, class Score>
  auto best_of(int tries, const Make& make, const Score& score) {
    auto best = make();
    for (auto best_score = score(best); tries > 1; --tries) {
      auto next = make();
      const auto next_score = score(next);
      if (next_score <= best_score) continue;
      best = std::move(next);
      best_score = next_score;
    }
    return best;
  }
};

// The first of so many tries that is wanted, or else the last.
template <class IsWanted, class Make>
auto until(const IsWanted& is_wanted, int tries, const Make& make) {
  auto made = make();
  for (; tries > 1 && !is_wanted(made); --tries) made = make();
  return made;
}

// The longest way through an area: along every other row and down at alternate ends, from the top left
// corner.
std::vector<Cell> corridor(Area area);

}  // namespace banrye::kit
