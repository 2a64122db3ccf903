// Writes an input in the judge's exact layout: single spaces, and a line feed after every line.
#pragma once

#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>

namespace banrye {

class Writer {
 public:
  template <class... Values>
  void line(const Values&... values) {
    (put(values), ...);
    end_line();
  }

  template <class Values>
  void row(const Values& values) {
    for (const auto& value : values) put(value);
    end_line();
  }

  // Cells in reading order.
  template <class Values>
  void grid(const Values& cells, std::size_t columns) {
    for (std::size_t i = 0; i < std::size(cells); ++i) {
      put(cells[i]);
      if ((i + 1) % columns == 0) end_line();
    }
  }

  std::string take() { return std::move(text_); }

 private:
  void put(std::int64_t number);
  void put(std::string_view word);
  void end_line();

  std::string text_;
};

}  // namespace banrye
