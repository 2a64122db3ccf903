// Reads the reports of AddressSanitizer, UBSan and the standard library's own checks, and the compiler's
// warnings of the same kind.
#include <algorithm>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "judge/messages.hpp"
#include "judge/reports.hpp"

namespace banrye::judge {
namespace {

struct SanitizerFinding {
  std::string_view phrase;  // in UBSan's message
  std::string_view kind;
  Message meaning;
  bool can_end_a_run = false;
};

constexpr SanitizerFinding findings[] = {
    {"signed integer overflow", "signed-integer-overflow", messages::integer_overflow},
    {"cannot be represented in type", "signed-integer-overflow", messages::integer_overflow},
    {"division by zero", "division-by-zero", messages::division_by_zero, true},
    {"out of bounds", "index-out-of-bounds", messages::out_of_bounds, true},
    {"insufficient space", "index-out-of-bounds", messages::out_of_bounds, true},
    {"null pointer", "null-pointer", messages::bad_address, true},
    {"shift", "invalid-shift", messages::bad_shift},
    {"without returning a value", "missing-return", messages::missing_return, true},
    {"", "undefined-behaviour", messages::undefined_behaviour},
};

constexpr std::string_view ubsan_mark = ": runtime error: ";
constexpr std::string_view asan_mark = "ERROR: AddressSanitizer: ";

// The innermost frame in the user's file, in the stack trace that comes first in `report`.
int line_in_trace(std::string_view report) {
  return first_line_named(before(before(after(report, "#0 "), "\n\n"), ubsan_mark));
}

std::optional<Crash> read_ubsan(std::string_view errors, bool only_fatal) {
  while (!errors.empty()) {
    const std::string_view headline = take_line(errors);
    const std::string_view message = after(headline, ubsan_mark);
    if (message.empty()) continue;
    const auto* finding = std::ranges::find_if(
        findings, [&](const SanitizerFinding& known) { return contains(message, known.phrase); });
    if (only_fatal && !finding->can_end_a_run) continue;
    constexpr std::size_t longest = 160;
    const std::string_view detail = contains(message, "overflow: ") ? after(message, ": ") : message;
    const bool says_more =
        !contains(detail, "0x") && detail != finding->phrase && finding->kind != "missing-return";
    const int line = first_line_named(headline);
    return Crash{std::string(finding->kind),
                 says_more ? messages::with_detail(finding->meaning, printable(clipped(detail, longest)))
                           : Text(finding->meaning),
                 line != 0 ? line : line_in_trace(errors)};
  }
  return std::nullopt;
}

Text meaning_of(std::string_view kind) {
  if (kind == "stack-overflow") return messages::stack_overflow;
  if (kind == "FPE") return messages::division_by_zero;
  if (kind == "SEGV" || kind == "BUS") return messages::with_detail(messages::bad_address, kind);
  if (contains_any(kind, {"use-after", "free"})) return messages::with_detail(messages::freed_memory, kind);
  const bool is_outside = contains(kind, "overflow") || contains(kind, "underflow");
  return messages::with_detail(is_outside ? messages::out_of_bounds : messages::undefined_behaviour, kind);
}

// `earlier` is what was printed before the sanitizer caught abort().
Crash read_abort(std::string_view earlier, int line) {
  std::optional<Crash> crash =
      read_crash(before(earlier, "AddressSanitizer:DEADLYSIGNAL"), LanguageFamily::cpp);
  if (!crash) return {"SIGABRT", "abort()", line};
  if (crash->kind == "assertion" && contains(earlier, "/c++/") && crash->line == 0) {
    return {"container-out-of-bounds", messages::container_misused, line};
  }
  if (crash->line == 0) crash->line = line;
  return *crash;
}

std::optional<Crash> read_asan(std::string_view errors) {
  const std::string_view report = after(errors, asan_mark);
  if (report.empty()) return std::nullopt;
  const std::string_view summary = after(report, "SUMMARY: AddressSanitizer: ");
  const std::string kind = printable(before(before(summary.empty() ? report : summary, "\n"), " "));
  const int line = line_in_trace(report);
  if (kind == "ABRT") return read_abort(before(errors, asan_mark), line);
  return Crash{kind, meaning_of(kind), line};
}

}  // namespace

std::optional<Crash> read_sanitizer_report(std::string_view errors) {
  // UBSan speaks first and knows more, but a harmless overflow must not hide what ended the run.
  if (auto cause = read_ubsan(errors, true)) return cause;
  if (auto crash = read_asan(errors)) return crash;
  return read_ubsan(errors, false);
}

bool is_stray_access(const Crash& crash) {
  return crash.kind.ends_with("out-of-bounds") || contains_any(crash.kind, {"-buffer-", "use-after"});
}

std::vector<UnsetVariable> read_unset_variables(std::string_view warnings, std::string_view file) {
  constexpr std::size_t longest = 40;
  std::vector<UnsetVariable> variables;
  while (!warnings.empty()) {
    const std::string_view line = take_line(warnings);
    if (!line.starts_with(file) || !contains(line, " used uninitialized")) continue;
    const UnsetVariable variable{printable(clipped(before(after(line, "warning: ‘"), "’"), longest)),
                                 leading_number(after(line.substr(file.size()), ":")),
                                 contains(line, "’ is used")};
    // The optimiser's own temporaries have names such as <anonymous>.
    if (is_word_byte(variable.name[0]) &&
        std::ranges::count(variables, variable.name, &UnsetVariable::name) == 0)
      variables.push_back(variable);
  }
  return variables;
}

}  // namespace banrye::judge
