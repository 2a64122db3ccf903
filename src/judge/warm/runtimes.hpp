// Runtimes that are started once for many small runs: a JVM (java/) and a fork server (fork_server.py).
//
// A request is a line with its size in bytes, and then fields that each end with a zero byte:
//   PROGRAM MAIN ARGUMENT_COUNT ARGUMENT... NAME=VALUE...
// PROGRAM is a script or a folder of classes; where it is empty, the JVM runs javac. MAIN is the main class,
// or for Python nothing or the text of prove_endless.py. The reply is the exit code, with " last" after it if
// the runtime cannot be used again, or else "declined".
#pragma once

#include <filesystem>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>

#include "judge/commands.hpp"
#include "run/process.hpp"

namespace banrye::judge {

namespace warm {
// One of this folder's Python files, which banrye carries inside itself.
std::string script(std::string_view name);
}  // namespace warm

// Any number of threads may use it at once. Its runtimes end when the last program that holds it has gone.
class WarmRuntimes {
 public:
  static std::shared_ptr<WarmRuntimes> shared();
  WarmRuntimes();
  ~WarmRuntimes();

  // Both give nothing where only a fresh process can tell the result.
  std::optional<run::Result> run_program(const Program::Parts& parts, const AppliedLimits& applied,
                                         const run::ProcessLimits& limits, std::string_view input,
                                         const RunOptions& options);
  // Does what the javac command would do in its folder.
  std::optional<run::Result> run_javac(const Program::Parts& parts, const run::Command& javac);

 private:
  struct Runtime;
  std::unique_ptr<Runtime> take(const Program::Parts& parts, const Words& arguments,
                                const run::ProcessLimits& limits);
  void give_back(std::unique_ptr<Runtime> runtime);
  std::optional<std::filesystem::path> jvm_server(const Program::Parts& parts);

  std::timed_mutex javac_mutex_;
  std::mutex server_mutex_;
  bool tried_jvm_server_ = false;
  std::optional<run::ScratchDir> jvm_server_;
  std::mutex mutex_;
  std::list<std::unique_ptr<Runtime>> idle_;
  std::set<Words> do_not_start_;
  std::map<std::filesystem::path, int> wasted_runs_;  // by the program's folder
};

}  // namespace banrye::judge
