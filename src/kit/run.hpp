// What an oracle is given: the mistakes to make, and the means to say what to watch, when a step or a phase
// ends, and why. All of it costs a test of one pointer unless a replay is being recorded.
#pragma once

#include <vector>

#include "kit/recorder.hpp"

namespace banrye::kit {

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
  // live as long. A view takes its size from the first grid or list that is watched in it.
  template <class Item>
  void watch(const LayerText& layer, Grid<Item>& board) {
    if (!recording()) return;
    watch(layer, board.cells(), [&board](Canvas& canvas) {
      for (const Cell at : board.cells()) canvas[at] = board[at];  // NOLINT(bugprone-signed-char-misuse)
    });
  }
  template <class Item>
  void watch(const LayerText& layer, std::vector<Item>& list) {
    if (!recording()) return;
    watch(layer, Area{1, static_cast<int>(list.size())}, [&list](Canvas& canvas) {
      for (int index = 0; index < std::ssize(list); ++index) canvas[index] = list[index];  // NOLINT
    });
  }
  // Cells that hold 1, one piece that does, one with a label, and one's heading. A piece may be off the
  // board.
  void watch(const LayerText& layer, std::vector<Cell>& cells);
  void watch(const LayerText& layer, Cell& piece);
  void watch(const LayerText& layer, Cell& piece, int& label);
  void watch(const LayerText& layer, Cell& piece, Cell& heading);
  // Anything else, on a view that has its size already, or on one of this size.
  void watch(const LayerText& layer, const Painter& paint) { watch(layer, Area{}, paint); }
  void watch(const LayerText& layer, Area area, const Painter& paint);

  // Closed routes over the first view that never change, such as air loops or a conveyor belt.
  void show_loops(const Message& title, const std::vector<std::vector<Cell>>& loops);
  // While recording, to set what is known only at run time: labels, edges, paths, `full`.
  View& view_of(const LayerText& layer) { return recorder_->view_of(layer); }
  Layer& details_of(const LayerText& layer) { return recorder_->details_of(layer); }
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
  void note_fact(const Condition& condition);

  Quirks quirks_;
  Observer* observer_ = nullptr;
  Recorder* recorder_ = nullptr;
  bool is_quiet_ = false;
  int steps_ = 0;
};

}  // namespace banrye::kit
