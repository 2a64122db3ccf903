#include "judge/verdict.hpp"

#include "judge/messages.hpp"

namespace banrye::judge {
// Both lists are in the order of the enumeration.
std::string_view code_of(Verdict verdict) {
  constexpr const char* codes[] = {"AC", "WA", "PE", "TLE", "MLE", "OLE", "RE", "CE"};
  return codes[static_cast<int>(verdict)];
}

Text name_of(Verdict verdict) {
  constexpr Message names[] = {messages::accepted,      messages::wrong_answer, messages::presentation_error,
                               messages::time_limit,    messages::memory_limit, messages::output_limit,
                               messages::runtime_error, messages::compile_error};
  return names[static_cast<int>(verdict)];
}

}  // namespace banrye::judge
