// Decides which frames of a trace explain every move, so that a long and crowded run stays small.
#pragma once

#include <cstddef>

#include "core/trace.hpp"

namespace banrye::problems::swimming {

class MoveNotes {
 public:
  // Whether this frame has room for that many notes. If not, it gets one that says so.
  bool admit(Trace& trace, std::size_t moves) {
    if (moves <= always_explained) return true;
    if (moves > most_in_a_frame || moves > spare_) {
      trace.note(left_out(moves));
      return false;
    }
    spare_ -= moves;
    return true;
  }

 private:
  static constexpr Message left_out{"The reasons for {0} moves are left out, as there are too many.",
                                    "이동이 너무 많아 {0}건의 설명을 생략합니다."};
  static constexpr std::size_t always_explained = 8;
  static constexpr std::size_t most_in_a_frame = 400;

  std::size_t spare_ = 8000;
};

}  // namespace banrye::problems::swimming
