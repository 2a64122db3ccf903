// The environment and what follows from it: the search for programs, banrye's folders and the count of cores.
#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "run/files.hpp"
#include "run/messages.hpp"
#include "run/system.hpp"

namespace banrye::run {
namespace {

std::optional<std::filesystem::path> as_executable(const std::filesystem::path& file) {
  if (::access(file.c_str(), X_OK) != 0 || !is_file(file)) return std::nullopt;
  std::error_code error;
  std::filesystem::path absolute = std::filesystem::absolute(file, error);
  if (error) return std::nullopt;
  return absolute;
}

// A relative path in one of these variables is to be ignored, says the XDG specification.
std::optional<std::filesystem::path> folder_in(std::string_view variable) {
  const std::optional<std::string> value = environment_variable(variable);
  if (!value || !value->starts_with('/')) return std::nullopt;
  return *value;
}

std::filesystem::path own_folder(std::string_view variable, std::string_view place_in_home) {
  if (const auto chosen = folder_in(variable)) return *chosen / "banrye";
  if (const auto home = folder_in("HOME")) return *home / place_in_home / "banrye";
  throw Failure("no-home", messages::no_home(variable));
}

}  // namespace

std::filesystem::path cache_dir() { return own_folder("XDG_CACHE_HOME", ".cache"); }

std::filesystem::path state_dir() { return own_folder("XDG_STATE_HOME", ".local/state"); }

std::optional<std::string> environment_variable(std::string_view name) {
  const char* value = std::getenv(std::string(name).c_str());
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::vector<std::string> inherited_environment() {
  std::vector<std::string> entries;
  for (char** entry = environ; entry != nullptr && *entry != nullptr; ++entry) entries.emplace_back(*entry);
  return entries;
}

std::optional<std::filesystem::path> find_executable(std::string_view name) {
  if (name.find('/') != std::string_view::npos) return as_executable(name);
  const std::string folders = environment_variable("PATH").value_or("/usr/local/bin:/usr/bin:/bin");
  for (const std::filesystem::path folder : split(folders, ':')) {
    // An empty entry would mean the current folder, where a learner's own file may be called `java`.
    if (auto found = folder.empty() ? std::nullopt : as_executable(folder / name)) return found;
  }
  return std::nullopt;
}

void make_executable(const std::filesystem::path& file) { ::chmod(file.c_str(), S_IRWXU); }

int usable_cores() {
  cpu_set_t cores;
  if (::sched_getaffinity(0, sizeof cores, &cores) == 0) return std::max(1, CPU_COUNT(&cores));
  return static_cast<int>(std::max(1L, ::sysconf(_SC_NPROCESSORS_ONLN)));
}

}  // namespace banrye::run
