// Lets gcc build and run what Visual Studio does.
#include <algorithm>
#include <set>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "judge/adapt/preprocessor.hpp"
#include "judge/adapt/steps.hpp"
#include "judge/messages.hpp"

namespace banrye::judge {
namespace {

// Each habit once, at the first line on which a judge's compiler meets it.
class Habits {
 public:
  explicit Habits(const Code& code) : code_(code), is_compiled_(compiled_on_a_judge(code)) {}

  void add(std::string_view habit, std::size_t at, Adapted& adapted) {
    if (is_compiled_[at] && seen_.emplace(habit).second)
      adapted.caveats.push_back(
          {caveat_code::not_portable, messages::only_on_windows(printable(habit)), code_.line(at)});
  }

  bool empty() const { return seen_.empty(); }

 private:
  const Code& code_;
  std::vector<bool> is_compiled_;
  std::set<std::string> seen_;
};

// The function stays void under another name, since `return;` may also stand in a lambda inside it.
void wrap_void_main(Code& code, Adapted& adapted, Habits& habits) {
  if (code.count({"int", "main", "("}) > 0) return;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!code.matches(at, {"void", "main", "("}) || code[code.next(at + 2)] != "{") continue;
    const bool has_parameters = code.arguments(at + 2).size() == 2;
    code.replace(at + 1, "void_main");
    adapted.prelude += has_parameters ? "void void_main(int, char**);\n"
                                        "int main(int count, char** words) { void_main(count, words); }\n"
                                      : "void void_main(void);\nint main(void) { void_main(); }\n";
    return habits.add("void main", at, adapted);
  }
}

// A statement such as system("pause"); whose name is at `at`.
std::optional<Span> console_command(const Code& code, std::size_t at) {
  if (!code.matches(at, {"system", "("}) || !code.matches(at + 3, {")", ";"})) return std::nullopt;
  const std::string command = lowercase(code.literal({at + 2, at + 3}).value_or(""));
  const std::size_t first = code.matches(at - 2, {"std", "::"}) ? at - 2 : at;
  const bool is_statement = is_among(code[first - 1], "; { } ) else") || code.starts_line(first);
  if (!is_statement || !is_among(before(before(command, ">"), " "), "pause cls")) return std::nullopt;
  return Span{first, at + 4};
}

// For each value that a scanf format stores, whether scanf_s wants a size after its address.
std::vector<bool> sized_conversions(std::string_view format) {
  std::vector<bool> sized;
  while (contains(format, "%")) {
    format = after(format, "%");
    const bool skipped = format.starts_with('*');
    format.remove_prefix(std::min(format.find_first_not_of("*0123456789hlLjzt"), format.size()));
    if (format.empty()) break;
    const char conversion = format.front();
    format.remove_prefix(format.starts_with("[^") ? 2 : 1);
    if (conversion == '[' && !format.empty()) format = after(format.substr(1), "]");
    if (conversion != '%' && !skipped)
      sized.push_back(conversion == 's' || conversion == 'c' || conversion == '[');
  }
  return sized;
}

void drop_argument(Code& code, Span argument) { code.replace({argument.first - 1, argument.end}, ""); }

void drop_scanf_sizes(Code& code, const std::vector<Span>& arguments, std::size_t format_index) {
  if (format_index >= arguments.size()) return;
  const std::vector<bool> sized = sized_conversions(code.text(arguments[format_index]));
  // People leave the sizes out, and Visual Studio only warns.
  if (arguments.size() - format_index - 1 <= sized.size()) return;
  std::size_t index = format_index + 1;
  for (const bool has_size : sized) {
    index += has_size ? 2 : 1;
    if (has_size && index <= arguments.size()) drop_argument(code, arguments[index - 1]);
  }
}

// Turns a call of a bounds-checking function into a call of the standard one.
bool make_standard_call(Code& code, std::size_t at) {
  constexpr std::string_view functions =
      "scanf_s sscanf_s fscanf_s printf_s fprintf_s sprintf_s strcpy_s strcat_s strncpy_s strncat_s memcpy_s "
      "memmove_s";
  const std::string_view name = code[at];
  if (code[at + 1] != "(" || !is_among(name, functions)) return false;
  const std::vector<Span> arguments = code.arguments(at + 1);
  std::string standard(name.substr(0, name.size() - 2));
  if (name.ends_with("scanf_s")) {
    drop_scanf_sizes(code, arguments, name == "scanf_s" ? 0 : 1);
  } else if (name == "sprintf_s") {
    if (arguments.size() > 2 && !code.is_string(arguments[1].first)) standard = "snprintf";
  } else if (name == "strncpy_s") {
    standard = "banrye_strncpy";
    if (arguments.size() == 4) drop_argument(code, arguments[1]);
  } else if (!name.ends_with("printf_s") &&
             arguments.size() == (is_among(name, "strcpy_s strcat_s") ? 3U : 4U)) {
    drop_argument(code, arguments[1]);
  }
  code.replace(at, standard);
  return true;
}

struct StandIn {
  std::string_view name;
  std::string_view definition;
};

