// Why a run ended badly, or what a sanitizer found.
#pragma once

#include <string>
#include <string_view>

#include "core/text.hpp"

namespace banrye::judge {

inline constexpr std::string_view endless_loop_kind = "endless-loop";

struct Crash {
  // Stable, and free of addresses and values, so that two failures can be compared: "SIGSEGV", "exit-1",
  // "IndexError", "java.lang.NullPointerException", "heap-buffer-overflow", "signed-integer-overflow".
  std::string kind;
  Text what;     // a phrase without the line and without a full stop
  int line = 0;  // in the user's file; 0 where it is not known
  // The system ended it: it did not abort, throw or exit by itself.
  bool is_fault = false;
};

// `what`, with the line where it is known.
Text describe(const Crash& crash);

}  // namespace banrye::judge
