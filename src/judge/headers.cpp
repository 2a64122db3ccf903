#include "judge/headers.hpp"

#include <set>

#include "core/encoding.hpp"
#include "core/strings.hpp"
#include "judge/adapt/code.hpp"
#include "run/files.hpp"

namespace banrye::judge {
namespace {

namespace fs = std::filesystem;

struct Include {
  std::string name;
  fs::path own_folder;  // searched first; empty for <name>
};

void add_includes(std::string_view text, const fs::path& folder, std::vector<Include>& includes) {
  constexpr std::size_t longest_name = 32;  // in tokens
  const Code code(text, LanguageFamily::cpp);
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!code.matches(at, {"#", "include"})) continue;
    if (const auto name = code.literal({at + 2, at + 3})) includes.push_back({std::string(*name), folder});
    if (code[at + 2] != "<") continue;
    const std::string_view rest = code.text({at + 3, std::min(at + longest_name, code.size())});
    includes.push_back({std::string(before(rest, ">")), {}});
  }
}

std::optional<fs::path> locate(const Include& include, std::vector<fs::path> folders) {
  if (!include.own_folder.empty()) folders.insert(folders.begin(), include.own_folder);
  for (const fs::path& folder : folders) {
    if (run::is_file(folder / include.name)) return folder / include.name;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Header> local_headers(const SourceFile& source, const std::vector<fs::path>& include_dirs) {
  const fs::path home = source.on_disk ? fs::absolute(source.path).parent_path() : fs::path();
  std::vector<Include> pending;
  add_includes(source.text, home, pending);
  std::set<fs::path> seen;
  std::vector<Header> headers;
  while (!pending.empty()) {
    const Include include = std::move(pending.back());
    pending.pop_back();
    const auto path = locate(include, include_dirs);
    std::error_code ignored;
    if (!path || !seen.insert(fs::canonical(*path, ignored)).second) continue;
    const auto bytes = run::try_read_file(*path, max_source_bytes);
    if (!bytes) continue;
    headers.push_back(
        {include.name, decode(*bytes).text, !contains(include.name, "/") && *path == home / include.name});
    add_includes(headers.back().text, path->parent_path(), pending);
  }
  return headers;
}

}  // namespace banrye::judge
