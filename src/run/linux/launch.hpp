// banrye's side of one launcher: starts it, collects what the program prints, and takes the report.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string_view>

#include "run/linux/descriptor.hpp"
#include "run/linux/launcher/protocol.hpp"
#include "run/linux/result.hpp"
#include "run/process.hpp"

namespace banrye::run {

// The launcher's executable file, which the build copies into banrye.
std::string_view launcher_image();

Descriptor memory_file(bool executable = false);
// A file in memory that nobody can change.
Descriptor sealed_file(std::string_view bytes, bool executable = false);
// The same file opened anew, for reading only.
Descriptor reader_of(const Descriptor& file);

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};
Pipe new_pipe();

class Launch {
 public:
  // With the ends of two pipes, the program is resident.
  Launch(const Command& command, const Descriptor& input, const Descriptor* requests = nullptr,
         const Descriptor* replies = nullptr);
  Launch(const Launch&) = delete;
  Launch& operator=(const Launch&) = delete;
  // Returns only when every process of the run has ended.
  ~Launch();

  // Takes all that the program prints, until the run is over or there is a reply to read. Returns whether
  // there is. It stops a program that prints too much, and may throw Interrupted and Cancelled.
  bool collect(Printed& printed, int replies = -1);

  void begin_lap(const ProcessLimits& limits);
  void end_lap();
  void stop();

  // Waits for the end of the run or the lap. Nothing if the launcher was killed.
  std::optional<launcher::LaunchReport> report();

 private:
  Descriptor control_;
  Descriptor output_;
  Descriptor errors_;
  pid_t launcher_ = 0;
};

}  // namespace banrye::run
