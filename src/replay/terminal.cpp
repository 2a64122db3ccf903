#include "replay/terminal.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "core/unicode.hpp"
#include "replay/board.hpp"
#include "replay/messages.hpp"
#include "replay/notation.hpp"

namespace banrye::replay {
namespace {

// Pictures that stand side by side.
class Shelf {
 public:
  bool has_room(int width, int whole_width) const { return width_ + width <= whole_width; }

  // Each line takes `width` columns.
  void add(const std::vector<std::string>& lines, int width) {
    lines_.resize(std::max(lines_.size(), lines.size()), std::string(width_, ' '));
    for (std::size_t line = 0; line < lines_.size(); ++line)
      lines_[line] += (line < lines.size() ? lines[line] : std::string(width, ' ')) + std::string(gap, ' ');
    width_ += width + gap;
  }

  std::string take_text() {
    std::string text;
    for (const std::string& line : std::exchange(lines_, {})) append_line(text, line);
    width_ = 0;
    return text;
  }

 private:
  static constexpr int gap = 2;

  std::vector<std::string> lines_;
  int width_ = 0;
};

class Painter {
 public:
  Painter(const Trace& trace, const Display& screen) : trace_(trace), screen_(screen), playback_(trace) {}

  std::string legend() const {
    std::vector<TextCell> items;
    for (const std::string& entry : written_legend(trace_, screen_.locale)) {
      for (const std::string& line : wrapped(entry, screen_.width - 4)) items.push_back({line + ' '});
    }
    return paragraph(messages::legend, "", ink::bold) + flowed(items, 0);
  }

  std::string frame(int index) {
    playback_.seek(index);
    const Frame& frame = trace_.frames()[index];
    std::string text = '\n' + paragraph(heading(frame), "", ink::bold);
    if (explained_.insert(frame.phase).second) text += paragraph(frame.phase->rule, "  ", ink::faint);
    text += pictures();
    for (const auto& note : frame.notes) {
      text += note.event ? paragraph(note.text, "  ! ", ink::event) : paragraph(note.text, "  - ", "");
    }
    return text;
  }

 private:
  std::string said(const Text& text) const { return printable(text.in(screen_.locale)); }

  Text heading(const Frame& frame) const {
    if (trace_.counts_seconds && frame.step == 0) return frame.phase->title;
    const Message& unit = trace_.counts_seconds ? messages::second : messages::step;
    return joined({unit(frame.step), frame.phase->title}, ": ");
  }

  std::string paragraph(const Text& words, std::string bullet, std::string_view ink) const {
    std::string text;
    if (words.empty()) return text;
    for (const auto& line : wrapped(said(words), screen_.width - display_width(bullet))) {
      append_line(text, inked(bullet + line, ink, screen_.colour));
      bullet.assign(bullet.size(), ' ');
    }
    return text;
  }

  // The items in reading order, each at least `least_width` wide, on as many lines as they need.
  std::string flowed(const std::vector<TextCell>& items, int least_width) const {
    std::string text;
    std::string line = " ";
    int used = 1;
    for (const auto& item : items) {
      const int width = std::max(least_width, display_width(item.text)) + 2;
      if (used > 1 && used + width > screen_.width) {
        append_line(text, std::exchange(line, " "));
        used = 1;
      }
      line += drawn(item, least_width, screen_.colour);
      used += width;
    }
    if (!items.empty()) append_line(text, line);
    return text;
  }

  std::vector<std::string> labels(const std::vector<Text>& given, int count) const {
    auto result = numbered(count);
    for (std::size_t i = 0; i < std::min(given.size(), result.size()); ++i) result[i] = said(given[i]);
    return result;
  }

  // Views share a row while they fit. One too wide for the terminal, or with edges, stands alone.
  std::string pictures() const {
    std::string text;
    Shelf shelf;
    for (int index = 0; index < std::ssize(trace_.views()); ++index) {
      const View& view = trace_.views()[index];
      const std::optional<TextBoard> board = board_of(index);
      const Text title = trace_.views().size() > 1 ? view.title : Text();
      const int board_width = board ? board->width_of({0, view.columns}) : 0;
      const int width = std::max(board_width, 2 + display_width(said(title)));
      if (!board || !view.edges.empty() || width > screen_.width) {
        text += shelf.take_text() + paragraph(title, "  ", ink::bold);
        text += (board ? board->in_bands(screen_.width, screen_.colour) : "") + edges(index);
        continue;
      }
      if (!shelf.has_room(width, screen_.width)) text += shelf.take_text();
      auto lines = board->lines({0, view.rows}, {0, view.columns}, screen_.colour);
      for (std::string& line : lines) line.append(width - board_width, ' ');
      if (trace_.views().size() > 1) {
        lines.insert(lines.begin(), "  " + inked(said(title), ink::bold, screen_.colour) +
                                        std::string(width - 2 - display_width(said(title)), ' '));
      }
      shelf.add(lines, width);
    }
    return text + shelf.take_text();
  }

  std::optional<TextBoard> board_of(int index) const {
    const View& view = trace_.views()[index];
    const CellWriter notation(trace_, index, false, screen_.locale);
    if (!notation.shows_anything()) return std::nullopt;
    std::vector<TextCell> all(view.rows * view.columns);
    for (int cell = 0; cell < std::ssize(all); ++cell) all[cell] = notation.cell(playback_, cell);
    const bool has_rows = view.shape == View::Shape::grid || view.shape == View::Shape::table;
    TextBoard board(labels(view.row_labels, has_rows ? view.rows : 0),
                    labels(view.column_labels, view.columns), std::move(all));
    if (view.shape != View::Shape::table) board.make_even();
    if (notation.has_highlights()) board.widen();
    return board;
  }

  std::string edges(int index) const {
    const View& view = trace_.views()[index];
    const CellWriter notation(trace_, index, true, screen_.locale);
    const auto nodes = labels(view.column_labels, view.columns);
    std::vector<TextCell> items;
    int widest = 0;
    for (int edge = 0; edge < std::ssize(view.edges); ++edge) {
      TextCell item = notation.cell(playback_, edge);
      item.text = nodes[view.edges[edge].from] + '-' + nodes[view.edges[edge].to] + ": " + item.text;
      widest = std::max(widest, display_width(item.text));
      items.push_back(std::move(item));
    }
    return flowed(items, widest + 1);
  }

  const Trace& trace_;
  Display screen_;
  Playback playback_;
  std::set<const Phase*> explained_;
};

}  // namespace

void draw(const Trace& trace, StepRange steps, const Display& screen, const Sink& sink) {
  Painter painter(trace, screen);
  bool first = true;
  for (int index = 0; index < std::ssize(trace.frames()); ++index) {
    if (!steps.contains(trace.frames()[index].step)) continue;
    if (std::exchange(first, false)) sink(painter.legend());
    sink(painter.frame(index));
  }
}

}  // namespace banrye::replay
