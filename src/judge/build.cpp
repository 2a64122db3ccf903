// Builds a source, or takes what it was built into from the cache.
#include <algorithm>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "judge/cache.hpp"
#include "judge/compiler.hpp"
#include "judge/headers.hpp"
#include "judge/messages.hpp"
#include "judge/slips.hpp"
#include "judge/submission.hpp"
#include "judge/versions.hpp"
#include "judge/warm/runtimes.hpp"

namespace banrye::judge {
namespace {

namespace fs = std::filesystem;

struct CompilerRun {
  std::size_t attempt = 0;
  Compilation compilation;
};

std::string key_for(const Toolchain& toolchain, const std::vector<Attempt>& attempts,
                    const std::vector<Header>& headers) {
  Cache::Fields parts{"build", toolchain.identity};
  for (const Attempt& attempt : attempts) {
    parts.insert(parts.end(), attempt.command.begin(), attempt.command.end());
    parts.insert(parts.end(), {attempt.adapted.text, attempt.adapted.prelude});
  }
  for (const Header& header : headers) parts.insert(parts.end(), {header.name, header.text});
  return Cache::key_of(parts);
}

// An entry holds which attempt succeeded, its messages, and then the name and the bytes of each product.
void save(const std::string& key, const CompilerRun& outcome, const fs::path& folder) {
  auto fields = packed_files(folder, products_folder);
  if (!fields) return;
  fields->insert(fields->begin(), {std::to_string(outcome.attempt), outcome.compilation.messages});
  Cache::standard().store(key, *fields);
}

std::optional<CompilerRun> restore(const std::string& key, const std::vector<Attempt>& attempts,
                                   const fs::path& folder) {
  const auto fields = Cache::standard().load(key);
  if (!fields || fields->size() < 2) return std::nullopt;
  const std::size_t attempt = leading_number(fields->front());
  if (attempt >= attempts.size()) return std::nullopt;
  run::write_file(folder / attempts[attempt].adapted.file_name, attempts[attempt].adapted.text);
  unpack_files(std::span(*fields).subspan(2), folder);
  return CompilerRun{attempt, {.succeeded = true, .messages = (*fields)[1]}};
}

// How far from compiling it was. A missing header ends a compiler at once, with all else unread.
std::size_t fault_count(std::string_view messages) {
  constexpr std::size_t many = 1000;
  if (contains(messages, "fatal error: ")) return many;
  std::size_t count = 0;
  while (!messages.empty()) count += contains(take_line(messages), "error: ") ? 1 : 0;
  return count;
}

// The first attempt that succeeds, or else the one that came nearest.
CompilerRun compile_in_turn(const Program::Parts& parts, const std::vector<Attempt>& attempts,
                            const BuildOptions& options) {
  CompilerRun best{0, compile(parts, attempts.front(), options)};
  for (std::size_t index = 1; index < attempts.size(); ++index) {
    const std::string& messages = best.compilation.messages;
    if (best.compilation.succeeded || best.compilation.limit || !blames_source(messages)) break;
    const Words& hints = attempts[index].only_after;
    const auto is_hinted = [&](const std::string& hint) { return contains(messages, hint); };
    if (!hints.empty() && std::ranges::none_of(hints, is_hinted)) continue;
    Compilation next = compile(parts, attempts[index], options);
    // An older compiler does not know the newest standard's name.
    if (!next.succeeded && contains(next.messages, "-std=") && !contains(next.messages, copy_stem)) continue;
    if (next.succeeded || fault_count(next.messages) < fault_count(messages)) best = {index, std::move(next)};
  }
  return best;
}

void throw_unless_compile_error(const Program::Parts& parts, std::string_view messages) {
  constexpr std::size_t longest = 2000;
  const Language& language = *parts.language;
  const Toolchain& toolchain = *parts.toolchain;
  const std::string said = parts.with_user_path(messages);
  if (!blames_source(messages)) {
    throw Failure("compiler-failed", messages::tool_trouble(printable(toolchain.tool.string()),
                                                            printable(clipped(trimmed(said), longest))));
  }
  // With an old Kotlin, only a fault of grammar is sure to be one for a newer compiler too.
  const bool may_be_new_kotlin =
      is_old_kotlin(language, toolchain) && !contains(messages, "error: expecting");
  if (may_be_new_kotlin || may_be_too_old(language, toolchain, messages))
    refuse_as_too_old(language, toolchain, said);
}

// Headers beside the source get a decoded copy beside its copy, where the compiler looks first.
void copy_headers(const std::vector<Header>& headers, const fs::path& folder) {
  for (const Header& header : headers) {
    if (header.lies_beside_source && header.name != products_folder)
      run::write_file(folder / header.name, header.text);
  }
}

}  // namespace

Build build(const SourceFile& source, const BuildOptions& options) {
  const Language& language = *source.language;
  const Toolchain& toolchain = toolchain_for(language);
  const std::vector<Attempt> attempts = attempts_for(source, toolchain, options);
  const auto headers =
      has_sanitizers(language) ? local_headers(source, options.include_dirs) : std::vector<Header>();
  auto parts = std::make_shared<Program::Parts>(
      Program::Parts{.language = &language,
                     .toolchain = &toolchain,
                     .sanitized = options.sanitize && has_sanitizers(language),
                     .file_name = attempts.front().adapted.file_name,
                     .main_class = attempts.front().adapted.main_class,
                     .run_flags = attempts.front().adapted.run_flags,
                     .shown_path = source.path.string(),
                     .warm = WarmRuntimes::shared()});
  const fs::path& folder = parts->folder.path();
  const std::string key = key_for(toolchain, attempts, headers);
  std::optional<CompilerRun> outcome = restore(key, attempts, folder);
  const bool cached = outcome.has_value();
  if (!cached) {
    copy_headers(headers, folder);
    outcome = compile_in_turn(*parts, attempts, options);
    if (outcome->compilation.succeeded) save(key, *outcome, folder);
  }

  const Compilation& compilation = outcome->compilation;
  Build result{.messages = parts->with_user_path(compilation.messages),
               .notes = attempts[outcome->attempt].adapted.notes,
               .caveats = attempts[outcome->attempt].adapted.caveats,
               .standard = attempts[outcome->attempt].standard,
               .cached = cached};
  for (Caveat& caveat : header_caveats(source, headers)) result.caveats.push_back(std::move(caveat));
  if (compilation.limit) {
    result.notes.push_back(*compilation.limit);
  } else if (!compilation.succeeded) {
    if (auto note = invisible_in_code(source)) result.notes.push_back(*std::move(note));
    throw_unless_compile_error(*parts, compilation.messages);
  } else if (!toolchain.java.empty() && parts->main_class.empty()) {
    result.notes.emplace_back(messages::no_main);
  } else {
    result.program.emplace(std::move(parts));
  }
  return result;
}

std::optional<SourceFile> under_pypy(const SourceFile& source) {
  const Language& pypy = language_named("pypy");
  if (source.language->id != "python" || find_toolchain(pypy) == nullptr) return std::nullopt;
  SourceFile same = source;
  same.language = &pypy;
  return same;
}

}  // namespace banrye::judge
