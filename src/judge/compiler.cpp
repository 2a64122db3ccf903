#include "judge/compiler.hpp"

#include "core/error.hpp"
#include "core/strings.hpp"
#include "judge/messages.hpp"
#include "judge/precompiled.hpp"
#include "judge/warm/runtimes.hpp"
#include "run/process.hpp"

namespace banrye::judge {
namespace {

namespace fs = std::filesystem;

// Go builds its standard library once, which takes seconds, and trims this folder itself.
fs::path go_cache(const fs::path& fallback) {
  try {
    fs::path folder = run::cache_dir() / "go";
    run::write_file(folder / "writable", "\n");
    return folder;
  } catch (const Failure&) {
    return fallback / "go-cache";
  }
}

run::Command command_for(const Program::Parts& parts, const Attempt& attempt, const BuildOptions& options) {
  const fs::path& folder = parts.folder.path();
  run::Command command = command_to_build(folder, attempt.command,
                                          {.cpu_seconds = options.compiler_seconds,
                                           .memory_bytes = options.compiler_megabytes * run::mebibyte,
                                           .stack_bytes = 64 * run::mebibyte,
                                           .output_bytes = run::mebibyte});
  if (parts.language->family == LanguageFamily::kotlin)
    command.environment.push_back("JAVACMD=" + parts.toolchain->java.string());
  if (parts.language->family == LanguageFamily::go) {
    const fs::path cache = go_cache(folder);
    run::make_folders(cache);
    command.writable_folders->push_back(cache);
    command.environment.push_back("GOCACHE=" + cache.string());
  }
  return command;
}

run::Result run_compiler(const Program::Parts& parts, const Attempt& attempt, const BuildOptions& options) {
  const run::Command command = command_for(parts, attempt, options);
  if (parts.language->family == LanguageFamily::java) {
    if (auto result = parts.warm->run_javac(parts, command)) return *std::move(result);
  }
  return compile_with_quick_headers(parts, attempt, options, command);
}

std::optional<Text> limit_reached(const run::Result& result, const BuildOptions& options) {
  if (result.ending == run::Ending::cpu_limit)
    return messages::compiler_out_of_time(with_decimals(options.compiler_seconds, 0));
  if (result.ending == run::Ending::memory_limit)
    return messages::compiler_out_of_memory(options.compiler_megabytes);
  // gcc's driver outlives the assembler that hit the limit, and reports it.
  if (result.ending == run::Ending::output_limit || result.ending == run::Ending::file_limit ||
      (!result.succeeded() && contains(result.errors, "File size limit exceeded"))) {
    return messages::compiler_out_of_room;
  }
  return std::nullopt;
}

}  // namespace

Compilation compile(const Program::Parts& parts, const Attempt& attempt, const BuildOptions& options) {
  const fs::path& folder = parts.folder.path();
  run::write_file(folder / attempt.adapted.file_name, attempt.adapted.text);
  if (!attempt.adapted.prelude.empty()) run::write_file(folder / prelude_name, attempt.adapted.prelude);
  run::make_folders(folder / products_folder);
  const run::Result result = run_compiler(parts, attempt, options);
  if (result.ending == run::Ending::wall_limit) {
    throw Failure("compiler-failed",
                  messages::tool_trouble(parts.toolchain->tool.string(), messages::tool_stalled));
  }
  if (result.signal && result.signal->fault == run::Fault::killed) {
    throw Failure("killed", messages::tool_trouble(parts.toolchain->tool.string(), result.signal->meaning));
  }
  // What a stopped compiler says last, such as a plea to report a bug, would only mislead.
  if (auto limit = limit_reached(result, options)) return {.limit = std::move(limit)};
  return {.succeeded = result.succeeded(), .messages = result.errors + result.output};
}

bool blames_source(std::string_view messages) {
  // Go spells the system's reasons in lower case.
  if (contains_any(
          lowercase(messages),
          {"no space left on device", "disk quota exceeded", "read-only file system", "input/output error",
           "cannot allocate memory", "too many open files", "resource temporarily unavailable",
           "internal compiler error", "signal terminated program", "cannot execute", "cannot find -l",
           "error while writing", ": could not import "})) {
    return false;
  }
  return contains_any(messages, {copy_stem, prelude_name, "undefined reference", "relocation truncated",
                                 "main is undeclared"});
}

}  // namespace banrye::judge
