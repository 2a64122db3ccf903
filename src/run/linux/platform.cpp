#include "run/platform.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "run/system.hpp"

namespace banrye::run {

std::filesystem::path executable_named(std::filesystem::path stem) { return stem; }
constexpr std::string_view static_link_flag = "-static";
constexpr bool can_fork = true;

constexpr std::string_view standard_input_path = "/dev/stdin";
constexpr std::string_view standard_output_path = "/dev/stdout";
constexpr std::string_view standard_error_path = "/dev/stderr";

std::vector<std::string> plain_environment(const std::filesystem::path& folder, SearchPath search) {
  std::string path = "/usr/local/bin:/usr/bin:/bin";
  if (const auto own = environment_variable("PATH"); own && search == SearchPath::user)
    path = *own + ":" + path;
  return {"PATH=" + path, "HOME=" + folder.string(), "TMPDIR=" + folder.string(), "LC_ALL=C.UTF-8"};
}

std::optional<std::string> preferred_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const auto value = environment_variable(name);
    if (!value) continue;
    // As in gettext, LANGUAGE comes first unless the locale is C.
    const bool plain = *value == "C" || *value == "POSIX" || value->starts_with("C.");
    return plain ? *value : environment_variable("LANGUAGE").value_or(*value);
  }
  return std::nullopt;
}

std::string shell_word(std::string_view word) {
  const auto plain = [](char32_t c) {
    return (c >= U'a' && c <= U'z') || (c >= U'A' && c <= U'Z') || (c >= U'0' && c <= U'9') ||
           (c >= U'가' && c <= U'힣') ||
           std::u32string_view(U"_-./+,:@").find(c) != std::u32string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(code_points(word), plain)) return std::string(word);
  return "'" + replaced(word, "'", "'\\''") + "'";
}

std::string shell_path(const std::filesystem::path& file) {
  return shell_word((file.string().starts_with('-') ? "." / file : file).string());
}

std::string shell_program(std::string_view started_as) {
  std::error_code unknown;
  const std::string here = std::filesystem::current_path(unknown).string() + "/";
  return shell_word(started_as.starts_with(here) ? "./" + std::string(started_as.substr(here.size()))
                                                 : started_as);
}

constexpr std::string_view default_program = "./a.out";

}  // namespace banrye::run
