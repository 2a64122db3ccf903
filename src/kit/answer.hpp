// Answers of several values.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <vector>

namespace banrye::kit {

// Numbers or strings, with the separator between them.
template <class Item = std::int64_t>
std::string separated(const std::vector<Item>& items, char separator) {
  std::string text;
  for (const Item& item : items) {
    if (&item != items.data()) text += separator;
    if constexpr (std::integral<Item>) {
      text += std::to_string(item);
    } else {
      text += item;
    }
  }
  return text;
}

template <class Item = std::int64_t>
std::string on_lines(const std::vector<Item>& items) {
  return separated(items, '\n');
}

template <class Item = std::int64_t>
std::string on_one_line(const std::vector<Item>& items) {
  return separated(items, ' ');
}

}  // namespace banrye::kit
