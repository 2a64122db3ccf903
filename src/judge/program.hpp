// From a source to the result of running it on one input.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "judge/caveat.hpp"
#include "judge/crash.hpp"
#include "judge/limits.hpp"
#include "judge/source.hpp"
#include "judge/verdict.hpp"

namespace banrye::judge {

struct ScratchFile {
  std::string name;
  std::string_view content;
};

struct RunOptions {
  std::vector<std::string> arguments;
  std::vector<ScratchFile> files;        // put in the folder where the program runs
  std::size_t error_bytes = 64 << 10;    // of more standard error, the first and last halves are kept
  std::vector<std::string> environment;  // "NAME=value", besides the usual
  // The CPU time at which the run is stopped as TLE, in place of the time limit. It may be past the limit.
  std::optional<double> stop_after_seconds;
  bool alone = false;  // banrye runs nothing beside it
  // For Python alone. It ends as TLE, with the loop as its `crash`, once it is proved to be in a loop that it
  // can never leave. Any other end says nothing of the program.
  bool proves_loops = false;
};

struct RunResult {
  std::optional<Verdict> failure;  // TLE, MLE, OLE or RE; without one, `output` decides
  std::string output;
  std::string errors;
  int exit_code = 0;  // 128 + n after signal n
  double cpu_seconds = 0;
  std::int64_t peak_bytes = 0;
  AppliedLimits limits;
  // Set for every RE. On a run that ended well it is a sanitizer's finding or a worker thread's exception. A
  // Tester sets it for a TLE that is an endless loop.
  std::optional<Crash> crash;
  // It ran in a runtime that was started earlier, so its time and memory are rough and leave out start-up.
  bool warm = false;
};

// A built program. Copies are cheap, and any number of threads may run it at once.
class Program {
 public:
  struct Parts;
  explicit Program(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

  const Language& language() const;
  // Throws Failure for trouble that is not the program's. A sanitizer build gets more time and memory;
  // its frames are larger, so its "stack-overflow" means nothing where the ordinary build passed.
  RunResult run(std::string_view input, const ProblemLimits& limits, const RunOptions& options = {}) const;
  // The same for many runs on small inputs. Java and Python run in a warm runtime, which all programs of the
  // language share; whatever that cannot do as a fresh process would is run in one.
  RunResult probe(std::string_view input, const ProblemLimits& limits, const RunOptions& options = {}) const;

 private:
  std::shared_ptr<const Parts> parts_;
};

struct BuildOptions {
  std::vector<std::filesystem::path> include_dirs;
  bool sanitize = false;  // only where has_sanitizers(language)
  // For a copy whose time is not judged: built as quickly and as leniently as can be.
  bool rough = false;
  double compiler_seconds = 120;
  int compiler_megabytes = 2048;
  std::vector<std::string> flags;  // for the compiler, after its usual ones: "-O0", "-g", "-DNAME"
};

struct Build {
  std::optional<Program> program;  // without one, the verdict is CE
  std::string messages;            // the compiler's, naming the user's file and lines; not made printable
  std::vector<Text> notes;         // what was adapted; for a CE, also what else is known of the cause
  std::vector<Caveat> caveats;
  std::string_view standard;  // for C++, the flag of the one under which it was compiled
  bool cached = false;
};

// Throws Failure for a missing compiler, a full disk and the like.
Build build(const SourceFile& source, const BuildOptions& options = {});

// The same Python source as PyPy would run it, if it is CPython's now and PyPy is installed.
std::optional<SourceFile> under_pypy(const SourceFile& source);

}  // namespace banrye::judge
