#include "run/linux/launcher/supervise.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <optional>

#include "run/linux/descriptor.hpp"
#include "run/linux/launcher/deadline.hpp"
#include "run/linux/launcher/tree.hpp"

namespace banrye::run::launcher {
namespace {

constexpr int milliseconds_between_looks = 15;

// A program is stopped only this far past its memory limit. Endless recursion on a stack as large as the
// limit then always reaches the end of the stack first, and does not end now one way and now the other.
constexpr std::int64_t memory_slack_bytes = 16 << 20;

// This clock stands still while the machine is suspended.
double now() {
  timespec time{};
  ::clock_gettime(CLOCK_MONOTONIC, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double seconds_in(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

bool an_output_pipe_is_full() {
  std::array<pollfd, 2> pipes{{{STDOUT_FILENO, POLLOUT, 0}, {STDERR_FILENO, POLLOUT, 0}}};
  return ::poll(pipes.data(), pipes.size(), 0) < static_cast<int>(pipes.size());
}

Activity activity_of(const TreeUsage& usage, bool output_was_full) {
  if (usage.working) return Activity::working;
  return output_was_full ? Activity::held_by_us : Activity::idle;
}

class Supervisor {
 public:
  Supervisor(const LaunchRequest& request, pid_t program, const Descriptor& child_signals, double start_time)
      : memory_bytes_(request.memory_bytes),
        program_(program),
        child_signals_(child_signals),
        lap_(request.lap),
        deadline_(request.lap.wall_seconds),
        lap_start_time_(start_time) {}

  LaunchReport run() {
    do {
      report_.outcome = watch();
      report_.wall_seconds = now() - lap_start_time_;
    } while (report_.outcome == LaunchStatus::lap_ended && report_lap_and_await_next());
    end_all_processes();
    rusage usage{};
    ::getrusage(RUSAGE_CHILDREN, &usage);
    note_usage(seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime), std::int64_t{usage.ru_maxrss} * 1024);
    return report_;
  }

 private:
  LaunchStatus watch() {
    for (double last_look = now();;) {
      if (wait_for_news(control_socket))
        return receive_lap() ? LaunchStatus::lap_ended : LaunchStatus::stopped_on_request;
      if (program_has_ended()) return LaunchStatus::finished;
      const double interval = now() - last_look;
      if (interval * 1000 < milliseconds_between_looks) continue;
      last_look += interval;
      if (const std::optional<LaunchStatus> reason = look(interval)) return *reason;
    }
  }

  bool receive_lap() { return ::recv(control_socket, &lap_, sizeof lap_, MSG_WAITALL) == sizeof lap_; }

  bool report_lap_and_await_next() {
    const TreeUsage usage = usage_below(::getpid());
    note_usage(usage.cpu_seconds, usage.resident_bytes);
    LaunchReport lap = report_;
    lap.wait_status = 0;
    lap.processes = usage.processes;
    if (::write(control_socket, &lap, sizeof lap) != sizeof lap || !receive_lap()) return false;
    earlier_cpu_seconds_ = usage.cpu_seconds;
    report_.cpu_seconds = 0;
    report_.peak_memory_bytes = 0;
    deadline_ = Deadline(lap_.wall_seconds);
    lap_start_time_ = now();
    return true;
  }

  // Waits until a child ends or it is time to look again. Returns whether `socket`, if there is one, has
  // something to say or has closed.
  bool wait_for_news(int socket = -1) const {
    std::array<pollfd, 2> sources{{{socket, POLLIN, 0}, {child_signals_.get(), POLLIN, 0}}};
    ::poll(sources.data(), sources.size(), milliseconds_between_looks);
    signalfd_siginfo signal;
    while (::read(child_signals_.get(), &signal, sizeof signal) > 0) continue;
    return sources[0].revents != 0;
  }

  // Reaps orphans, but not the program: until it is reaped, no stranger can get the number of its group.
  bool program_has_ended() const {
    while (true) {
      siginfo_t ended{};
      ::waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
      if (ended.si_pid == 0 || ended.si_pid == program_) return ended.si_pid == program_;
      ::waitpid(ended.si_pid, nullptr, 0);
    }
  }

  std::optional<LaunchStatus> look(double interval) {
    const bool output_was_full = an_output_pipe_is_full();
    const TreeUsage usage = usage_below(::getpid());
    note_usage(usage.cpu_seconds, usage.resident_bytes);
    deadline_.record(activity_of(usage, output_was_full), interval, report_.cpu_seconds);
    if (usage.resident_bytes - memory_slack_bytes > memory_bytes_) return LaunchStatus::out_of_memory;
    if (report_.cpu_seconds > lap_.cpu_seconds) return LaunchStatus::out_of_cpu_time;
    if (deadline_.passed()) return LaunchStatus::out_of_wall_time;
    if (deadline_.hopeless()) return LaunchStatus::starved;
    return std::nullopt;
  }

  void note_usage(double cpu_seconds, std::int64_t resident_bytes) {
    report_.cpu_seconds = std::max(report_.cpu_seconds, cpu_seconds - earlier_cpu_seconds_);
    report_.peak_memory_bytes = std::max(report_.peak_memory_bytes, resident_bytes);
  }

  // Processes that left the group become our children as their parents die, and are killed in their turn.
  void end_all_processes() {
    ::kill(-program_, SIGKILL);
    // A process that is stuck in the kernel, or belongs to another user, must not hold banrye for ever.
    constexpr int most_rounds = 2000;
    for (int round = 0; round < most_rounds && reap_and_see_if_any_remain(); ++round) {
      for (const pid_t child : children_of(::getpid())) {
        ::kill(-child, SIGKILL);
        ::kill(child, SIGKILL);
      }
      wait_for_news();
    }
  }

  bool reap_and_see_if_any_remain() {
    while (true) {
      int status = 0;
      const pid_t ended = ::waitpid(-1, &status, WNOHANG);
      if (ended <= 0) return ended == 0;
      if (ended == program_) report_.wait_status = status;
    }
  }

  std::int64_t memory_bytes_;
  pid_t program_;
  const Descriptor& child_signals_;
  Lap lap_;
  Deadline deadline_;
  double lap_start_time_;
  double earlier_cpu_seconds_ = 0;
  LaunchReport report_{.wait_status = W_EXITCODE(0, SIGKILL)};
};

}  // namespace

LaunchReport supervise(const Invocation& invocation) {
  sigset_t signals;
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGCHLD);
  const Descriptor child_signals(::signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK));
  if (!child_signals) return {.outcome = LaunchStatus::cannot_execute, .error_number = errno};
  const double start_time = now();
  const Start started = start(invocation);
  if (started.program == 0) return {.outcome = started.failure, .error_number = started.error_number};
  return Supervisor(invocation.request, started.program, child_signals, start_time).run();
}

}  // namespace banrye::run::launcher
