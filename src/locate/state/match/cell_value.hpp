// What one cell of a board holds, on either side: nothing, a number, or several numbers in no order.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <vector>

namespace banrye::locate::state {

using CellValue = std::int64_t;
using Board = std::vector<CellValue>;

inline constexpr CellValue nothing = std::numeric_limits<CellValue>::min();
inline constexpr CellValue first_bag = CellValue{1} << 62;

constexpr bool is_number(CellValue cell) { return cell != nothing && cell < first_bag; }

// Gives equal cells to equal bags of numbers.
class Bags {
 public:
  CellValue cell_of(std::vector<std::int64_t> numbers);
  CellValue shifted(CellValue cell, std::int64_t shift);
  bool holds(CellValue bag, CellValue number) const;
  std::string text_of(CellValue cell, bool as_letter) const;

 private:
  std::map<std::vector<std::int64_t>, CellValue> cells_;
  std::vector<std::vector<std::int64_t>> bags_;
};

}  // namespace banrye::locate::state
