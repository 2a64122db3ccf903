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

std::int64_t Capture::omitted_bytes() const {
  return static_cast<std::int64_t>(total_bytes_ - std::min(total_bytes_, head_bytes_ + tail_bytes_));
}

std::string Capture::text() && {
  if (omitted_bytes() > 0 && tail_bytes_ > 0) head_ += "\n...\n";
  head_.append(tail_, tail_.size() - std::min(tail_.size(), tail_bytes_));
  return std::move(head_);
}

}  // namespace banrye::run
