#include "banrye/bouncing_sharks.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

#include "progress_meter.hpp"

namespace banrye {
namespace {

// A shark keeps to one line of n cells. Unfolded, its path is a circle of 2(n - 1) phases, round which it
// always moves forward: phase p is at coordinate min(p, 2(n - 1) - p).
struct Swimmer {
  std::uint16_t phase;
  std::uint16_t step;
  std::uint16_t line;
  bool vertical;
  int size;
  int index;
};

class TankSimulation {
 public:
  explicit TankSimulation(const SharkTank& tank)
      : rows_(tank.rows), columns_(tank.columns), tickets_(static_cast<std::size_t>(rows_) * columns_) {
    live_.reserve(tank.sharks.size());
    for (const BouncingShark& shark : tank.sharks) {
      assert(on_grid(shark.cell, rows_, columns_) && shark.speed >= 0 && tickets_[position(shark.cell)] == 0);
      tickets_[position(shark.cell)] = first_ticket_ + live_.size();
      live_.push_back(unfold(shark, static_cast<int>(live_.size())));
    }
  }

  std::size_t live_sharks() const { return live_.size(); }

  // Takes the topmost shark of a column. This spoils the tickets until the next swim().
  void fish(int column, SharkHaul& haul) {
    for (int row = 0; row < rows_; ++row) {
      const std::uint32_t ticket = tickets_[position({row, column})];
      if (ticket < first_ticket_) continue;
      Swimmer& shark = live_[ticket - first_ticket_];
      haul.total_size += shark.size;
      haul.caught.push_back({shark.index, {row, column}});
      shark = live_.back();
      live_.pop_back();
      return;
    }
  }

  void swim() {
    expire_tickets();
    const std::uint32_t first_ticket = first_ticket_;
    std::uint32_t kept = 0;
    for (Swimmer shark : live_) {
      const int circle = period(shark.vertical);
      int phase = shark.phase + shark.step;
      phase -= phase >= circle ? circle : 0;
      shark.phase = phase;
      const int coordinate = std::min(phase, circle - phase);
      std::uint32_t& ticket =
          tickets_[coordinate * (shark.vertical ? 1 : rows_) + shark.line * (shark.vertical ? rows_ : 1)];
      if (ticket < first_ticket) {
        ticket = first_ticket + kept;
        live_[kept++] = shark;
      } else if (Swimmer& rival = live_[ticket - first_ticket]; rival.size < shark.size) {
        rival = shark;
      }
    }
    live_.resize(kept);
  }

 private:
  int position(GridCell cell) const { return cell.column * rows_ + cell.row; }
  int period(bool vertical) const { return 2 * ((vertical ? rows_ : columns_) - 1); }

  Swimmer unfold(const BouncingShark& shark, int index) const {
    const bool vertical = shark.heading == Heading::up || shark.heading == Heading::down;
    const bool forward = shark.heading == Heading::down || shark.heading == Heading::right;
    const int circle = period(vertical);
    const int coordinate = vertical ? shark.cell.row : shark.cell.column;
    return {
        .phase = static_cast<std::uint16_t>(forward || coordinate == 0 ? coordinate : circle - coordinate),
        .step = static_cast<std::uint16_t>(shark.speed % circle),
        .line = static_cast<std::uint16_t>(vertical ? shark.cell.column : shark.cell.row),
        .vertical = vertical,
        .size = shark.size,
        .index = index};
  }

  // Empties the grid without touching it, except when the numbers run out.
  void expire_tickets() {
    first_ticket_ += live_.size() + 1;
    if (first_ticket_ <= std::numeric_limits<std::uint32_t>::max() / 2) return;
    std::fill(tickets_.begin(), tickets_.end(), 0);
    first_ticket_ = 1;
  }

  int rows_;
  int columns_;
  // Column by column. A cell with first_ticket_ + i holds live_[i], and one with less is empty.
  std::vector<std::uint32_t> tickets_;
  std::uint32_t first_ticket_ = 1;
  std::vector<Swimmer> live_;
};

}  // namespace

SharkHaul catch_sharks(const SharkTank& tank, const Progress& progress) {
  assert(2 <= tank.rows && tank.rows <= 30'000 && 2 <= tank.columns && tank.columns <= 30'000);
  TankSimulation simulation(tank);
  ProgressMeter meter(progress);
  SharkHaul haul;
  for (int column = 0; column < tank.columns && simulation.live_sharks() > 0; ++column) {
    if (column > 0) simulation.swim();
    simulation.fish(column, haul);
    meter.advance(simulation.live_sharks(), column + 1, tank.columns);
  }
  meter.finish();
  return haul;
}

}  // namespace banrye
