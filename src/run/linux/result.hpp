// From a launcher's report to a Result.
#pragma once

#include <filesystem>
#include <optional>

#include "run/capture.hpp"
#include "run/linux/launcher/protocol.hpp"
#include "run/process.hpp"

namespace banrye::run {

// What a program prints, as far as its limits let it be kept.
struct Printed {
  explicit Printed(const ProcessLimits& limits)
      : output(limits.output_bytes, 0),
        errors(limits.error_bytes / 2, limits.error_bytes - limits.error_bytes / 2) {}

  Capture output;
  Capture errors;
};

// Throws Failure if the command's program is not on PATH.
std::filesystem::path program_of(const Command& command);

// Throws Failure if there is no report, or if it says that the program did not get to run.
Result result_of(const Command& command, const std::optional<launcher::LaunchReport>& report,
                 Printed printed);

}  // namespace banrye::run
