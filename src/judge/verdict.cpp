#include "judge/verdict.hpp"

#include <algorithm>

#include "judge/messages.hpp"

namespace banrye::judge {
namespace {

struct Wording {
  Verdict verdict;
  std::string_view code;
  const Message& name;
};

const Wording& wording_of(Verdict verdict) {
  static constexpr Wording all[] = {{Verdict::accepted, "AC", messages::accepted},
                                    {Verdict::wrong_answer, "WA", messages::wrong_answer},
                                    {Verdict::presentation_error, "PE", messages::presentation_error},
                                    {Verdict::time_limit, "TLE", messages::time_limit},
                                    {Verdict::memory_limit, "MLE", messages::memory_limit},
                                    {Verdict::output_limit, "OLE", messages::output_limit},
                                    {Verdict::runtime_error, "RE", messages::runtime_error},
                                    {Verdict::compile_error, "CE", messages::compile_error}};
  return *std::ranges::find(all, verdict, &Wording::verdict);
}

}  // namespace

std::string_view code_of(Verdict verdict) { return wording_of(verdict).code; }

Text name_of(Verdict verdict) { return wording_of(verdict).name; }

}  // namespace banrye::judge
