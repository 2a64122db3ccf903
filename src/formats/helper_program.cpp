#include "formats/helper_program.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "formats/messages.hpp"
#include "formats/outside_problem.hpp"
#include "run/platform.hpp"

namespace banrye::formats {
namespace {

namespace fs = std::filesystem;

judge::BuildOptions options_for(const fs::path& source) {
  const auto testlib = find_testlib(source);
  return testlib ? judge::BuildOptions{.include_dirs = {*testlib}} : judge::BuildOptions{};
}

// A reference is often a brute force, and its speed is not on trial.
judge::ProblemLimits generous(const judge::ProblemLimits& limits) {
  return {.seconds = std::max(20.0, 10 * limits.seconds),
          .megabytes = std::max(2048, limits.megabytes),
          .no_extra_time = true,
          .time_scale = std::max(1.0, limits.time_scale),
          .output_bytes = 256 << 20};
}

// From "fatal error: NAME: No such file" of GCC, or "fatal error: 'NAME' file not found" of Clang.
std::string_view missing_header(std::string_view compiler_messages) {
  const std::string_view error = after(compiler_messages, "fatal error: ");
  return error.starts_with('\'') ? before(error.substr(1), "'") : before(error, ":");
}

judge::Program built(const ProgramFiles& files, const Message& role, const judge::BuildOptions& options) {
  const Text name = role(files.main.string());
  constexpr std::size_t longest_message = 2000;
  judge::SourceFile source = judge::read_source(files.main, files.language);
  source.keeps_file_paths = &role == &messages::checker;
  for (const fs::path& other : files.others)
    source.text += "\n#include \"" + other.filename().string() + "\"\n";
  judge::Build build = judge::build(source, options);
  if (build.program) return *std::move(build.program);
  const std::string& said = build.messages;
  const std::string_view header = missing_header(said);
  if (header == "testlib.h") throw Failure("missing-testlib", messages::needs_testlib(name));
  if (header.starts_with("boost/")) throw Failure("missing-boost", messages::needs_boost(name));
  build.notes.insert(build.notes.begin(), clipped(trimmed(said), longest_message));
  throw Failure("helper-failed", messages::does_not_compile(name, joined(build.notes, "\n")));
}

Text cause_of(const judge::RunResult& result) {
  if (result.failure == judge::Verdict::time_limit)
    return messages::ran_too_long(with_decimals(result.limits.seconds, 0));
  if (result.crash) return judge::describe(*result.crash);
  return result.failure ? judge::name_of(*result.failure) : messages::unexpected_status(result.exit_code);
}

}  // namespace

HelperProgram::HelperProgram(const ProgramFiles& files, const Message& role,
                             const judge::ProblemLimits& problem_limits)
    : path_(files.main),
      name_(role(path_.string())),
      options_(options_for(path_)),
      limits_(generous(problem_limits)),
      program_(built(files, role, options_)) {}

judge::RunResult HelperProgram::run(std::string_view input, const judge::RunOptions& options) const {
  return program_.run(input, limits_, options);
}

std::string HelperProgram::output(std::string_view input, const Text& where,
                                  const judge::RunOptions& options) const {
  judge::RunResult result = run(input, options);
  if (result.failure) fail(result, where);
  return std::move(result.output);
}

void HelperProgram::fail(const judge::RunResult& result, const Text& where) const {
  throw HelperFailure(
      messages::crashed(name_, where, cause_of(result), chosen_status(result) ? last_words(result) : ""));
}

std::string HelperProgram::command() const {
  const judge::Language& language = program_.language();
  const std::string file = run::shell_path(path_);
  const std::string program(run::default_program);
  std::string tool(words_of(language.commands).front());
  switch (language.family) {
    case judge::LanguageFamily::python:
    case judge::LanguageFamily::javascript:
      return tool + " " + file;
    case judge::LanguageFamily::java:
      return "java " + file;
    case judge::LanguageFamily::go:
      return "go run " + file;
    case judge::LanguageFamily::kotlin:
      return tool + " " + file + " -include-runtime -d a.jar && java -jar a.jar";
    case judge::LanguageFamily::rust:
      return tool + " --edition 2021 -O " + file + " -o " + program + " && " + program;
    case judge::LanguageFamily::c:
    case judge::LanguageFamily::cpp:
      break;
  }
  for (const fs::path& folder : options_.include_dirs) tool += " -I" + run::shell_word(folder.string());
  return tool + " -O2 " + file + " -lm && " + program;
}

std::optional<int> chosen_status(const judge::RunResult& result) {
  const bool chose = !result.failure || (result.crash && result.crash->kind.starts_with("exit-"));
  return chose ? std::optional(result.exit_code) : std::nullopt;
}

std::string last_words(const judge::RunResult& result) {
  const auto lines = lines_of(trimmed(result.errors));
  return lines.empty() ? "" : " (" + clipped(trimmed(lines.back()), 200) + ")";
}

}  // namespace banrye::formats
