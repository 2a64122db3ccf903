#include "banrye/dust.hpp"

#include <algorithm>
#include <cassert>

#include "dust/padded_room.hpp"
#include "dust/schedule.hpp"
#include "progress_meter.hpp"

namespace banrye {
namespace {

[[maybe_unused]] bool meets_preconditions(const DustRoom& room) {
  if (room.columns < 2 || room.purifier_row < 1 || room.purifier_row > room.rows - 3) return false;
  const std::size_t columns = room.columns;
  if (room.dust.size() != room.rows * columns) return false;
  for (std::size_t cell = 0; cell < room.dust.size(); ++cell) {
    const bool purifier = cell == room.purifier_row * columns || cell == (room.purifier_row + 1) * columns;
    if (!purifier && room.dust[cell] > max_cell_dust) return false;
  }
  return true;
}

dust::PaddedRoom pad(const DustRoom& room, Execution execution) {
  assert(meets_preconditions(room));
  return {room, dust::choose_kernel(execution.portable)};
}

// Runs in stints of some tens of milliseconds, between which no other thread is alive and progress is told.
// `on_second` gets the dust that was swallowed in each second.
template <typename OnSecond>
void run(dust::PaddedRoom& room, int seconds, Execution execution, const Progress& progress,
         OnSecond on_second) {
  assert(seconds >= 0 && execution.threads >= 0);
  const int threads = dust::choose_threads(room, seconds, execution.threads);
  const std::int64_t cells = room.rows() * room.stride();
  const std::int64_t stint = std::clamp<std::int64_t>((std::int64_t{threads} << 30) / cells, 16, 1 << 16);
  std::vector<dust::Swallowed> swallowed;
  ProgressMeter meter(progress);
  for (int time = 0; time < seconds;) {
    swallowed.resize(std::min<std::int64_t>(stint, seconds - time));
    dust::advance_room(room, time, swallowed, threads);
    for (const dust::Swallowed& halves : swallowed) on_second(halves[0] + halves[1]);
    time += static_cast<int>(swallowed.size());
    meter.advance(swallowed.size() * cells / dust::lanes, time, seconds);
  }
  meter.finish();
}

}  // namespace

std::int64_t dust_left(const DustRoom& room, int seconds, Execution execution, const Progress& progress) {
  dust::PaddedRoom padded = pad(room, execution);
  run(padded, seconds, execution, progress, [](int) {});
  return padded.total(seconds);
}

DustHistory dust_history(const DustRoom& room, int seconds, Execution execution, const Progress& progress) {
  dust::PaddedRoom padded = pad(room, execution);
  DustHistory history;
  history.totals.push_back(padded.total(0));
  run(padded, seconds, execution, progress,
      [&](int swallowed) { history.totals.push_back(history.totals.back() - swallowed); });
  history.room = padded.unpadded(seconds);
  return history;
}

}  // namespace banrye
