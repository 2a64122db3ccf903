#include "run/linux/result.hpp"

#include <sys/wait.h>

#include <csignal>

#include "run/linux/io.hpp"
#include "run/linux/signals.hpp"
#include "run/messages.hpp"
#include "run/system.hpp"

namespace banrye::run {

namespace {

using launcher::LaunchReport;
using launcher::LaunchStatus;

Text name_of(const Command& command) { return shown(command.arguments.front()); }

Failure start_failure(const Command& command, const Text& reason) {
  return {"cannot-start", messages::cannot_start(name_of(command), reason)};
}

void throw_unless_it_ran(const Command& command, const LaunchReport& report) {
  switch (report.outcome) {
    case LaunchStatus::cannot_execute:
      throw start_failure(command, reason_for(report.error_number));
    case LaunchStatus::cannot_enter_folder:
      throw start_failure(command,
                          messages::cannot_enter(shown(command.folder), reason_for(report.error_number)));
    case LaunchStatus::cannot_confine:
      throw start_failure(command, messages::cannot_confine(reason_for(report.error_number)));
    case LaunchStatus::starved:
      throw Failure("machine-too-busy",
                    messages::machine_too_busy(name_of(command), with_decimals(report.wall_seconds, 0),
                                               with_decimals(report.cpu_seconds, 2)));
    default:
      return;
  }
}

Ending ending_of(const LaunchReport& report, const ProcessLimits& limits, bool too_much_output) {
  if (too_much_output) return Ending::output_limit;
  if (report.peak_memory_bytes > limits.memory_bytes) return Ending::memory_limit;
  if (report.cpu_seconds > limits.cpu_seconds) return Ending::cpu_limit;
  if (report.outcome == LaunchStatus::out_of_wall_time) return Ending::wall_limit;
  if (WIFEXITED(report.wait_status)) return Ending::exited;
  return WTERMSIG(report.wait_status) == SIGXFSZ ? Ending::file_limit : Ending::signalled;
}

}  // namespace

std::filesystem::path program_of(const Command& command) {
  const std::string& name = command.arguments.at(0);
  if (name.find('/') != std::string::npos) return name;
  if (std::optional<std::filesystem::path> found = find_executable(name)) return *std::move(found);
  throw start_failure(command, messages::not_on_path);
}

Result result_of(const Command& command, const std::optional<LaunchReport>& report, Printed printed) {
  if (!report) throw Failure("run-lost", messages::supervision_lost(name_of(command)));
  throw_unless_it_ran(command, *report);
  Result result{.ending = ending_of(*report, command.limits, printed.output.is_cut()),
                .cpu_seconds = report->cpu_seconds,
                .peak_memory_bytes = report->peak_memory_bytes,
                .output = std::move(printed.output).text(),
                .errors = std::move(printed.errors).text()};
  if (WIFEXITED(report->wait_status)) {
    result.exit_code = WEXITSTATUS(report->wait_status);
  } else if (report->outcome == LaunchStatus::finished || WTERMSIG(report->wait_status) != SIGKILL) {
    result.signal = describe_signal(WTERMSIG(report->wait_status));
  }
  return result;
}

}  // namespace banrye::run
