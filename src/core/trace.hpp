// A run, step by step, as data. Problems record it; the replay draws it, and `trace --against` compares a
// program's debug prints with it. Neither knows any problem.
//
// A trace has views (a board, a table...). A view has layers, each one number for each of its cells.
// A frame is the state after one phase of one step, with notes that give the reasons.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace banrye {

struct View {
  enum class Shape {
    grid,      // a board: square cells, numbered from 1
    table,     // rows and columns with labels
    sequence,  // one row of `columns` cells, wrapped to fit
    graph,     // `columns` nodes, and edges
  };
  struct Link {
    int from;
    int to;
  };

  Shape shape;
  Text title;
  int rows = 1;
  int columns = 1;
  // Empty for 1, 2, 3... A sequence's cells and a graph's nodes take the column labels.
  std::vector<Text> row_labels;
  std::vector<Text> column_labels;
  std::vector<Link> edges;
  // Fixed directed routes over a grid's cells, such as air loops.
  std::vector<std::vector<int>> paths;
  Text path_title;
};

// What a view is before a run gives it a size.
struct ViewText {
  Message title;
  View::Shape shape = View::Shape::grid;
};

enum class Look {
  number,     // the value, or legend[value], as text
  letter,     // the character with that code
  token,      // a piece on the cell, labelled with the value and coloured by it
  piece,      // a piece on the cell, labelled with the value and larger for values nearer `full`
  actor,      // the one piece that the story follows, labelled with the value or legend[value]
  heading,    // an arrow: arrows[value - 1]
  owner,      // tints the cell in the colour of the token with that value
  fade,       // how strong the owner's tint is, up to `full`
  heat,       // the value, on a colour scale up to `full`. A negative value is a wall
  wall,       // not blank: the cell is blocked
  highlight,  // a Highlight
  detail,     // shown only in the cell's details
  stack,      // several things in one cell, bottom first: see Trace::items
  hidden,     // never shown: it serves Layer::or_else
};

enum class Highlight { none, current, source, chosen, rejected };

// A [layer] of a problem.toml. What it points to is constant.
struct Layer {
  std::string_view name;  // a stable code, such as "sharks"
  Message title = no_message;
  const ViewText* shown_in = nullptr;
  Look look = Look::number;
  std::int64_t blank = 0;  // the value of a cell with nothing in it; every cell starts so
  std::int64_t full = 0;
  std::span<const Message> legend;  // by value, and empty for one without a name
  std::u32string_view arrows;       // out of ↑↓←→↖↗↙↘
  // For Look::stack, what each number of one thing is. The first is its label. With `arrows`, the last is its
  // heading, from 1.
  std::span<const Message> fields;
  bool on_edges = false;  // one value for each edge of a graph, not for each node
  bool fish = false;      // a piece with a heading is drawn as a fish, and not as a disc with a nose

  // Learners' variables and prints are held against it. The rest says how a right program may differ.
  bool compared = false;
  // The values are names, such as piece numbers or directions, that a program may number in its own way.
  bool renamed = false;
  // The value is the steps left, which a program may keep as a time stamp or an age.
  bool countdown = false;
  // A cell that has gone blank may keep any old value without harm.
  bool may_be_stale = false;
  // A layer whose value for the cell is equally right, where the statement leaves a choice.
  std::string_view or_else;

  int view = 0;  // set by add_layer
};

struct Phase {
  std::string_view name;
  Message title;
  // The rule that is applied in this phase, in a sentence or two.
  Message rule;
};

struct Note {
  Text text;
  // The cells of the first view that it explains, or -1: where a piece was, and where it went.
  int cell = -1;
  int other_cell = -1;
  // Something worth jumping to: a collision, a catch.
  bool event = false;
};

struct Frame {
  struct Change {
    int layer;
    int cell;
    std::int64_t value;
  };

  // 0 is the start. Every frame of the first second has step 1, and the last of them is its end.
  int step;
  const Phase* phase;
  std::vector<Change> changes;
  std::vector<Note> notes;
};

class Trace {
 public:
  // A simulation's steps are seconds, and a method's are just steps.
  bool counts_seconds = false;
  // Debug prints are compared up to the end of this step: past it, right programs part ways.
  int compared_steps = std::numeric_limits<int>::max();
  std::string answer;
  // Set before recording. A long run is recorded sparsely, but these steps keep every frame and note.
  int first_wanted_step = 0;
  int last_wanted_step = -1;
  // Frames or notes of other steps were left out.
  bool sparse = false;

  // These return the index by which the view or layer is named from then on.
  int add_view(View view);
  int add_layer(int view, Layer layer);

  // Cells are numbered from 0 in reading order. A value stays until it is set again.
  void set(int layer, int cell, std::int64_t value) { current_[layer].at(cell) = value; }
  void set(int layer, int cell, Highlight value) { set(layer, cell, static_cast<std::int64_t>(value)); }
  template <class Values>
  void set_all(int layer, const Values& values) {
    int cell = 0;
    for (const auto& value : values) set(layer, cell++, value);
  }

  // A cell of a Look::stack layer holds the code of a list, and 0 is the empty one. Equal lists have one
  // code. Each thing in the list is Layer::fields.size() numbers in a row.
  std::int64_t code_of(std::span<const std::int64_t> items);
  std::span<const std::int64_t> items(std::int64_t code) const { return lists_.at(code); }

  void note(Text text, int cell = -1, int other_cell = -1);
  void event(Text text, int cell = -1, int other_cell = -1);

  // Ends a frame, with all that was set and noted since the last. `phase` must be a constant.
  void commit(int step, const Phase& phase);

  const std::vector<View>& views() const { return views_; }
  const std::vector<Layer>& layers() const { return layers_; }
  const std::vector<Frame>& frames() const { return frames_; }
  int cells_of(int layer) const { return static_cast<int>(current_[layer].size()); }

 private:
  std::vector<View> views_;
  std::vector<Layer> layers_;
  std::vector<Frame> frames_;
  std::vector<std::vector<std::int64_t>> current_;
  std::vector<std::vector<std::int64_t>> committed_;
  std::vector<Note> notes_;
  std::vector<std::vector<std::int64_t>> lists_{{}};
  std::map<std::vector<std::int64_t>, std::int64_t> codes_{{{}, 0}};
};

// The values of a trace's layers at one frame. Going forward costs only the changes on the way.
class Playback {
 public:
  explicit Playback(const Trace& trace) : trace_(&trace) { rewind(); }

  void seek(int frame);
  std::span<const std::int64_t> values(int layer) const { return values_[layer]; }

 private:
  void rewind();

  const Trace* trace_;
  int applied_ = 0;
  std::vector<std::vector<std::int64_t>> values_;
};

}  // namespace banrye
