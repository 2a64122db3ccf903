#include "judge/adapt/adapt.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/strings.hpp"
#include "judge/adapt/steps.hpp"
#include "judge/messages.hpp"

namespace banrye::judge {
namespace {

std::vector<Text> encoding_notes(std::string_view encoding) {
  if (encoding == "UTF-8") return {};
  return {encoding.empty() ? messages::stray_bytes() : messages::converted(encoding)};
}

// The copy is UTF-8, whatever a comment in its first two lines declares.
void disable_coding_comment(std::string& text) {
  std::string_view rest = text;
  for (int count = 0; count < 2; ++count) {
    const std::string_view line = take_line(rest);
    if (!trimmed(line).starts_with('#')) continue;
    for (auto at = line.find("coding"); at != std::string_view::npos; at = line.find("coding", at + 1)) {
      text[line.data() - text.data() + at] = 'C';
    }
  }
}

// The tokens that name a module in an import statement: the `a` and `c` of `import a.b as x, c`.
std::vector<std::size_t> python_imports(const Code& code) {
  std::vector<std::size_t> modules;
  bool in_from = false;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at] == "from") {
      in_from = code.starts_line(at) || is_among(code[at - 1], "; :");
      if (in_from) modules.push_back(at + 1);
    }
    if (code[at] != "import" || std::exchange(in_from, false)) continue;
    do {
      modules.push_back(++at);
      while (is_among(code[at + 1], ". as")) at += 2;
    } while (code[at + 1] == "," && ++at < code.size());
  }
  return modules;
}

// Python's `site` finds installed packages and defines `exit`. The packages' start-up hooks can take several
// times as long as Python itself, on every test.
bool needs_python_site(const Code& code, const std::vector<std::size_t>& imports) {
  constexpr std::string_view standard_modules =
      "array bisect collections copy dataclasses decimal enum fractions functools heapq io itertools math "
      "operator os pprint queue random re string sys threading time typing";
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (is_among(code[at], "exit quit help exec eval __import__ __builtins__") && code[at - 1] != ".")
      return true;
    // There is code inside an f-string.
    if (code.is_string(at) && contains_any(code[at], {"exit", "quit", "__"})) return true;
  }
  return std::ranges::any_of(imports, [&](std::size_t at) { return !is_among(code[at], standard_modules); });
}

void adapt_python(const Code& code, Adapted& adapted, const SourceFile& source) {
  const std::vector<std::size_t> imports = python_imports(code);
  if (!needs_python_site(code, imports)) adapted.run_flags = "-S";
  std::set<std::string_view> seen;
  for (const std::size_t at : imports) {
    if (!seen.insert(code[at]).second) continue;
    if (is_among(code[at], "numpy scipy pandas sympy networkx numba sortedcontainers"))
      adapted.caveats.push_back(
          {caveat_code::not_portable, messages::needs_package(code[at]), code.line(at)});
    if (code[at] == "sys" && source.in_samsung_form)
      adapted.caveats.push_back({caveat_code::site_rule, messages::site_refuses_sys, code.line(at)});
  }
}

bool is_es_module(const Code& code) {
  for (std::size_t at = 0; at < code.size(); at = code.next(at)) {
    if (code[at - 1] == ".") continue;
    if (code[at] == "export" || (code[at] == "import" && code[at + 1] != "(")) return true;
    if (code[at] == "await" && !code.mentions("require async")) return true;
  }
  return false;
}

void make_go_package_main(Code& code, Adapted& adapted) {
  if (code[0] != "package" || !code.is_word(1) || code[1] == "main") return;
  code.replace(1, "main");
  adapted.caveats.push_back({caveat_code::java_name, messages::package_must_be_main, code.line(1)});
}

std::string_view extension_for(const Code& code, const Language& language) {
  if (language.family == LanguageFamily::javascript) return is_es_module(code) ? ".mjs" : ".cjs";
  return language.family == LanguageFamily::python ? ".py" : before(language.extensions, " ");
}

}  // namespace

Adapted adapt(const SourceFile& source) {
  const LanguageFamily family = source.language->family;
  Code code(source.text, family);
  Adapted adapted{.file_name = std::string(copy_stem).append(extension_for(code, *source.language)),
                  .notes = encoding_notes(source.encoding)};
  if (family == LanguageFamily::java) adapt_java(code, adapted, source);
  if (family == LanguageFamily::kotlin) adapt_kotlin(code, adapted);
  if (family == LanguageFamily::python) adapt_python(code, adapted, source);
  if (family == LanguageFamily::go) make_go_package_main(code, adapted);
  if (family == LanguageFamily::c || family == LanguageFamily::cpp) adapt_visual_studio_habits(code, adapted);
  if (!source.keeps_file_paths) redirect_local_files(code, adapted, source.withheld);
  adapted.text = code.edited();
  if (family == LanguageFamily::python) disable_coding_comment(adapted.text);
  return adapted;
}

}  // namespace banrye::judge
