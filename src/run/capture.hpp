// Keeps a bounded part of a stream of any length: its beginning and its end.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace banrye::run {

class Capture {
 public:
  Capture(std::size_t head_bytes, std::size_t tail_bytes)
      : head_bytes_(head_bytes), tail_bytes_(tail_bytes) {}

  void append(std::string_view bytes);
  bool is_cut() const { return total_bytes_ > head_bytes_ + tail_bytes_; }

  // A line of "..." stands between the two parts if something was left out.
  std::string text() &&;

 private:
  std::size_t head_bytes_;
  std::size_t tail_bytes_;
  std::size_t total_bytes_ = 0;
  std::string head_;
  std::string tail_;
};

}  // namespace banrye::run
