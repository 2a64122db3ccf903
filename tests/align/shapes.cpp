#include "shapes.hpp"

namespace banrye::testing {
namespace {

using Strings = std::vector<std::string>;

struct Punctuation {
  const char* open;
  const char* between;
  const char* close;
};

std::string join(const Strings& parts, Punctuation marks) {
  std::string text = marks.open;
  for (std::size_t i = 0; i < parts.size(); ++i) text += (i > 0 ? marks.between : "") + parts[i];
  return text + marks.close;
}

class Shape {
 public:
  enum Layout { stacked, side_by_side, tuples };

  explicit Shape(Random& random)
      : layout_(random.pick({stacked, stacked, side_by_side, tuples, tuples})),
        row_(random.pick<Punctuation>(
            {{"", " ", ""}, {"", " ", " "}, {"[", ", ", "]"}, {"[ ", ", ", " ]"}, {"", "\t", "\r"}})),
        tuple_(random.pick<Punctuation>({{"(", ", ", ")"},
                                         {"[", ", ", "]"},
                                         {"{", ",", "}"},
                                         {"Pair [id=", ", time=", "]"},
                                         {"", "/", ""}})),
        blank_(random.pick({"0", "0", "0", "-1", "None", "."})),
        empty_tuple_(random.pick({"", "null", "[]", "0"})),
        banner_(random.pick({"", "\n", "-----\n", "== 2 time % ==\n", "%\n", "%초 후 (place @)\n"})),
        before_(random.pick({0, 0, 0, 1})),
        after_(random.pick({0, 0, 0, 1, 7})),
        padding_(random.pick({"0", "-1", "0"})),
        width_(random.pick({0, 0, 4})),
        label_offset_(random.between(-1, 1)),
        one_line_(random.one_in(5)),
        line_end_(random.one_in(8) ? "\n\n" : "\n") {}

  std::string print(const Snapshot& snapshot) const {
    std::string text;
    for (const char c : banner_) {
      text += c == '%'   ? std::to_string(snapshot.step + label_offset_)
              : c == '@' ? std::string(snapshot.place + 1, 'p')
                         : std::string(1, c);
    }
    if (layout_ == tuples && snapshot.grids.size() > 1) return text + lines(rows_of(snapshot.grids));
    Strings beside;
    for (const Grid& grid : snapshot.grids) {
      const Strings rows = rows_of({grid});
      if (layout_ != side_by_side) text += lines(rows) + (banner_.empty() ? "" : "\n");
      beside.resize(rows.size());
      for (std::size_t row = 0; row < rows.size(); ++row) beside[row] += rows[row] + "  | ";
    }
    return layout_ == side_by_side ? text + join(beside, {"", "\n", "\n"}) : text;
  }

 private:
  std::string lines(const Strings& rows) const {
    return join(rows, one_line_ && row_.open[0] == '[' ? Punctuation{"[", ", ", "]\n"}
                                                       : Punctuation{"", line_end_, line_end_});
  }

  std::string cell(const std::vector<Grid>& grids, int row, int column) const {
    Strings fields;
    bool empty = true;
    for (const Grid& grid : grids) {
      const bool padded = !inside(grid, row, column);
      const bool blank = padded || grid[row][column] == nothing;
      fields.push_back(padded ? padding_ : blank ? blank_ : std::to_string(grid[row][column]));
      empty = empty && blank;
    }
    if (fields.size() == 1)
      return std::string(std::max<int>(0, width_ - std::ssize(fields[0])), ' ') + fields[0];
    return empty && !empty_tuple_.empty() ? empty_tuple_ : join(fields, tuple_);
  }

  Strings rows_of(const std::vector<Grid>& grids) const {
    Strings rows;
    for (int row = -before_; row < std::ssize(grids[0]) + after_; ++row) {
      Strings cells;
      for (int column = -before_; column < std::ssize(grids[0][0]) + after_; ++column)
        cells.push_back(cell(grids, row, column));
      rows.push_back(join(cells, row_));
    }
    return rows;
  }

  Layout layout_;
  Punctuation row_, tuple_;
  std::string blank_, empty_tuple_, banner_;
  int before_, after_;
  std::string padding_;
  int width_, label_offset_;
  bool one_line_;
  const char* line_end_;
};

}  // namespace

std::string printed(const LearnerRun& run, Random random) {
  const Shape shape(random);
  std::string text;
  for (const Snapshot& snapshot : run.snapshots) text += shape.print(snapshot);
  return text + std::to_string(run.answer) + "\n";
}

}  // namespace banrye::testing
