// The command lines that build and run a program of each family.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "judge/adapt/adapt.hpp"
#include "judge/program.hpp"
#include "judge/toolchain.hpp"
#include "run/files.hpp"
#include "run/process.hpp"

namespace banrye::judge {

using Words = std::vector<std::string>;

// Names inside the folder where a program is built.
inline constexpr std::string_view prelude_name = "banrye_prelude.h";
inline constexpr std::string_view products_folder = "out";

inline constexpr std::string_view poison_flag = "-ftrivial-auto-var-init=pattern";

// One way to build a source. C and C++ have several, which are tried in turn.
struct Attempt {
  Adapted adapted;
  Words command;
  Words only_after;  // if any: worth trying only if the best failure so far says one of these
  std::string_view standard;
};

std::vector<Attempt> attempts_for(const SourceFile& source, const Toolchain& toolchain,
                                  const BuildOptions& options);

class WarmRuntimes;

struct Program::Parts {
  const Language* language = nullptr;
  const Toolchain* toolchain = nullptr;
  bool sanitized = false;
  run::ScratchDir folder;  // holds the copy and what was built from it, for as long as the program lives
  std::string file_name;
  std::string main_class;
  std::string_view run_flags;
  std::string shown_path;
  std::shared_ptr<WarmRuntimes> warm;

  // Puts the user's path where the text names the copy.
  std::string with_user_path(std::string_view text) const;
};

// A tight heap makes a runtime collect its garbage before the memory limit is reached, but cannot hold all
// that the limit allows. A roomy one can, and leaves it to the limit to stop the program.
enum class Heap { tight, roomy };

// The JVM or the interpreter with its flags; empty for a native program.
Words runtime_command(const Program::Parts& parts, const AppliedLimits& limits, Heap heap = Heap::tight);
Words run_command(const Program::Parts& parts, const AppliedLimits& limits, Heap heap);

// These work in `folder`, have their home and temporary files there, and can write nowhere else.
run::Command command_to_run(const Program::Parts& parts, const std::filesystem::path& folder, Words arguments,
                            const run::ProcessLimits& limits);
run::Command command_to_build(const std::filesystem::path& folder, Words arguments,
                              const run::ProcessLimits& limits);

}  // namespace banrye::judge
