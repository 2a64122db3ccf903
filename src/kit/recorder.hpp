// Turns what an oracle says into a trace. The oracle runs twice: the first run is only surveyed, so that the
// second knows how many of its frames and notes it can afford to keep.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <vector>

#include "kit/contents.hpp"
#include "kit/grid.hpp"

namespace banrye::kit {

// One layer at one moment. It starts blank. A sequence is one row, so its cells are numbers.
class Canvas {
 public:
  std::int64_t& operator[](Cell at) { return values_[at]; }
  std::int64_t& operator[](int index) {
    return values_[{index / values_.columns(), index % values_.columns()}];
  }
  // For a stack: puts one more thing, with a number for each of the layer's fields, on top of the cell.
  void push(Cell at, std::initializer_list<std::int64_t> fields);
  // The value by which this layer shows a step of the compass.
  int heading(Cell step) const;

 private:
  friend class Recorder;
  Canvas(Area area, const Layer& layer) : values_(area, layer.blank), arrows_(layer.arrows) {}

  Grid<std::int64_t> values_;
  std::map<Cell, std::vector<std::int64_t>> stacks_;
  std::u32string_view arrows_;
};

using Painter = std::function<void(Canvas&)>;

struct Survey {
  int steps = 0;
  std::int64_t frames = 0;
  std::int64_t notes = 0;
  std::int64_t cells_in_a_frame = 0;
  bool has_highlights = false;
  // The first few, each with its step, and "..." if there were more.
  std::vector<Text> events;
};

class Recorder {
 public:
  // Surveys.
  Recorder() = default;
  // Records.
  Recorder(Trace& trace, const Survey& survey);

  const Survey& survey() const { return survey_; }

  void watch(const LayerText& layer, Area area, const Painter& paint);
  void watch_piece(const LayerText& layer, const Cell& piece, const std::function<int(const Canvas&)>& value);
  View& first_view() { return views_.at(0).view; }
  View& view_of(const LayerText& layer) { return views_[watched(layer).view].view; }
  Layer& details_of(const LayerText& layer) { return watched(layer).layer; }
  void compare_up_to(int last_step);
  void count_in_seconds() { in_seconds_ = true; }

  void step();
  void end(const Phase& phase);
  void note(const Message& sentence, Values values, bool is_event);
  void highlight(Cell at, Highlight how);

 private:
  struct Shown {
    const ViewText* text;
    View view;
  };
  struct Watched {
    const LayerText* text;
    std::size_t view;
    Layer layer;
    Painter paint;
  };

  Watched& watched(const LayerText& layer);
  Area area_of(const Watched& one) const;
  Canvas painted(const Watched& one) const;
  bool is_wanted() const { return step_ >= trace_->first_wanted_step && step_ <= trace_->last_wanted_step; }
  void add_layers();

  Trace* trace_ = nullptr;
  Survey survey_;
  // Deques, because an oracle keeps references into them.
  std::deque<Shown> views_;
  std::deque<Watched> layers_;
  std::vector<std::pair<Cell, Highlight>> highlights_;

  // Steps up to the first are all kept, and after that one in the second.
  int dense_steps_ = 0;
  int stride_ = 1;
  std::int64_t notes_in_a_frame_ = 0;

  int step_ = 0;
  bool in_seconds_ = false;
  bool has_frames_ = false;
  bool keeps_step_ = false;
  std::int64_t notes_ = 0;
  std::int64_t events_ = 0;
  std::int64_t notes_left_out_ = 0;
};

}  // namespace banrye::kit
