#include "judge/toolchain.hpp"

#include <map>
#include <mutex>
#include <optional>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "judge/cache.hpp"
#include "judge/messages.hpp"
#include "run/platform.hpp"
#include "run/process.hpp"
#include "run/system.hpp"

namespace banrye::judge {
namespace {

namespace fs = std::filesystem;

// All that the tool prints, in the user's own environment; nothing if it fails.
std::optional<std::string> ask(const fs::path& tool, std::vector<std::string> arguments) {
  constexpr double patience = 60;
  arguments.insert(arguments.begin(), tool.string());
  const run::Result result = run::execute({.arguments = std::move(arguments),
                                           .environment = run::inherited_environment(),
                                           .limits = {.cpu_seconds = patience}});
  if (!result.succeeded()) return std::nullopt;
  return result.output + "\n" + result.errors;
}

// Such as "1.19.8" from "go1.19.8 linux".
std::string version_in(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
  return std::string(text.substr(0, text.find_first_not_of("0123456789.")));
}

// From an answer that has a path on its first line and the version after it.
std::optional<Toolchain> located(const std::optional<std::string>& answer, std::string_view below = {}) {
  if (!answer) return std::nullopt;
  const fs::path home = before(*answer, "\n");
  return Toolchain{.tool = below.empty() ? home : run::executable_named(home / below),
                   .version = version_in(after(*answer, "\n"))};
}

std::optional<Toolchain> probe_java(const fs::path& tool) {
  const auto answer = ask(tool, {"-J-XshowSettings:properties", "-J-XX:TieredStopAtLevel=1", "-version"});
  if (!answer) return std::nullopt;
  fs::path home = before(after(*answer, " java.home = "), "\n");
  if (home.filename() == "jre") home = home.parent_path();  // Java 8
  return Toolchain{.tool = run::executable_named(home / "bin/javac"),
                   .version = version_in(after(*answer, " java.version = "))};
}

std::optional<Toolchain> probe(const fs::path& tool, LanguageFamily family) {
  const auto in_place = [&](const std::optional<std::string>& answer, std::string_view mark) {
    return answer ? located(tool.string() + "\n" + std::string(after(*answer, mark))) : std::nullopt;
  };
  switch (family) {
    case LanguageFamily::c:
    case LanguageFamily::cpp:
      return in_place(ask(tool, {"-dumpfullversion", "-dumpversion"}), "");
    case LanguageFamily::java:
      return probe_java(tool);
    case LanguageFamily::kotlin:
      return in_place(ask(tool, {"-J-XX:TieredStopAtLevel=1", "-version"}), "kotlinc");
    case LanguageFamily::python:
      return located(ask(tool, {"-I", "-S", "-c", "import sys; print(sys.executable); print(sys.version)"}));
    case LanguageFamily::javascript:
      return located(ask(tool, {"-p", "process.execPath + '\\n' + process.version"}));
    case LanguageFamily::rust:
      if (const auto root = ask(tool, {"--print", "sysroot"})) {
        return located(std::string(before(*root, "\n")) + "\n" + ask(tool, {"-V"}).value_or(""), "bin/rustc");
      }
      return std::nullopt;
    case LanguageFamily::go:
      return located(ask(tool, {"env", "GOROOT", "GOVERSION"}), "bin/go");
  }
  return std::nullopt;
}

std::string identity_of(const fs::path& tool) {
  std::error_code ignored;
  return fs::canonical(tool, ignored).string() + " " + std::to_string(fs::file_size(tool, ignored)) + " " +
         std::to_string(fs::last_write_time(tool, ignored).time_since_epoch().count());
}

// A tool that is no shim always gives the same answer, so that is kept in the cache.
std::optional<Toolchain> resolve(const fs::path& found, LanguageFamily family) {
  const Cache cache = Cache::standard();
  const std::string key = Cache::key_of({"toolchain", found.string(), identity_of(found)});
  if (const auto kept = cache.load(key); kept && kept->size() == 2 && run::find_executable(kept->front())) {
    return Toolchain{.tool = kept->front(), .version = kept->back()};
  }
  std::optional<Toolchain> toolchain = probe(found, family);
  if (!toolchain || !toolchain->tool.is_absolute() || !run::find_executable(toolchain->tool.string())) {
    return std::nullopt;
  }
  if (identity_of(toolchain->tool) == identity_of(found)) {
    cache.store(key, {toolchain->tool.string(), toolchain->version});
  }
  return toolchain;
}

std::optional<Toolchain> discover(const Language& language) {
  for (const std::string_view command : words_of(language.commands)) {
    const auto found = run::find_executable(command);
    std::optional<Toolchain> toolchain = found ? resolve(*found, language.family) : std::nullopt;
    if (!toolchain) continue;
    toolchain->identity = identity_of(toolchain->tool) + " " + toolchain->version;
    if (language.family == LanguageFamily::java)
      toolchain->java = run::executable_named(toolchain->tool.parent_path() / "java");
    if (language.family == LanguageFamily::kotlin) {
      const Toolchain* jdk = find_toolchain(language_named("java"));
      toolchain->java = jdk != nullptr ? jdk->java : run::find_executable("java").value_or("java");
    }
    return toolchain;
  }
  return std::nullopt;
}

}  // namespace

const Toolchain* find_toolchain(const Language& language) {
  // Recursive, because Kotlin asks for Java.
  static std::recursive_mutex mutex;
  static std::map<std::string_view, std::optional<Toolchain>> known;
  const std::lock_guard lock(mutex);
  if (!known.contains(language.id)) known.emplace(language.id, discover(language));
  const std::optional<Toolchain>& toolchain = known.at(language.id);
  return toolchain ? &*toolchain : nullptr;
}

const Toolchain& toolchain_for(const Language& language) {
  if (const Toolchain* toolchain = find_toolchain(language)) return *toolchain;
  throw Failure("missing-compiler", messages::missing_compiler(language.name, before(language.commands, " "),
                                                               how_to_install(language)));
}

}  // namespace banrye::judge
