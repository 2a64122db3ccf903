#include "judge/precompiled.hpp"

#include <algorithm>
#include <array>
#include <future>
#include <mutex>
#include <set>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "judge/adapt/code.hpp"
#include "judge/cache.hpp"
#include "judge/compiler.hpp"

namespace banrye::judge {
namespace {

namespace fs = std::filesystem;

// Precompiling costs about as much as three builds save.
constexpr std::size_t builds_before_precompiling = 3;
constexpr std::int64_t precompiled_bytes = 512 * run::mebibyte;

constexpr std::string_view whole_library = "bits/stdc++.h";
// Copies of all programs share these, though a source may include fewer.
constexpr std::string_view shared_headers = "algorithm cstdio cstring iostream queue vector";
// Nearly all else that solutions use. A slow one is followed by the names that call for it, besides its own.
constexpr std::string_view light_headers =
    "cassert cctype climits cstdint cstdlib deque stack string tuple utility";
constexpr std::string_view slow_headers =
    "array,bitset,list,map multimap,set multiset,unordered_map,unordered_set,functional function,"
    "cmath ceil fabs floor fmax fmin fmod hypot log log10 log2 pow remainder round sqrt,complex arg conj "
    "norm,"
    "iomanip setfill setprecision setw,"
    "numeric accumulate gcd iota lcm partial_sum,sstream istringstream ostringstream stringstream";
// The whole library has not these, which declare more outside `std`.
constexpr std::string_view c_headers = "limits.h math.h memory.h stdio.h stdlib.h string.h";

template <class Names>
std::string includes_of(const Names& names) {
  std::string text;
  for (const std::string_view name : names) text.append("#include <").append(name).append(">\n");
  return text;
}

std::string part_of_the_library_for(const Code& code) {
  std::string text = includes_of(words_of(shared_headers)) + includes_of(words_of(light_headers));
  for (const std::string_view names : split(slow_headers, ',')) {
    if (code.mentions(names)) text += includes_of(std::array{before(names, " ")});
  }
  return text;
}

bool is_standard_header(std::string_view name) {
  return is_among(name, shared_headers) || is_among(name, light_headers) || is_among(name, c_headers) ||
         std::ranges::any_of(split(slow_headers, ','),
                             [&](std::string_view names) { return before(names, " ") == name; });
}

// The standard headers that come before anything else that matters. Their order does not.
std::string opening_includes(const Code& code) {
  std::set<std::string_view> names;
  for (std::size_t at = 0, end = 0; code[at] == "#"; at = end) {
    while (code.line(end) == code.line(at)) ++end;
    if (is_among(code[at + 2], "_CRT_SECURE_NO_WARNINGS warning")) continue;
    const std::string_view name = code.matches(at + 1, {"include", "<"}) ? code.text({at + 3, end - 1}) : "";
    if (name == whole_library) return includes_of(std::array{name});
    if (!is_standard_header(name)) break;
    names.insert(name);
  }
  return includes_of(names);
}

// The compiler, and those of its flags that shape a precompiled header.
Words header_command(const Words& command) {
  Words words{command.front()};
  std::ranges::copy_if(command, std::back_inserter(words), [](const std::string& word) {
    if (word == poison_flag) return false;
    return word.starts_with("-std=") || (word.starts_with('-') && word.find_first_of("DOfg") == 1);
  });
  return words;
}

bool is_due(const std::string& key) {
  const Cache cache = Cache::standard();
  const auto builds = cache.load(key).value_or(Cache::Fields()).size() + 1;
  if (builds < builds_before_precompiling) cache.store(key, Cache::Fields(builds));
  return builds >= builds_before_precompiling;
}

void precompile(Words command, const fs::path& header) {
  const run::ScratchDir scratch(header.parent_path());
  const fs::path& folder = scratch.path();
  command.insert(command.end(), {"-pipe", "-x", "c++-header", header.string(), "-o", "made"});
  const run::ProcessLimits limits{.cpu_seconds = 120, .stack_bytes = 64 * run::mebibyte};
  if (run::execute(command_to_build(folder, std::move(command), limits)).succeeded())
    fs::rename(folder / "made", header.string() + ".gch");
  Cache(header.parent_path(), precompiled_bytes).evict();
}

std::mutex precompiling_mutex;
// One header at a time. What it throws is lost.
std::future<void> precompiling;

void start_precompiling(const Words& command, const fs::path& header, const std::string& key) {
  const std::lock_guard lock(precompiling_mutex);
  if (precompiling.valid() && precompiling.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
    return;
  // Counting from none again keeps another judge from making the same.
  Cache::standard().store(key, {});
  precompiling = std::async(std::launch::async, precompile, command, header);
}

// A header with these includes, if its precompiled form lies beside it. No build waits for that to be made.
std::optional<fs::path> precompiled_header(const Program::Parts& parts, const Words& command,
                                           const std::string& text) {
  Cache::Fields identity = command;
  identity.insert(identity.end(), {parts.toolchain->identity, text});
  const std::string key = Cache::key_of(identity);
  try {
    const fs::path header = run::cache_dir() / "headers" / (key + ".h");
    std::error_code missing;
    fs::last_write_time(header.string() + ".gch", fs::file_time_type::clock::now(), missing);
    if (missing && !is_due(key)) return std::nullopt;
    run::write_file(header, text);
    if (!missing) return header;
    start_precompiling(command, header, key);
    return std::nullopt;
  } catch (const Failure&) {
    return std::nullopt;
  }
}

}  // namespace

PrecompilingScope::~PrecompilingScope() {
  const std::lock_guard lock(precompiling_mutex);
  precompiling = {};
}

run::Result compile_with_quick_headers(const Program::Parts& parts, const Attempt& attempt,
                                       const BuildOptions& options, const run::Command& command) {
  if (parts.toolchain->tool.stem() != "g++") return run::execute(command);
  const Code code(attempt.adapted.text, LanguageFamily::cpp);
  const bool has_whole_library = contains(attempt.adapted.text, whole_library);
  // A check of syntax is about what the file includes, and too rare to be worth a header.
  if (!attempt.adapted.prelude.empty() ||
      !(has_whole_library || code.mentions("algorithm iostream queue vector")) ||
      std::ranges::count(attempt.command, "-fsyntax-only") > 0)
    return run::execute(command);
  const std::string includes = options.rough ? includes_of(words_of(shared_headers)) : opening_includes(code);
  run::Command quicker = command;
  // Fewer headers can mean fewer overloads, so no build that decides anything gets them.
  if (options.rough && has_whole_library) {
    run::write_file(command.folder / "part" / whole_library, part_of_the_library_for(code));
    quicker.arguments.emplace_back("-Ipart");
  }
  const auto header =
      includes.empty() ? std::nullopt : precompiled_header(parts, header_command(attempt.command), includes);
  if (header) quicker.arguments.insert(quicker.arguments.end(), {"-include", header->string()});
  run::Result result = run::execute(quicker);
  if (result.succeeded() || result.ending == run::Ending::cpu_limit || quicker.arguments == command.arguments)
    return result;

  const bool is_damaged = !blames_source(result.errors) || contains(result.errors, "fatal error");
  const bool is_about_names =
      contains_any(result.errors, {"ambiguous", "conflict", "redeclar", "redefin", "not declared",
                                   "not been declared", "not name a", "not a member", "incomplete type"});
  if (options.rough && !is_damaged && !is_about_names) return result;
  result = run::execute(command);
  if (header && result.succeeded() && (is_damaged || !options.rough))
    run::remove_tree(header->string() + ".gch");
  return result;
}

}  // namespace banrye::judge
