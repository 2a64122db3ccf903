#include "run/capture.hpp"

#include <algorithm>
#include <utility>

namespace banrye::run {

void Capture::append(std::string_view bytes) {
  total_bytes_ += bytes.size();
  const std::size_t for_head = std::min(bytes.size(), head_bytes_ - head_.size());
  head_ += bytes.substr(0, for_head);
  tail_ += bytes.substr(for_head);
  // Trimming only at twice the size moves each byte once at most.
  if (tail_.size() > 2 * tail_bytes_) tail_.erase(0, tail_.size() - tail_bytes_);
}

std::string Capture::text() && {
  if (is_cut() && tail_bytes_ > 0) head_ += "\n...\n";
  head_.append(tail_, tail_.size() - std::min(tail_.size(), tail_bytes_));
  return std::move(head_);
}

}  // namespace banrye::run
