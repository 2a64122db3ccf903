#include "judge/program.hpp"

#include "core/error.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "judge/commands.hpp"
#include "judge/messages.hpp"
#include "judge/reports.hpp"
#include "judge/versions.hpp"
#include "judge/warm/runtimes.hpp"
#include "run/process.hpp"
#include "run/system.hpp"

namespace banrye::judge {
namespace {

// Sanitizers slow a program down, pad its memory and its frames, and take a while to write a report.
AppliedLimits with_room_for_sanitizers(AppliedLimits limits) {
  limits.seconds = limits.seconds * 5 + 2;
  limits.megabytes = limits.megabytes * 4 + 256;
  limits.stack_megabytes *= 2;
  return limits;
}

// One run that is asked for.
struct Order {
  const Program::Parts& parts;
  std::string_view input;
  const RunOptions& options;
  AppliedLimits applied;
  run::ProcessLimits limits;
};

Order order_for(const Program::Parts& parts, std::string_view input, const ProblemLimits& limits,
                const RunOptions& options) {
  AppliedLimits applied = limits_for(*parts.language, limits);
  if (parts.sanitized) applied = with_room_for_sanitizers(applied);
  // The JVM runs the program on a thread with a stack of its own making.
  constexpr int launcher_stack_megabytes = 8;
  const int stack = parts.toolchain->java.empty() ? applied.stack_megabytes : launcher_stack_megabytes;
  const double seconds = options.stop_after_seconds.value_or(applied.seconds);
  return {parts,
          input,
          options,
          applied,
          {.cpu_seconds = seconds,
           .wall_seconds = 2 * std::min(seconds, applied.seconds) + 1,
           .memory_bytes = applied.megabytes * run::mebibyte,
           .stack_bytes = stack * run::mebibyte,
           .output_bytes = static_cast<std::int64_t>(applied.output_bytes),
           .error_bytes = static_cast<std::int64_t>(options.error_bytes)}};
}

std::optional<Verdict> verdict_of(const run::Result& result) {
  switch (result.ending) {
    case run::Ending::cpu_limit:
    case run::Ending::wall_limit:
      return Verdict::time_limit;
    case run::Ending::memory_limit:
      return Verdict::memory_limit;
    case run::Ending::output_limit:
    case run::Ending::file_limit:
      return Verdict::output_limit;
    case run::Ending::exited:
    case run::Ending::signalled:
      break;
  }
  return result.succeeded() ? std::nullopt : std::optional(Verdict::runtime_error);
}

// The line in which a runtime says that it could not get as far as the program.
std::optional<std::string_view> start_up_trouble(const run::Result& result) {
  for (const std::string_view text : {std::string_view(result.output), std::string_view(result.errors)}) {
    const std::string_view line = before(text, "\n");
    if (contains_any(
            line, {"Error occurred during initialization of VM", "Could not create the Java Virtual Machine",
                   "Could not find or load main class", "error while loading shared libraries",
                   "Fatal Python error: init", "Shadow memory range", "AddressSanitizer failed to allocate",
                   "ASan runtime does not come first"}))
      return line;
  }
  return std::nullopt;
}

bool died_of(const run::Result& result, run::Fault fault) {
  return result.signal && result.signal->fault == fault;
}

// `ulimit -s` in a shell lowers the hard limit too, and nothing that the shell starts can raise it again.
void throw_if_stack_was_bounded(const run::Result& result, const run::ProcessLimits& limits) {
  const auto largest = run::available_guards().largest_stack_bytes;
  if (largest && *largest < limits.stack_bytes && result.peak_memory_bytes >= *largest) {
    throw Failure("stack-bounded",
                  messages::stack_bounded(*largest / run::mebibyte, limits.stack_bytes / run::mebibyte));
  }
}

void throw_unless_own_fault(const Program::Parts& parts, const run::ProcessLimits& limits,
                            const run::Result& result) {
  const std::filesystem::path& folder = parts.folder.path();
  if (died_of(result, run::Fault::killed)) {
    throw Failure("killed", messages::killed_from_outside);
  }
  if (const auto line = start_up_trouble(result)) {
    throw Failure("cannot-start", messages::tool_trouble(parts.language->name, printable(*line)));
  }
  if (died_of(result, run::Fault::bad_memory_access) || contains(result.errors, "has overflowed its stack")) {
    throw_if_stack_was_bounded(result, limits);
  }
  if (may_be_too_old(*parts.language, *parts.toolchain, result.errors)) {
    refuse_as_too_old(*parts.language, *parts.toolchain, parts.with_user_path(result.errors));
  }
  if (!run::is_file(folder / parts.file_name))
    throw Failure("files-removed", messages::files_removed(printable(folder.string())));
  std::error_code unknown;
  const auto space = std::filesystem::space(folder, unknown);
  if (!unknown && space.capacity > 0 && space.available == 0) {
    throw Failure("cannot-write", messages::disk_full(printable(folder.parent_path().string())));
  }
}

Crash crash_of(const Program::Parts& parts, const run::Result& result) {
  const LanguageFamily family = parts.language->family;
  // C and C++ report only on their way to abort(); at any other end, such text is the program's own.
  if (died_of(result, run::Fault::aborted) || !has_sanitizers(*parts.language)) {
    if (auto crash = read_crash(result.errors, family)) return *crash;
  }
  if (result.signal) {
    return {result.signal->name, messages::with_detail(result.signal->meaning, result.signal->name), 0,
            !died_of(result, run::Fault::aborted)};
  }
  const int code = result.exit_code.value_or(0);
  return {"exit-" + std::to_string(code), messages::exit_code(code)};
}

// The stack may be as large as the memory limit, so endless recursion passes that limit just before it
// crashes.
bool overflowed_its_stack(const Program::Parts& parts, const run::Result& result) {
  const auto crash = read_crash(result.errors, parts.language->family);
  return died_of(result, run::Fault::bad_memory_access) || (crash && is_stack_overflow(*crash));
}

void read_proof(RunResult& result) {
  constexpr std::string_view proved = "\nendless loop at line ";
  const std::size_t mark = result.errors.rfind(proved);
  if (mark == std::string::npos) return;
  result.failure = Verdict::time_limit;
  result.crash = {std::string(endless_loop_kind), messages::endless_loop,
                  leading_number(result.errors.substr(mark + proved.size()))};
  result.errors.erase(mark);
}

RunResult result_of(const Order& order, run::Result ended) {
  const Program::Parts& parts = order.parts;
  constexpr int signal_base = 128;
  RunResult result{
      .failure = verdict_of(ended),
      .errors = parts.with_user_path(ended.errors),
      .exit_code = ended.signal ? signal_base + ended.signal->number : ended.exit_code.value_or(0),
      .cpu_seconds = ended.cpu_seconds,
      .peak_bytes = ended.peak_memory_bytes,
      .limits = order.applied};
  if (!result.failure) result.crash = read_thread_crash(ended.errors, parts.language->family);
  if (parts.sanitized) result.crash = read_sanitizer_report(ended.errors);
  if (result.failure == Verdict::memory_limit && overflowed_its_stack(parts, ended))
    result.failure = Verdict::runtime_error;
  if (result.failure == Verdict::runtime_error) {
    throw_unless_own_fault(parts, order.limits, ended);
    if (!result.crash) result.crash = crash_of(parts, ended);
    if (is_out_of_memory(*result.crash)) {
      result.failure = Verdict::memory_limit;
      result.crash.reset();
    }
  }
  if (order.options.proves_loops && !result.failure) read_proof(result);
  result.output = std::move(ended.output);
  return result;
}

// In a worker thread, that leaves only a crash behind.
bool ran_out_of_memory(const RunResult& result) {
  return result.failure == Verdict::memory_limit || (result.crash && is_out_of_memory(*result.crash));
}

RunResult run_fresh(const Order& order, Words arguments) {
  const RunOptions& options = order.options;
  const run::ScratchDir scratch;
  for (const ScratchFile& file : options.files) run::write_file(scratch.path() / file.name, file.content);
  if (options.proves_loops) arguments.insert(arguments.end() - 1, {"-c", warm::script("prove_endless.py")});
  arguments.insert(arguments.end(), options.arguments.begin(), options.arguments.end());
  run::Command command = command_to_run(order.parts, scratch.path(), std::move(arguments), order.limits);
  command.environment.insert(command.environment.end(), options.environment.begin(),
                             options.environment.end());
  command.alone = options.alone;
  return result_of(order, run::execute(command, order.input));
}

}  // namespace

const Language& Program::language() const { return *parts_->language; }

RunResult Program::run(std::string_view input, const ProblemLimits& limits, const RunOptions& options) const {
  const Order order = order_for(*parts_, input, limits, options);
  const Words tight = run_command(*parts_, order.applied, Heap::tight);
  RunResult result = run_fresh(order, tight);
  if (!ran_out_of_memory(result) || result.peak_bytes > order.limits.memory_bytes) return result;
  // The heap was full, but the limit was not reached.
  const Words roomy = run_command(*parts_, order.applied, Heap::roomy);
  return roomy == tight ? result : run_fresh(order, roomy);
}

RunResult Program::probe(std::string_view input, const ProblemLimits& limits,
                         const RunOptions& options) const {
  const Order order = order_for(*parts_, input, limits, options);
  if (auto ended = parts_->warm->run_program(*parts_, order.applied, order.limits, input, options)) {
    RunResult result = result_of(order, *std::move(ended));
    result.warm = true;
    if (!ran_out_of_memory(result)) return result;
  }
  return run(input, limits, options);
}

}  // namespace banrye::judge
