// banrye's side of one launcher: starts it, collects what the program prints, and takes the report.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string_view>

#include "run/capture.hpp"
#include "run/linux/descriptor.hpp"
#include "run/linux/launcher/protocol.hpp"
#include "run/process.hpp"

namespace banrye::run {

// A file in memory that nobody can change.
Descriptor sealed_file(std::string_view bytes, bool executable = false);

class Launch {
 public:
  Launch(const std::filesystem::path& program, const Command& command, const Descriptor& input);
  Launch(const Launch&) = delete;
  Launch& operator=(const Launch&) = delete;
  // Returns only when every process of the run has ended.
  ~Launch();

  // Moves what the program has printed into the captures, waiting for some milliseconds at most.
  // Returns whether the run is over, and then all of its output has been moved.
  bool collect(Capture& output, Capture& errors);

  void stop();

  // Waits for the end. Nothing if the launcher was killed.
  std::optional<launcher::Report> report();

 private:
  Descriptor control_;
  Descriptor output_;
  Descriptor errors_;
  pid_t launcher_ = 0;
  bool output_is_trickling_ = false;
};

}  // namespace banrye::run
