#include "run/resident.hpp"

#include <array>

#include "run/linux/io.hpp"
#include "run/linux/launch.hpp"
#include "run/system.hpp"
#include "run/turn.hpp"

namespace banrye::run {

struct Resident::State {
  Command command;
  Descriptor input = memory_file();
  // The program's standard input, whose position is shared with it.
  Descriptor input_reader = reader_of(input);
  Descriptor requests;
  Descriptor replies;
  std::optional<Launch> launch;
  bool is_ready = false;

  bool replace_input(std::string_view bytes) const {
    return ::ftruncate(input.get(), 0) == 0 && ::lseek(input.get(), 0, SEEK_SET) == 0 &&
           write_all(input.get(), bytes) == 0 && ::lseek(input_reader.get(), 0, SEEK_SET) == 0;
  }

  Job await_reply() {
    Printed printed(command.limits);
    std::array<char, 256> line{};
    const bool has_replied = launch->collect(printed, replies.get());
    const ssize_t length = has_replied ? ::read(replies.get(), line.data(), line.size()) : 0;
    if (length > 0) {
      launch->end_lap();
    } else {
      launch->stop();
    }
    const std::optional<launcher::LaunchReport> report = launch->report();
    Job job{result_of(command, report, std::move(printed))};
    if (report && report->outcome == launcher::LaunchStatus::lap_ended && job.result.succeeded()) {
      job.reply.emplace(line.data(), length - 1);
      is_ready = report->processes == 1;
    }
    return job;
  }
};

Resident::Resident(Command command) : state_(std::make_unique<State>()) {
  for (const int descriptor : {launcher::request_pipe, launcher::reply_pipe})
    command.arguments.push_back("/proc/self/fd/" + std::to_string(descriptor));
  state_->command = std::move(command);
  const Turn turn(false);
  Pipe requests = new_pipe();
  Pipe replies = new_pipe();
  state_->launch.emplace(state_->command, state_->input_reader, &requests.reader, &replies.writer);
  state_->requests = std::move(requests.writer);
  state_->replies = std::move(replies.reader);
  state_->await_reply();
}

Resident::~Resident() = default;

bool Resident::is_ready() const { return state_->is_ready; }

Resident::Job Resident::serve(std::string_view request, std::string_view input, const ProcessLimits& limits) {
  throw_if_interrupted();
  const Turn turn(false);
  if (!std::exchange(state_->is_ready, false) || !state_->replace_input(input)) return {};
  const std::int64_t memory_bytes = state_->command.limits.memory_bytes;
  state_->command.limits = limits;
  state_->command.limits.memory_bytes = memory_bytes;
  state_->launch->begin_lap(limits);
  // If the program has gone, the launcher's report says so.
  write_all(state_->requests.get(), request);
  return state_->await_reply();
}

}  // namespace banrye::run
