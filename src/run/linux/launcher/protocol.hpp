// What banrye and its launcher say to each other.
//
// The launcher starts one program, watches it, ends all that it started, and reports. It is given the
// program's environment and standard streams as its own, a socket with a LaunchRequest waiting in it, and the
// arguments
//   NAME PROGRAM FOLDER WRITABLE_FOLDER... ARGUMENT...
// When the socket closes, because banrye wants the run to stop or has died, the launcher ends the run.
//
// A resident program also inherits two pipes, and its life is divided into laps, of which the first begins at
// once. Any Lap on the socket ends the present one, which is then reported; the next Lap begins another.
#pragma once

#include <cstdint>

namespace banrye::run::launcher {

inline constexpr int control_socket = 3;
inline constexpr int request_pipe = 4;
inline constexpr int reply_pipe = 5;

struct Lap {
  double cpu_seconds = 0;
  double wall_seconds = 0;
};

struct LaunchRequest {
  Lap lap;
  std::int64_t memory_bytes = 0;
  std::int64_t stack_bytes = 0;
  std::int64_t file_bytes = 0;
  int writable_folder_count = 0;
  bool confine_writes = false;
  bool is_resident = false;
};

enum class LaunchStatus {
  finished,
  lap_ended,
  stopped_on_request,
  out_of_cpu_time,
  out_of_wall_time,
  out_of_memory,
  starved,
  cannot_enter_folder,
  cannot_confine,
  cannot_execute,
};

struct LaunchReport {
  LaunchStatus outcome = LaunchStatus::finished;
  int error_number = 0;  // why the program did not start
  int wait_status = 0;
  int processes = 0;  // alive at the end of a lap
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::int64_t peak_memory_bytes = 0;
};

}  // namespace banrye::run::launcher
