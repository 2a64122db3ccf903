#include "judge/submission.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "judge/adapt/preprocessor.hpp"
#include "judge/compiler.hpp"
#include "judge/messages.hpp"
#include "judge/reports.hpp"
#include "judge/warm/runtimes.hpp"

namespace banrye::judge {
namespace {

Compilation compile_with(const SourceFile& source, const Toolchain& toolchain, const Words& flags) {
  // The last attempt has every adaptation that the file may need.
  Attempt attempt = attempts_for(source, toolchain, {}).back();
  attempt.command.insert(attempt.command.end(), flags.begin(), flags.end());
  return compile({.language = source.language,
                  .toolchain = &toolchain,
                  .file_name = attempt.adapted.file_name,
                  .warm = WarmRuntimes::shared()},
                 attempt, {});
}

}  // namespace

std::vector<Caveat> header_caveats(const SourceFile& source, const std::vector<Header>& headers) {
  std::vector<Caveat> caveats;
  if (headers.empty()) return caveats;
  const Code code(source.text, source.language->family);
  const std::vector<bool> is_compiled = compiled_on_a_judge(code);
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!is_compiled[at] || !code.matches(at, {"#", "include"})) continue;
    const std::string_view name = code.literal({at + 2, at + 3}).value_or("");
    // Users of Visual Studio keep a copy of the header that gcc brings along.
    if (name != "bits/stdc++.h" && std::ranges::count(headers, name, &Header::name) > 0)
      caveats.push_back({caveat_code::local_header, messages::own_header(printable(name)), code.line(at)});
  }
  return caveats;
}

std::optional<Caveat> too_new_for_practice_site(const SourceFile& source) {
  const bool is_java = source.language->family == LanguageFamily::java;
  if (!is_java && source.language->family != LanguageFamily::cpp) return std::nullopt;
  const Toolchain& toolchain = toolchain_for(*source.language);
  if (is_java && toolchain.version.starts_with("1.8")) return std::nullopt;
  const std::string_view version = is_java ? "Java 8" : "C++14";
  const Compilation compilation = compile_with(
      source, toolchain, is_java ? Words{"--release", "8"} : Words{"-std=gnu++14", "-fsyntax-only"});
  for (std::string_view rest = compilation.messages; !rest.empty();) {
    const std::string_view line = take_line(rest);
    // gcc and clang take some newer syntax with only a warning.
    const bool is_newer = contains(line, "only available with") || contains(line, "a C++17 extension");
    const std::string_view complaint = after(line, is_newer ? "warning: " : "error: ");
    if (complaint.empty() || !blames_source(compilation.messages)) continue;
    constexpr std::size_t longest = 80;
    return Caveat{caveat_code::site_rule,
                  messages::site_is_older(version, printable(clipped(before(complaint, " [-W"), longest))),
                  first_line_named(line)};
  }
  if (compilation.succeeded) return std::nullopt;
  return Caveat{caveat_code::unchecked, messages::site_not_checked(version)};
}

}  // namespace banrye::judge
