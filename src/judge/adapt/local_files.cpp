// Decides what each file that a program opens stands for, and rewrites its path.
#include <algorithm>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "judge/adapt/openings.hpp"
#include "judge/adapt/preprocessor.hpp"
#include "judge/adapt/steps.hpp"
#include "run/platform.hpp"

namespace banrye::judge {
namespace {

constexpr std::string_view missing_file = "/banrye-has-no-such-file";
constexpr std::string_view scratch_file = "banrye-unread-output";

bool has_string(const Code& code, Span span, std::string_view content = {}) {
  for (std::size_t at = span.first; at < span.end; ++at) {
    if (code.is_string(at) && (content.empty() || code.literal({at, at + 1}) == content)) return true;
  }
  return false;
}

// A descriptor, a device, or a path from the command line, as a checker gets them.
bool is_no_local_file(const Code& code, Span path) {
  if (const auto name = code.literal(path)) {
    return name->starts_with("/dev/") || name->starts_with("/proc/") || name->starts_with("/sys/") ||
           is_among(lowercase(*name), "nul con");
  }
  if (code.is_number(path.first) || code.mentions(path, "NULL nullptr FileDescriptor fileno fd devnull"))
    return true;
  const bool takes_arguments = code.count({"argv", "[", "1"}) + code.count({"args", "[", "0"}) > 0 ||
                               code.count({"argv", "[", "2"}) + code.count({"Args", "[", "1"}) > 0;
  return takes_arguments && !has_string(code, path);
}

// It works on the judge that most solutions are written for, which runs them in the root folder.
bool is_standard_input_from_root(const Code& code, Span path) {
  return is_among(code.literal(path).value_or(""), "dev/stdin ./dev/stdin");
}

bool reads_standard_input(const Code& code) {
  return code.mentions("stdin getchar scanf setIn") ||
         code.count({"cin"}) > code.count({"cin", ".", "tie"}) ||
         has_string(code, {0, code.size()}, run::standard_input_path) ||
         code.count({"input", "(", ")"}) + code.count({"System", ".", "in"}) > 0;
}

bool prints_to_console(const Code& code) {
  if (code.family() == LanguageFamily::java)
    return code.count({"System", ".", "out"}) + code.count({"FileDescriptor", ".", "out"}) > 0;
  const std::size_t by_descriptor =
      code.count({"write", "(", "1", ","}) + code.count({"open", "(", "1", ","});
  return by_descriptor > 0 || code.mentions(
                                  "stdout Stdout STDOUT_FILENO cout wcout printf printf_s puts putchar "
                                  "putchar_unlocked print println console Print Println Printf");
}

// The call is in a short `try`, whose handler does not give up.
bool is_only_tried(const Code& code, Span call) {
  constexpr std::size_t reach = 25;
  if (!code.mentions({call.end, call.end + reach}, "catch except")) return false;
  std::size_t handler = call.end;
  while (!is_among(code[handler], "catch except")) ++handler;
  if (code[handler] == "except" &&
      !is_among(code[handler + 1], ": ( OSError IOError FileNotFoundError Exception BaseException"))
    return false;
  if (code.mentions({handler, handler + reach / 2}, "throw raise return exit quit print println"))
    return false;
  for (std::size_t at = call.first; at > 0 && at + reach > call.first; --at) {
    if (is_among(code[at - 1], "try catch except")) return code[at - 1] == "try";
  }
  return false;
}

// `if (fopen(...))`, `if (file)` or `if (file.is_open())`.
bool is_used_only_if_present(const Code& code, const Opening& opening) {
  if (code.matches(opening.call.first - 2, {"if", "(", "fopen"})) return code[opening.call.end] != "==";
  if (opening.handle.empty()) return false;
  const std::string_view file = opening.handle;
  return code.count({"if", "(", file, ")"}) + code.count({"if", "(", file, "!="}) +
             code.count({"if", "(", file, ".", "is_open"}) + code.count({"if", "(", file, ".", "good"}) >
         0;
}

// The program copes without the file, as it must on a judge, and may behave otherwise where it finds one.
bool is_optional(const Code& code, const Opening& opening) {
  return (is_only_tried(code, opening.call) || is_used_only_if_present(code, opening)) &&
         reads_standard_input(code);
}

// The lines on which the program puts something in place of its standard output.
std::vector<int> output_replacements(const Code& code) {
  std::vector<int> lines;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const bool reopens = code[at].starts_with("freopen") && code[code.partner(at + 1) - 1] == "stdout";
    const bool rebuffers = code.matches(at, {"cout", ".", "rdbuf", "("}) && code[at + 4] != ")";
    if (reopens || rebuffers || code.matches(at, {"sys", ".", "stdout", "="}) ||
        code.matches(at, {"setOut", "("})) {
      lines.push_back(code.line(at));
    }
  }
  return lines;
}

// Any other file that is written may be a log, which must stay out of the output.
bool takes_the_answer(const Code& code, const Opening& opening, bool is_only_writer) {
  if (code.mentions(opening.call, "stderr")) return false;
  if (code[opening.call.first].starts_with("freopen") && !code.mentions("dup dup2")) {
    return code.mentions(opening.call, "stdout");
  }
  const std::vector<int> lines = output_replacements(code);
  if (lines.empty()) return is_only_writer && !prints_to_console(code);
  return lines.size() == 1 && (is_only_writer || lines[0] == code.line(opening.call.first));
}

void point_at(Code& code, Span path, std::string_view target) {
  std::string text = '"' + std::string(target) + '"';
  // Go rejects a variable or an import that is no longer used, so the old expression stays.
  if (code.family() == LanguageFamily::go)
    text = "[]string{" + text + ", " + std::string(code.text(path)) + "}[0]";
  code.replace(path, text);
}

std::string shown_path(const Code& code, Span path) {
  constexpr std::size_t longest = 60;
  return printable(clipped(code.literal(path).value_or(code.text(path)), longest));
}

// pathlib reads from the object before the dot, however that was made; a path to the input takes its place.
void redirect_python_paths(Code& code, Adapted& adapted) {
  if (!code.mentions("pathlib") || code.mentions("argv write_text write_bytes")) return;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at - 1] != "." || !is_among(code[at], "read_text read_bytes")) continue;
    code.replace(at, "__class__('" + std::string(run::standard_input_path) + "')." + std::string(code[at]));
    adapted.local_files.push_back({LocalAccess::input, "Path(…)", code.line(at)});
  }
}

