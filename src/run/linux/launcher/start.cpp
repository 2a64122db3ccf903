#include "run/linux/launcher/start.hpp"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstddef>

#include "run/linux/launcher/landlock.hpp"

namespace banrye::run::launcher {
namespace {

void set_limit(int resource, std::int64_t value) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  // The hard limit stays, so that a program may ask for a larger stack, as it may on a judge.
  limit.rlim_cur = std::min(static_cast<rlim_t>(value), limit.rlim_max);
  ::setrlimit(resource, &limit);
}

void set_limits(const LaunchRequest& request) {
  set_limit(RLIMIT_STACK, request.stack_bytes);
  set_limit(RLIMIT_FSIZE, request.file_bytes);
  // A crash reporter that takes dumps through a pipe ignores a limit of 0, but 1 turns both kinds off.
  set_limit(RLIMIT_CORE, 1);
  // The launcher enforces CPU time itself. This is for processes that outlive a launcher that was killed.
  set_limit(RLIMIT_CPU, static_cast<std::int64_t>(std::min(request.lap.cpu_seconds, 1e9)) + 3);
}

// A program that was just written is busy while a process that another thread is starting holds it open.
void execute_when_free(const Invocation& invocation) {
  for (int attempt = 0; attempt < 200; ++attempt) {
    ::execve(invocation.program, invocation.arguments, environ);
    if (errno != ETXTBSY) return;
    ::usleep(5000);
  }
}

// The child shares the launcher's memory until it executes the program, and leaves the cause here if it
// cannot.
struct Handover {
  const Invocation& invocation;
  const Descriptor& rules;
  Start failed;
};

int become_program(void* argument) {
  Handover& handover = *static_cast<Handover*>(argument);
  ::setpgid(0, 0);
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  set_limits(handover.invocation.request);
  // Where huge pages are always on, touching a large array here and there would make all of it resident.
  ::prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  if (handover.rules && !enforce(handover.rules)) {
    handover.failed.failure = LaunchStatus::cannot_confine;
  } else {
    execute_when_free(handover.invocation);
  }
  handover.failed.error_number = errno;
  return 1;
}

Start spawn(const Invocation& invocation, const Descriptor& rules) {
  Handover handover{invocation, rules};
  alignas(16) std::array<std::byte, 32 * 1024> stack;
  const pid_t child =
      ::clone(become_program, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &handover);
  if (child < 0) return {.error_number = errno};
  if (handover.failed.error_number == 0) return {.program = child};
  ::waitpid(child, nullptr, 0);
  return handover.failed;
}

}  // namespace

Start start(const Invocation& invocation) {
  const int version = invocation.request.confine_writes ? landlock_version() : 0;
  // The rules come first, since their folders may be relative to banrye's own.
  const Descriptor rules =
      version > 0 ? rules_for_writing(invocation.writable_folders, version) : Descriptor();
  if (version > 0 && !rules) return {.failure = LaunchStatus::cannot_confine, .error_number = errno};
  if (*invocation.folder != '\0' && ::chdir(invocation.folder) != 0) {
    return {.failure = LaunchStatus::cannot_enter_folder, .error_number = errno};
  }
  return spawn(invocation, rules);
}

}  // namespace banrye::run::launcher
