// A copy of a source with a probe between its statements. Run with its settings in the environment, it does
// what the source does, and logs its variables on standard error.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/program.hpp"

namespace banrye::locate::state {

// Nothing for a language without probes, or a huge source. Macros may keep the copy from compiling.
std::optional<judge::SourceFile> watched_copy(const judge::SourceFile& source);

// The exit status of a copy that has run or logged too much.
inline constexpr int stopped_by_probe = 77;

// A site is a probe's place in the source, and the clock ticks once at every probe that is passed.
struct WatchSettings {
  int side = 0;    // how many rows and columns of a large array are logged
  int length = 0;  // and how many items of a plain list
  int visits = 0;  // each site takes a snapshot on so many visits
  std::int64_t last_tick = 0;
  // From the one tick to the other, every probe takes a snapshot.
  std::int64_t from = 0;
  std::int64_t to = 0;
  std::vector<int> muted_sites;

  // NAME=VALUE.
  std::string for_environment() const;
};

}  // namespace banrye::locate::state
