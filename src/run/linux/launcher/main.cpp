// The launcher: see protocol.hpp. It starts in a session of its own with every signal blocked, so that it is
// still there to clean up after whatever ends banrye.
#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "run/linux/launcher/protocol.hpp"
#include "run/linux/launcher/supervise.hpp"

int main(int count, char** words) {
  using namespace banrye::run::launcher;
  constexpr int fixed_words = 3;

  LaunchRequest request;
  if (::read(control_socket, &request, sizeof request) != sizeof request) return 1;
  if (count <= fixed_words + request.writable_folder_count) return 1;
  ::closefrom((request.is_resident ? reply_pipe : control_socket) + 1);
  ::fcntl(control_socket, F_SETFD, FD_CLOEXEC);
  ::prctl(PR_SET_NAME, words[0]);
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);

  char** const arguments = words + fixed_words + request.writable_folder_count;
  const LaunchReport report = supervise({.request = request,
                                         .program = words[1],
                                         .folder = words[2],
                                         .writable_folders = {words + fixed_words, arguments},
                                         .arguments = arguments});
  return ::write(control_socket, &report, sizeof report) == sizeof report ? 0 : 1;
}
