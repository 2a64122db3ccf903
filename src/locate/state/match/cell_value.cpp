#include "locate/state/match/cell_value.hpp"

#include <algorithm>

namespace banrye::locate::state {

CellValue Bags::cell_of(std::vector<std::int64_t> numbers) {
  if (numbers.size() < 2) return numbers.empty() ? nothing : numbers.front();
  std::sort(numbers.begin(), numbers.end());
  const auto [found, is_new] = cells_.try_emplace(numbers, first_bag + std::ssize(bags_));
  if (is_new) bags_.push_back(std::move(numbers));
  return found->second;
}

CellValue Bags::shifted(CellValue cell, std::int64_t shift) {
  if (shift == 0 || cell == nothing) return cell;
  if (is_number(cell)) return std::min(cell + shift, first_bag - 1);
  std::vector<std::int64_t> numbers = bags_[cell - first_bag];
  for (std::int64_t& number : numbers) number += shift;
  return cell_of(std::move(numbers));
}

bool Bags::holds(CellValue bag, CellValue number) const {
  return bag >= first_bag && std::ranges::binary_search(bags_[bag - first_bag], number);
}

std::string Bags::text_of(CellValue cell, bool as_letter) const {
  if (cell == nothing) return "-";
  if (as_letter && cell > ' ' && cell <= '~') return {static_cast<char>(cell)};
  if (is_number(cell)) return std::to_string(cell);
  std::string text;
  for (const std::int64_t number : bags_[cell - first_bag])
    text.append(text.empty() ? "[" : ",").append(std::to_string(number));
  return text + "]";
}

}  // namespace banrye::locate::state
