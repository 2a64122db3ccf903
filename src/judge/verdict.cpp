#include "judge/verdict.hpp"

#include "judge/messages.hpp"

namespace banrye::judge {
namespace {

struct Names {
  Verdict verdict;
  std::string_view code;
  Message name;
};

// In the order of the enumeration.
constexpr Names names[] = {
    {Verdict::accepted, "AC", messages::accepted},
    {Verdict::wrong_answer, "WA", messages::wrong_answer},
    {Verdict::presentation_error, "PE", messages::presentation_error},
    {Verdict::time_limit, "TLE", messages::time_limit},
    {Verdict::memory_limit, "MLE", messages::memory_limit},
    {Verdict::output_limit, "OLE", messages::output_limit},
    {Verdict::runtime_error, "RE", messages::runtime_error},
    {Verdict::compile_error, "CE", messages::compile_error},
};

}  // namespace

std::string_view code_of(Verdict verdict) { return names[static_cast<int>(verdict)].code; }

Text name_of(Verdict verdict) { return names[static_cast<int>(verdict)].name; }

}  // namespace banrye::judge
