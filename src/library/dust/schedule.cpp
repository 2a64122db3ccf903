// Time goes in passes of several seconds. In a pass each thread takes its own band of rows as far as it can
// without its neighbours: a trapezoid that narrows by `reach` rows a second. The triangles that this leaves
// between the bands come next. So threads meet twice a pass, and no cell is computed twice.
//
// A trapezoid is swept in slanted slabs, each through all the seconds of the pass while it is in cache, so a
// large room travels from memory once a pass and not once a second.
#include "schedule.hpp"

#include <algorithm>
#include <barrier>
#include <cstdint>
#include <latch>
#include <optional>
#include <system_error>
#include <thread>
#include <vector>

namespace banrye::dust {
namespace {

constexpr int reach = PaddedRoom::reach;
constexpr int longest_pass = 16;
constexpr std::ptrdiff_t slab_cells = 1 << 15;
// Below these, waiting for a thread or starting it costs more than the thread saves.
constexpr std::int64_t least_cells_a_thread = 1 << 17;
constexpr double least_work_for_threads = 1e8;

struct Pass {
  int time;
  std::span<Swallowed> swallowed;

  int seconds() const { return static_cast<int>(swallowed.size()); }
};

void advance_trapezoid(PaddedRoom& room, const Pass& pass, int begin, int end) {
  const int slab_rows = static_cast<int>(std::max<std::ptrdiff_t>(slab_cells / room.stride(), 4));
  for (int front = begin; front < end + reach * pass.seconds(); front += slab_rows) {
    for (int second = 0; second < pass.seconds(); ++second) {
      const int slant = reach * second;
      const int top = std::max(front - slant, begin == 0 ? 0 : begin + slant);
      const int bottom = std::min(front + slab_rows - slant, end == room.rows() ? end : end - slant);
      if (top < bottom) room.advance(pass.time + second, top, bottom, pass.swallowed[second]);
    }
  }
}

void advance_triangle(PaddedRoom& room, const Pass& pass, int seam) {
  for (int second = 1; second < pass.seconds(); ++second) {
    room.advance(pass.time + second, seam - reach * second, seam + reach * second, pass.swallowed[second]);
  }
}

// One band's part of the whole span of time. `meet` returns when every band has called it.
template <typename Meet>
void advance_band(PaddedRoom& room, const Pass& whole, int band, int bands, Meet meet) {
  const auto seam = [&](std::int64_t index) { return static_cast<int>(index * room.rows() / bands); };
  // The triangles at the two ends of a band must not touch.
  const int pass_length = std::clamp(room.rows() / bands / (2 * reach), 1, longest_pass);
  for (int done = 0; done < whole.seconds(); done += pass_length) {
    const Pass pass{whole.time + done,
                    whole.swallowed.subspan(done, std::min(pass_length, whole.seconds() - done))};
    advance_trapezoid(room, pass, seam(band), seam(band + 1));
    meet();
    if (band > 0) advance_triangle(room, pass, seam(band));
    meet();
  }
}

void advance_on_threads(PaddedRoom& room, const Pass& whole, int threads) {
  int bands = 1;
  std::optional<std::barrier<>> barrier;
  std::latch all_started(1);
  const auto work = [&](int band) {
    all_started.wait();
    advance_band(room, whole, band, bands, [&] { barrier->arrive_and_wait(); });
  };
  std::vector<std::jthread> workers;
  try {
    for (; bands < threads; ++bands) workers.emplace_back(work, bands);
  } catch (const std::system_error&) {
    // The system allows no more threads, so those that did start share the room.
  }
  barrier.emplace(bands);
  all_started.count_down();
  work(0);
}

}  // namespace

int choose_threads(const PaddedRoom& room, int seconds, int requested) {
  const std::int64_t cells = room.rows() * room.stride();
  std::int64_t threads = requested;
  if (requested == 0 && static_cast<double>(cells) * seconds >= least_work_for_threads) {
    threads = std::min<std::int64_t>(std::thread::hardware_concurrency(), cells / least_cells_a_thread);
  }
  return static_cast<int>(std::clamp<std::int64_t>(threads, 1, room.rows() / (2 * reach)));
}

void advance_room(PaddedRoom& room, int time, std::span<Swallowed> swallowed, int threads) {
  if (threads > 1) {
    advance_on_threads(room, {time, swallowed}, threads);
  } else {
    advance_band(room, {time, swallowed}, 0, 1, [] {});
  }
}

}  // namespace banrye::dust
