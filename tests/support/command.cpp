#include "support/command.hpp"

#include <algorithm>

#include "run/process.hpp"
#include "run/system.hpp"

namespace banrye::testing {
namespace {

CommandResult run_in(const Sandbox& sandbox, std::vector<std::string> words, std::string_view input,
                     std::vector<std::string> environment) {
  const std::string home = sandbox.path();
  const std::string build = program_path().parent_path();
  std::filesystem::create_directories(home + "/tmp");
  const auto add = [&](const std::string& setting) {
    const std::string name = setting.substr(0, setting.find('=') + 1);
    const auto same = [&](const std::string& other) { return other.starts_with(name); };
    if (std::none_of(environment.begin(), environment.end(), same)) environment.push_back(setting);
  };
  add("LC_ALL=C.UTF-8");
  add("TMPDIR=" + home + "/tmp");
  add("XDG_STATE_HOME=" + home + "/state");
  add("XDG_CACHE_HOME=" + build + "/tests/cache");
  // The system's own tools come first, so that the tests do not depend on a version manager.
  add("PATH=" + build + ":/usr/bin:/bin:" + run::environment_variable("PATH").value_or(""));
  for (const auto& setting : run::inherited_environment()) {
    if (!setting.starts_with("BANRYE_")) add(setting);
  }
  const run::Result result =
      run::execute({.arguments = std::move(words),
                    .folder = sandbox.path(),
                    .environment = std::move(environment),
                    .limits = {.cpu_seconds = 280, .memory_bytes = 8192 * run::mebibyte}},
                   input);
  return {result.exit_code.value_or(128 + (result.signal ? result.signal->number : 9)), result.output,
          result.errors};
}

}  // namespace

CommandResult run_banrye(const Sandbox& sandbox, const std::vector<std::string>& arguments,
                         std::string_view input, const std::vector<std::string>& environment) {
  std::vector<std::string> words{program_path()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return run_in(sandbox, std::move(words), input, environment);
}

CommandResult run_script(const Sandbox& sandbox, const std::string& script) {
  return run_in(sandbox, {"bash", "-c", script}, {}, {});
}

}  // namespace banrye::testing
