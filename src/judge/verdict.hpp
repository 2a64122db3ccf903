// What a judge can say of a program. Trouble of banrye's own is a Failure, and never one of these.
#pragma once

#include <string_view>

#include "core/text.hpp"

namespace banrye::judge {

enum class Verdict {
  accepted,
  wrong_answer,
  presentation_error,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  compile_error,
};

// "AC", "WA" and so on.
std::string_view code_of(Verdict verdict);
Text name_of(Verdict verdict);

}  // namespace banrye::judge
