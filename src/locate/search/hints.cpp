#include "locate/search/hints.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace banrye::locate {
namespace {

bool has_number_beyond(std::string_view text, std::int64_t bound) {
  constexpr std::size_t enough = 1 << 16;
  const auto words = words_of(text.substr(0, enough));
  return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
    const auto number = parse_integer(word);
    return number && (*number > bound || *number < -bound);
  });
}

}  // namespace

Hints hints_from(const Syntax& syntax, const grade::Finding& failure,
                 const std::optional<judge::Crash>& crash) {
  constexpr std::int64_t largest_int = 2'147'483'647;
  constexpr std::int64_t suspiciously_large = 10'000'000;
  const grade::Trial& trial = failure.trial;
  const std::string kind = crash ? lowercase(crash->kind) : "";
  Hints hints{.expected = failure.test.expected.substr(0, 200), .actual = trial.answer.substr(0, 200)};
  if (crash && crash->line > 0) hints.failing_statement = syntax.statement_on(crash->line);
  // Java has no sanitizer to tell.
  hints.overflows = kind == "signed-integer-overflow" ||
                    has_number_beyond(failure.test.expected, largest_int) ||
                    (syntax.is_java() && has_number_beyond(trial.answer, suspiciously_large));
  hints.overruns =
      contains(kind, "bounds") || contains(kind, "buffer") || kind == "indexerror" || kind == "sigsegv";
  hints.recurses_too_deep = kind == "recursionerror";
  hints.uses_unknown_name = kind == "nameerror";
  hints.lacks_return = kind == "missing-return";
  hints.prints_too_much = trial.noisy || trial.verdict == judge::Verdict::output_limit ||
                          words_of(trial.answer.substr(0, 1000)).size() >
                              words_of(failure.test.expected.substr(0, 1000)).size() + 1;
  hints.keeps_state = failure.test.cases > 1;
  return hints;
}

}  // namespace banrye::locate
