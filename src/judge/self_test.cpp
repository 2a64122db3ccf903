#include "judge/self_test.hpp"

#include "core/error.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "judge/compare.hpp"
#include "judge/messages.hpp"

namespace banrye::judge {
std::optional<Text> self_test(const Language& language, const BuildOptions& options) {
  const auto failed = [](Verdict verdict, std::string_view said) {
    return messages::self_test_failed(code_of(verdict), printable(before(trimmed(said), "\n")));
  };
  try {
    const Build built = build(source_from_text("self-test", language.self_test, language.id), options);
    if (!built.program) return failed(Verdict::compile_error, built.messages);
    const RunResult result = built.program->run("19 23", {.seconds = 10});
    const Verdict verdict = result.failure.value_or(compare_output("42", result.output));
    if (verdict != Verdict::accepted) return failed(verdict, result.errors + result.output);
  } catch (const Failure& failure) {
    return failure.text();
  }
  return std::nullopt;
}

}  // namespace banrye::judge
