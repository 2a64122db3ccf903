#include "kit/run.hpp"

#include <stdexcept>

namespace banrye::kit {

Run Run::quiet() const {
  Run copy(quirks_, observer_);
  copy.is_quiet_ = true;
  return copy;
}

void Run::watch(const LayerText& layer, std::vector<Cell>& cells) {
  watch(layer, [&cells](Canvas& canvas) {
    for (const Cell at : cells) canvas[at] = 1;
  });
}

void Run::watch(const LayerText& layer, Cell& piece) {
  if (recording()) recorder_->watch_piece(layer, piece, [](const Canvas&) { return 1; });
}

void Run::watch(const LayerText& layer, Cell& piece, int& label) {
  if (recording()) recorder_->watch_piece(layer, piece, [&label](const Canvas&) { return label; });
}

void Run::watch(const LayerText& layer, Cell& piece, Cell& heading) {
  if (recording())
    recorder_->watch_piece(layer, piece,
                           [&heading](const Canvas& canvas) { return canvas.heading(heading); });
}

void Run::watch(const LayerText& layer, Area area, const Painter& paint) {
  if (recording()) recorder_->watch(layer, area, paint);
}

void Run::show_loops(const Message& title, const std::vector<std::vector<Cell>>& loops) {
  if (!recording()) return;
  View& view = recorder_->first_view();
  view.path_title = title;
  for (const auto& loop : loops) {
    auto& path = view.paths.emplace_back();
    for (const Cell at : loop) path.push_back(at.row * view.columns + at.column);
    path.push_back(path.front());
  }
}

void Run::compare_up_to(int last_step) {
  if (recording()) recorder_->compare_up_to(last_step);
}

void Run::step() {
  constexpr int most_mistaken_steps = 2'000'000;
  if (++steps_ > most_mistaken_steps && has_mistakes()) throw std::out_of_range("too many steps");
  if (observer_ != nullptr && !is_quiet_) observer_->count_step();
  if (recording()) recorder_->step();
}

void Run::second() {
  if (recording()) recorder_->count_in_seconds();
  step();
}

void Run::highlight(const std::vector<Cell>& cells, Highlight how) {
  if (!recording()) return;
  for (const Cell at : cells) recorder_->highlight(at, how);
}

void Run::note_fact(const Condition& condition) { observer_->mark(condition); }

}  // namespace banrye::kit
