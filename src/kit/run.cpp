#include "kit/run.hpp"

#include <stdexcept>

namespace banrye::kit {

Run Run::quiet() const {
  Run copy(quirks_, observer_);
  copy.is_quiet_ = true;
  return copy;
}

void Run::watch(const Layer& layer, Area area, const ValueAt& value_at) {
  if (recording()) recorder_->watch(layer, area, value_at);
}

void Run::watch_things(const Layer& layer, Area area, Things things) {
  if (recording()) recorder_->watch(layer, area, std::move(things));
}

void Run::watch_stacks(const Layer& layer, Area area, const std::function<Stack(Cell)>& stack_at) {
  watch_things(layer, area, [area, stack_at] {
    std::vector<Placed> things;
    for (const Cell at : area) things.push_back({at, stack_at(at)});
    return things;
  });
}

void Run::watch(const Layer& layer, std::vector<Cell>& cells, Area area) {
  watch_each(layer, area, cells, [](Cell at) { return Placed{at, {1}}; });
}

void Run::watch(const Layer& layer, Cell& piece) {
  watch_things(layer, {}, [&piece] { return std::vector<Placed>{{piece, {1}}}; });
}

void Run::watch(const Layer& layer, Cell& piece, Cell& heading) {
  watch_things(layer, {}, [&, recorder = recorder_] {
    constexpr std::u32string_view compass_arrows = U"↑↗→↘↓↙←↖";
    const auto way = std::ranges::find(compass, heading) - compass.begin();
    if (way == std::ssize(compass)) return std::vector<Placed>();
    const auto arrow = recorder->details_of(layer).arrows.find(compass_arrows[way]);
    return std::vector<Placed>{{piece, {static_cast<int>(arrow + 1)}}};
  });
}

void Run::show_route(const Message& title, const std::vector<Cell>& cells) {
  if (!recording()) return;
  View& view = recorder_->first_view();
  view.path_title = title;
  auto& path = view.paths.emplace_back();
  for (const Cell at : cells) path.push_back(at.row * view.columns + at.column);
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