constexpr StandIn stand_ins[] = {
    {"__int64", "#define __int64 long long"},
    {"__int32", "#define __int32 int"},
    {"__int16", "#define __int16 short"},
    {"__int8", "#define __int8 char"},
    {"_int64", "#define _int64 long long"},
    {"_tmain", "#define _tmain main"},
    {"_TCHAR", "typedef char _TCHAR;"},
    {"errno_t", "typedef int errno_t;"},
    {"__forceinline", "#define __forceinline inline"},
    {"_countof", "#define _countof(array) (sizeof(array) / sizeof((array)[0]))"},
    {"__max", "#define __max(a, b) ((a) > (b) ? (a) : (b))"},
    {"__min", "#define __min(a, b) ((a) < (b) ? (a) : (b))"},
    {"__popcnt", "#define __popcnt __builtin_popcount"},
    {"__popcnt64", "#define __popcnt64 __builtin_popcountll"},
    {"_abs64", "#define _abs64 __builtin_llabs"},
    {"_getch", "static inline int _getch(void) { return 0; }"},
    {"getch", "static inline int getch(void) { return 0; }"},
    {"Sleep", "static inline void Sleep(unsigned time) { (void)time; }"},
    {"strtok_s", "#define strtok_s strtok_r"},
    {"strncpy_s", "#define banrye_strncpy(to, from, count) ((to)[0] = 0, strncat(to, from, count))"},
    {"fopen_s", "#define fopen_s(file, ...) ((*(file) = fopen(__VA_ARGS__)) == 0)"},
    {"freopen_s", "#define freopen_s(file, ...) ((*(file) = freopen(__VA_ARGS__)) == 0)"},
    {"gets_s",
     "#include <stdio.h>\n"
     "static inline char* banrye_gets(char* line) {\n"
     "  int c, size = 0;\n"
     "  while ((c = getchar()) != EOF && c != '\\n') line[size++] = (char)c;\n"
     "  line[size] = 0;\n"
     "  return c == EOF && size == 0 ? NULL : line;\n"
     "}\n"
     "#define gets_s(line, ...) banrye_gets(line)"},
};

// Replaces the directive at `at` if it includes a header that only Windows has, and returns that name.
std::optional<std::string> replace_windows_header(Code& code, std::size_t at) {
  if (!code.matches(at, {"#", "include"})) return std::nullopt;
  const Span name{at + 2, code[at + 2] == "<" ? at + 7 : at + 3};
  const std::string_view spelled = code.text(name);
  if (spelled.size() < 2) return std::nullopt;
  const std::string header = lowercase(spelled.substr(1, spelled.size() - 2));
  if (!is_among(header, "stdafx.h pch.h windows.h conio.h tchar.h crtdbg.h intrin.h io.h"))
    return std::nullopt;
  code.replace(name, "<stdio.h>");
  return header;
}

// What those headers bring in, as far as solutions lean on it.
std::string_view usual_headers(LanguageFamily family) {
  if (family == LanguageFamily::c) return "#include <limits.h>\n#include <stdlib.h>\n#include <string.h>\n";
  return "#include <algorithm>\n#include <climits>\n#include <cstdlib>\n#include <cstring>\n#include "
         "<iostream>\n";
}

}  // namespace

void adapt_visual_studio_habits(Code& code, Adapted& adapted) {
  Habits habits(code);
  wrap_void_main(code, adapted, habits);
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (const auto command = console_command(code, at)) {
      code.replace(*command, "(void)0");
      habits.add("system(\"" + lowercase(before(before(code[at + 2].substr(1), "\""), ">")) + "\")", at,
                 adapted);
    }
    const bool is_format = contains(code[at - 2], "printf") || contains(code[at - 2], "scanf");
    if (is_format && code.is_string(at) && contains(code[at], "%I64") && !contains(code[at], "%%I64")) {
      code.replace(at, replaced(code[at], "%I64", "%ll"));
      habits.add("%I64d", at, adapted);
    }
  }
}

std::optional<Adapted> adapt_visual_studio_names(const Adapted& adapted, LanguageFamily family) {
  Code code(adapted.text, family);
  std::set<std::string_view> own_macros;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.matches(at, {"#", "define"})) own_macros.insert(code[at + 2]);
  }
  Adapted result = adapted;
  Habits habits(code);
  bool lost_header = false;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (const auto header = replace_windows_header(code, at)) {
      habits.add(*header, at, result);
      lost_header = true;
    }
    if (own_macros.contains(code[at])) continue;
    if (make_standard_call(code, at) || std::ranges::count(stand_ins, code[at], &StandIn::name) > 0)
      habits.add(code[at], at, result);
  }
  if (habits.empty()) return std::nullopt;
  if (lost_header) result.prelude += usual_headers(family);
  for (const auto& [name, definition] : stand_ins) {
    if (code.mentions(name) && !own_macros.contains(name)) result.prelude.append(definition).push_back('\n');
  }
  result.text = code.edited();
  return result;
}

}  // namespace banrye::judge