// As in System.setIn(Main.class.getResourceAsStream("input.txt")).
void redirect_java_resources(Code& code, Adapted& adapted) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at - 1] == "." || !code.matches(at + 1, {".", "class", ".", "getResourceAsStream", "("}))
      continue;
    const std::size_t end = code.partner(at + 5);
    code.replace({at, end + 1}, "System.in");
    adapted.local_files.push_back({LocalAccess::input, shown_path(code, {at + 6, end}), code.line(at)});
    at = end;
  }
}

}  // namespace

void redirect_local_files(Code& code, Adapted& adapted, std::optional<LocalAccess> withheld) {
  const bool gives_input = withheld != LocalAccess::input;
  if (gives_input && code.family() == LanguageFamily::python) redirect_python_paths(code, adapted);
  if (gives_input && code.family() == LanguageFamily::java) redirect_java_resources(code, adapted);
  const std::vector<bool> is_compiled = compiled_on_a_judge(code);
  // No solution opens more; the bound keeps the work linear.
  constexpr std::size_t most_openings = 32;
  std::vector<Opening> openings = find_openings(code);
  openings.resize(std::min(openings.size(), most_openings));
  std::erase_if(openings, [&](const Opening& opening) {
    return !is_compiled[opening.call.first] || is_no_local_file(code, opening.path);
  });

  const auto writes = [](const Opening& opening) { return opening.access != Access::read; };
  const bool one_writer = std::ranges::count_if(openings, writes) == 1;
  for (const Opening& opening : openings) {
    const bool is_own_scratch = std::ranges::any_of(openings, [&](const Opening& other) {
      return writes(other) != writes(opening) && code.text(other.path) == code.text(opening.path);
    });
    if (is_own_scratch || opening.access == Access::other) continue;
    const auto stand_in = [&](LocalAccess access, std::string_view target) {
      point_at(code, opening.path, target);
      adapted.local_files.push_back({access, shown_path(code, opening.path), code.line(opening.call.first)});
    };
    if (writes(opening)) {
      if (takes_the_answer(code, opening, one_writer))
        stand_in(LocalAccess::output,
                 withheld == LocalAccess::output ? scratch_file : run::standard_output_path);
    } else if (is_standard_input_from_root(code, opening.path)) {
      point_at(code, opening.path, run::standard_input_path);
    } else if (is_optional(code, opening)) {
      point_at(code, opening.path, missing_file);
    } else if (gives_input) {
      stand_in(LocalAccess::input, run::standard_input_path);
    }
  }
}

}  // namespace banrye::judge
