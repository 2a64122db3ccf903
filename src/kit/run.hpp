// What an oracle is given: the mistakes to make, and the means to say what to watch, when a step or a phase
// ends, and why. All of it costs a test of one pointer unless a replay is being recorded.
#pragma once

#include <concepts>
#include <vector>

#include "kit/recorder.hpp"

namespace banrye::kit {

// The value of a cell in a layer of highlights.
constexpr int chosen_if(bool is_chosen) {
  return static_cast<int>(is_chosen ? Highlight::chosen : Highlight::none);
}

class Run {
 public:
  // A plain run, for the answer alone. A family may use one to search for a rare input.
  Run() = default;
  Run(Quirks quirks, Observer* observer, Recorder* recorder = nullptr)
      : quirks_(quirks), observer_(observer), recorder_(recorder) {}

  bool has(const Mistake& mistake) const { return quirks_.has(mistake); }
  template <class... Mistakes>
  bool has_any(const Mistakes&... mistakes) const {
    return (has(mistakes) || ...);
  }
  bool has_mistakes() const { return !quirks_.none(); }
  void mark(const Condition& condition, bool holds = true) {
    if (holds && observer_ != nullptr) note_fact(condition);
  }

  // The same mistakes and conditions with no replay and no steps: for trying choices before showing the best.
  Run quiet() const;
  // For work that only a replay needs.
  bool recording() const { return recorder_ != nullptr; }

  // Watch everything before the first step. What is watched is looked at whenever a phase ends, so it must
  // live as long. A view takes its size from the first layer that is watched in it, and is blank where a grid
  // or a list falls short of that.
  template <class Item>
  void watch(const Layer& layer, Grid<Item>& board) {
    if (!recording()) return;
    watch(layer, board.cells(), [&board, blank = layer.blank](Cell at) {
      return board.contains(at) ? static_cast<std::int64_t>(board[at]) : blank;
    });
  }
  template <class Item>
  void watch(const Layer& layer, std::vector<Item>& list) {
    watch(layer, list, std::ssize(list));
  }
  // A list or a word whose length changes. At most `longest` items are shown.
  template <class List>
  requires requires(List list) { list[0]; }
  void watch(const Layer& layer, List& list, std::integral auto longest) {
    if (!recording()) return;
    watch(layer, {1, static_cast<int>(longest)}, [&list, blank = layer.blank](Cell at) {
      return at.column < std::ssize(list) ? static_cast<std::int64_t>(list[at.column]) : blank;
    });
  }
  // A board that follows from others: a number for each cell, or its Stack. A sequence is one row.
  void watch(const Layer& layer, Area area, const ValueAt& value_at);
  void watch(const Layer& layer, const ValueAt& value_at) { watch(layer, {}, value_at); }
  void watch_stacks(const Layer& layer, Area area, const std::function<Stack(Cell)>& stack_at);

  // Things that know their cells: `placed` takes one, and if it likes its index, and gives a Placed. Of
  // several in one cell the last is shown, or in a stack all. Those off the board are not.
  template <class Items, class Place>
  void watch_each(const Layer& layer, Area area, Items& items, Place placed) {
    if (!recording()) return;
    watch_things(layer, area, [&items, placed] {
      std::vector<Placed> things;
      for (const auto& item : items) {
        if constexpr (requires { placed(item); }) {
          things.push_back(placed(item));
        } else {
          things.push_back(placed(item, static_cast<int>(things.size())));
        }
      }
      return things;
    });
  }
  // Cells that hold 1, one piece that does, one with a label, and one's heading.
  void watch(const Layer& layer, std::vector<Cell>& cells, Area area = {});
  void watch(const Layer& layer, Cell& piece);
  template <std::integral Label>
  void watch(const Layer& layer, Cell& piece, Label& label) {
    if (recording()) watch_things(layer, {}, [&] { return std::vector<Placed>{{piece, {label}}}; });
  }
  void watch(const Layer& layer, Cell& piece, Cell& heading);

  // A route over the first view that never changes, such as a spiral. A loop ends with its first cell again.
  void show_route(const Message& title, const std::vector<Cell>& cells);
  // While recording, to set what is known only at run time: labels, edges, `full`.
  View& view_of(const Layer& layer) { return recorder_->view_of(layer); }
  Layer& details_of(const Layer& layer) { return recorder_->details_of(layer); }
  // Learners' variables are not compared after this step, where right programs part ways.
  void compare_up_to(int last_step);

  // Begins the next step. Under a mistake, a run of millions of steps ends with no prediction.
  void step();
  // The same, where the statement counts seconds.
  void second();
  // Makes a frame of the replay, with the notes and highlights since the last one.
  void end(const Phase& phase) {
    if (recording()) recorder_->end(phase);
  }

  // A reason. It points at its first two values that are cells of the first view, even if the sentence does
  // not use them. An event is a note worth jumping to, and the first events are what --explain lists by
  // default.
  template <std::size_t Count, class... Given>
  requires(sizeof...(Given) >= Count) void note(const Sentence<Count>& sentence, const Given&... values) {
    if (recording()) recorder_->note(sentence, {Value(values)...}, false);
  }
  template <std::size_t Count, class... Given>
  requires(sizeof...(Given) >= Count) void event(const Sentence<Count>& sentence, const Given&... values) {
    if (recording()) recorder_->note(sentence, {Value(values)...}, true);
  }
  // On the first view, for one frame.
  void highlight(Cell at, Highlight how = Highlight::chosen) {
    if (recording()) recorder_->highlight(at, how);
  }
  void highlight(const std::vector<Cell>& cells, Highlight how = Highlight::chosen);

 private:
  void watch_things(const Layer& layer, Area area, Things things);
  void note_fact(const Condition& condition);

  Quirks quirks_;
  Observer* observer_ = nullptr;
  Recorder* recorder_ = nullptr;
  bool is_quiet_ = false;
  int steps_ = 0;
};

}  // namespace banrye::kit
