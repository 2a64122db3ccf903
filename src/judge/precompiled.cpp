#include "judge/precompiled.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "judge/adapt/code.hpp"
#include "judge/cache.hpp"
#include "run/process.hpp"

namespace banrye::judge {
namespace {

namespace fs = std::filesystem;

constexpr int builds_before_precompiling = 3;
constexpr std::int64_t precompiled_bytes = 512 * run::mebibyte;

constexpr std::string_view whole_library = "bits/stdc++.h";
constexpr std::string_view slow_headers =
    "algorithm array bitset deque fstream functional iomanip iostream list map numeric queue set sstream "
    "stack "
    "string tuple unordered_map unordered_set vector bits/stdc++.h";
constexpr std::string_view quick_headers =
    "cassert cctype climits cmath cstdio cstdlib cstring limits.h math.h memory.h stdio.h stdlib.h string.h "
    "utility";

using HeaderNames = std::set<std::string_view>;

// The standard headers that come before anything else that matters. Their order does not.
HeaderNames opening_headers(const Code& code) {
  HeaderNames names;
  for (std::size_t at = 0, end = 0; code[at] == "#"; at = end) {
    for (end = at; code.line(end) == code.line(at);) ++end;
    if (code.mentions("_CRT_SECURE_NO_WARNINGS warning", {at + 2, at + 3})) continue;
    const std::string_view name = code.matches(at + 1, {"include", "<"}) ? code.text({at + 3, end - 1}) : "";
    if (!is_among(name, slow_headers) && !is_among(name, quick_headers)) break;
    names.insert(name);
  }
  return names;
}

// Rough builds of all programs share one set, which may be more than the source includes.
HeaderNames headers_to_precompile(std::string_view text, bool rough) {
  const Code code(text, LanguageFamily::cpp);
  const HeaderNames names = opening_headers(code);
  if (names.contains(whole_library) || (rough && contains(text, whole_library))) return {whole_library};
  if (rough && code.mentions("iostream algorithm vector"))
    return {"algorithm", "cstdio", "cstring", "iostream", "queue", "vector"};
  const auto is_slow = [](std::string_view name) { return is_among(name, slow_headers); };
  return std::any_of(names.begin(), names.end(), is_slow) ? names : HeaderNames();
}

// The compiler, and those of its flags that shape a precompiled header.
Words header_command(const Words& command) {
  Words words{command.front()};
  std::copy_if(command.begin(), command.end(), std::back_inserter(words), [](const std::string& word) {
    if (word == poison_flag) return false;
    return word.starts_with("-std=") || (word.starts_with('-') && word.find_first_of("DOfg") == 1);
  });
  return words;
}

bool is_due(const std::string& key) {
  const Cache cache = Cache::standard();
  const auto kept = cache.load(key);
  const int builds = 1 + (kept && !kept->empty() ? leading_number(kept->front()) : 0);
  cache.store(key, {std::to_string(builds % builds_before_precompiling)});
  return builds == builds_before_precompiling;
}

void precompile(const Program::Parts& parts, Words command, const fs::path& header) {
  const run::ScratchDir scratch(header.parent_path());
  const fs::path& folder = scratch.path();
  command.insert(command.end(), {"-pipe", "-x", "c++-header", header.string(), "-o", "made"});
  const run::Result result =
      run::execute({.arguments = std::move(command),
                    .folder = folder,
                    .environment = build_environment(parts),
                    .writable_folders = std::vector{folder, parts.folder.path()},
                    .limits = {.cpu_seconds = 120, .stack_bytes = 64 * run::mebibyte}});
  if (!result.succeeded()) return;
  fs::rename(folder / "made", header.string() + ".gch");
  Cache(header.parent_path(), precompiled_bytes).evict();
}

}  // namespace

std::optional<fs::path> precompiled_header(const Program::Parts& parts, const Attempt& attempt,
                                           const BuildOptions& options) {
  if (parts.toolchain->tool.stem() != "g++" || !attempt.adapted.prelude.empty()) return std::nullopt;
  std::string text;
  for (const std::string_view name : headers_to_precompile(attempt.adapted.text, options.rough))
    text.append("#include <").append(name).append(">\n");
  const Words command = header_command(attempt.command);
  // A check of syntax is too rare to be worth the room.
  if (text.empty() || std::ranges::count(command, "-fsyntax-only") > 0) return std::nullopt;
  Cache::Fields identity = command;
  identity.insert(identity.end(), {parts.toolchain->identity, text});
  const std::string key = Cache::key_of(identity);
  try {
    const fs::path header = run::cache_dir() / "headers" / (key + ".h");
    const fs::path precompiled = header.string() + ".gch";
    if (!fs::exists(precompiled) && !is_due(key)) return std::nullopt;
    run::write_file(header, text);
    if (!fs::exists(precompiled)) precompile(parts, command, header);
    fs::last_write_time(precompiled, fs::file_time_type::clock::now());
    return header;
  } catch (const Failure&) {
    return std::nullopt;
  } catch (const fs::filesystem_error&) {
    return std::nullopt;
  }
}

}  // namespace banrye::judge
