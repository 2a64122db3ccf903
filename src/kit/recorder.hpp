// Turns what an oracle says into a trace. The oracle runs twice: the first run is only surveyed, so that the
// second knows how many of its frames and notes it can afford to keep.
#pragma once

#include <deque>
#include <functional>
#include <variant>
#include <vector>

#include "kit/contents.hpp"
#include "kit/grid.hpp"

namespace banrye::kit {

// The numbers of the things in one cell of a stack, bottom first: one for each of the layer's fields.
using Stack = std::vector<std::int64_t>;

// A thing in a cell, with the number that a layer shows, or a stack's fields. With none it is not shown.
struct Placed {
  Cell at;
  Stack numbers;
};

using ValueAt = std::function<std::int64_t(Cell)>;
using Things = std::function<std::vector<Placed>()>;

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

  using Content = std::variant<ValueAt, Things>;
  void watch(const Layer& layer, Area area, Content content);
  View& first_view() { return views_.at(0).view; }
  View& view_of(const Layer& layer) { return views_[watched(layer).layer.view].view; }
  Layer& details_of(const Layer& layer) { return watched(layer).layer; }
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
    const Layer* declared;
    Layer layer;
    Content content;
  };

  Watched& watched(const Layer& layer);
  Area area_of(const Watched& one) const;
  Grid<std::int64_t> values_of(const Watched& one) const;
  bool is_wanted() const { return step_ >= trace_->first_wanted_step && step_ <= trace_->last_wanted_step; }
  void add_layers();

  Trace* trace_ = nullptr;
  Survey survey_;
  // Deques, because an oracle keeps references into them.
  std::deque<Shown> views_;
  std::deque<Watched> layers_;
  std::vector<Placed> highlights_;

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
