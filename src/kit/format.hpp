// The words in which a problem describes its input, once. Running the description reads and validates an
// input, or writes it, or lays out its structure for shrinking: each subclass is one of these.
//
// An exported validator contains this file, so it uses nothing of banrye but names, ranges and sentences.
#pragma once

#include <algorithm>
#include <climits>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/name.hpp"
#include "core/range.hpp"
#include "kit/grid.hpp"
#include "kit/sentence.hpp"

namespace banrye::kit {

// Something that an input has several of: rows, items, vertices. The shrinker drops some of them.
struct Axis {
  int id;
  int size;
  // The columns of a square grid, which share its rows' axis.
  bool across = false;

  // For an index that may not name the last ones.
  Axis shorter_by(int count) const { return {id, size - count, across}; }
};

inline constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
inline constexpr std::string_view small_letters = "abcdefghijklmnopqrstuvwxyz";

class Format {
 public:
  // Guarantees are checked only while reading. Return early otherwise, before any that is slow to check.
  bool reading() const { return reading_; }
  virtual bool extended() const { return false; }

  template <class Integer>
  void integer(Name name, Integer& value, const Range& range) {
    const bool is_plain = range.step == 1 && is_ahead(range.min, range.max);
    value = static_cast<Integer>(is_plain ? *ahead_++ : number(name, range, value));
  }

  // A number that says how large the input is. Its name is its symbol in the statement.
  template <class Integer>
  Axis size(const char* symbol, Integer& value, const Range& range) {
    integer(symbol, value, range);
    return declared(symbol, value, range, true);
  }
  template <class Items>
  Axis count(const char* symbol, const Items& items, const Range& range) {
    return announced(symbol, std::ssize(items), range);
  }
  template <class Item>
  Axis rows(const char* symbol, const Grid<Item>& board, const Range& range) {
    return announced(symbol, board.rows(), range);
  }
  template <class Item>
  Axis columns(const char* symbol, const Grid<Item>& board, const Range& range) {
    return announced(symbol, board.columns(), range);
  }
  // A size that the input does not state, such as 4 or N - 1.
  Axis fixed(int length) { return declared("", length, {length, length}, false); }

  // A number that points into an axis. The input counts from `first`, and `value` from 0. It may not name
  // the first `skipped` items.
  void index(Name name, int& value, Axis axis, int first = 1, int skipped = 0) {
    const int last = axis.size - 1 + first;
    if (is_ahead(first + skipped, last)) {
      value = static_cast<int>(*ahead_++ - first);
      return;
    }
    value = static_cast<int>(number(name, {first + skipped, last}, value + first) - first);
    if (follows_structure_) point_into(axis, first);
  }
  void cell(Cell& at, Axis down, Axis across, int first = 1) {
    index(row_name, at.row, down, first);
    index(column_name, at.column, as_columns(across, down), first);
  }

  // The first letter of an alphabet is the plainest: shrinking turns others into it.
  void letter(Name name, char& value, std::string_view alphabet) {
    std::string one(1, value);
    word(name, one, fixed(1), alphabet);
    value = one[0];
  }
  void word(Name name, std::string& value, Axis length, std::string_view alphabet) {
    letters(name, {length.size, length.size}, alphabet, value);
    if (follows_structure_) spell_along(length);
  }
  // A word whose length is not stated before it.
  void word(const char* symbol, std::string& value, const Range& length, std::string_view alphabet) {
    letters(symbol, length, alphabet, value);
    const Axis axis = declared(symbol, std::ssize(value), length, false);
    if (follows_structure_) spell_along(axis);
  }

  // It does nothing on an empty line, and the last line ends by itself.
  void end_line() {
    if (follows_layout_) break_line();
  }

  // Loops over an axis, which must run to their end. `each` gives indices and ends no line. `lines` gives the
  // items of a list and ends the line after each, and `items` ends it after the last.
  template <class ItemAt>
  class Loop;
  auto each(Axis axis);
  template <class Item>
  auto lines(std::vector<Item>& list, Axis axis);
  template <class Item>
  auto items(std::vector<Item>& list, Axis axis);

  // `lines` for a list of a million items, which it reads faster. `describe` takes a format, as `auto&`, and
  // an item, and may say only `integer` and `index`.
  template <class Item, class Describe>
  void table(std::vector<Item>& list, Axis axis, const Describe& describe);

  // One line of numbers.
  template <class Integer>
  void integers(Name name, std::vector<Integer>& list, Axis axis, const Range& range);

  // Rows of numbers, or of letters without spaces. `check` is called on each cell, for guarantees.
  template <class Integer, class Check = void (*)(Cell)>
  void grid(Grid<Integer>& board, Axis down, Axis across, const Range& range, Check check = no_check);
  template <class Check = void (*)(Cell)>
  void grid(Grid<char>& board, Axis down, Axis across, std::string_view alphabet, Check check = no_check);

  // A guarantee. The error is at the value that was read last.
  template <std::size_t Count, class... Given>
  requires(sizeof...(Given) >= Count) void require(bool holds, const Sentence<Count>& why,
                                                   const Given&... values) {
    if (!holds && reading_) reject(why, {Value(values)...}, false);
  }
  // A bound on size or work: the error mentions --extended.
  template <std::size_t Count, class... Given>
  requires(sizeof...(Given) >= Count) void require_small(bool holds, const Sentence<Count>& why,
                                                         const Given&... values) {
    if (!holds && reading_) reject(why, {Value(values)...}, true);
  }
  // That no earlier item of the innermost loop had this key under this sentence.
  void require_new(const Sentence<0>& why, int key, int second_key = 0) {
    if (reading_) require(is_new(why, loop_, key, second_key), why);
  }
  void require_new(const Sentence<0>& why, Cell at) { require_new(why, at.row, at.column); }

 protected:
  Format(bool reading, bool follows_layout, bool follows_structure)
      : reading_(reading), follows_layout_(follows_layout), follows_structure_(follows_structure) {}
  ~Format() = default;

  virtual std::int64_t number(Name name, const Range& range, std::int64_t value) = 0;
  virtual void letters(Name name, const Range& length, std::string_view alphabet, std::string& value) = 0;

  // For a format that reads.
  virtual void reject(const Message& /*why*/, Values /*values*/, bool /*too_large*/) {}
  virtual bool is_new(const Message& /*kind*/, int /*loop*/, int /*key*/, int /*second_key*/) { return true; }
  // For one that follows the layout.
  virtual void break_line() {}
  // For one that follows the structure. A size, an index or a word is described just after it has passed.
  virtual void declare(const char* /*symbol*/, std::int64_t /*size*/, const Range& /*range*/,
                       bool /*stated*/) {}
  virtual void point_into(Axis /*axis*/, int /*first*/) {}
  virtual void spell_along(Axis /*axis*/) {}
  virtual void enter(Axis /*axis*/, int /*index*/) {}
  virtual void leave() {}

  // Numbers that a format that reads has converted already, up to one that no range holds. Each that is in
  // its range is taken without a call.
  static constexpr std::int64_t nothing_ahead = INT64_MIN;
  const std::int64_t* ahead_ = &nothing_ahead;

 private:
  enum class Breaks { never, after_each, after_all };

  // Tries to take an item from the numbers ahead. It makes no call, so all of it stays in registers.
  struct Attempt {
    const std::int64_t* ahead;
    bool fits = true;

    void integer(Name /*name*/, int& value, const Range& range) {
      fits = fits && *ahead >= range.min && *ahead <= range.max && range.step == 1;
      if (fits) value = static_cast<int>(*ahead++);
    }
    void index(Name name, int& value, Axis axis) {
      integer(name, value, {1, axis.size});
      --value;
    }
  };

  static constexpr Message row_name{"a row", "행 번호"};
  static constexpr Message column_name{"a column", "열 번호"};
  static constexpr Message cell_name{"a cell of the grid", "칸의 값"};
  static constexpr Message line_name{"a row of the grid", "격자의 한 줄"};

  bool is_ahead(std::int64_t min, std::int64_t max) const { return *ahead_ >= min && *ahead_ <= max; }

  static void no_check(Cell /*at*/) {}
  static Axis as_columns(Axis across, Axis down) { return {across.id, across.size, across.id == down.id}; }

  Axis announced(const char* symbol, std::int64_t value, const Range& range) {
    return size(symbol, value, range);
  }
  Axis declared(const char* symbol, std::int64_t length, const Range& range, bool stated) {
    if (follows_structure_) declare(symbol, length, range, stated);
    return {axes_++, static_cast<int>(std::min<std::int64_t>(length, INT_MAX))};
  }
  template <class Item>
  auto over(std::vector<Item>& list, Axis axis, Breaks breaks);

  bool reading_;
  bool follows_layout_;
  bool follows_structure_;
  int axes_ = 0;
  int loops_ = 0;
  int loop_ = 0;
};

template <class ItemAt>
class Format::Loop {
 public:
  Loop(Format& format, Axis axis, Breaks breaks, ItemAt item_at)
      : format_(&format), axis_(axis), breaks_(breaks), item_at_(item_at), outer_(format.loop_) {
    format.loop_ = ++format.loops_;
  }

  Loop begin() const { return *this; }
  int end() const { return axis_.size; }
  decltype(auto) operator*() {
    if (format_->follows_structure_) format_->enter(axis_, index_);
    return item_at_(index_);
  }
  void operator++() {
    if (breaks_ == Breaks::after_each) format_->end_line();
    if (format_->follows_structure_) format_->leave();
    ++index_;
  }
  bool operator!=(int last) {
    if (index_ < last) return true;
    if (breaks_ == Breaks::after_all) format_->end_line();
    format_->loop_ = outer_;
    return false;
  }

 private:
  Format* format_;
  Axis axis_;
  Breaks breaks_;
  ItemAt item_at_;
  int outer_;
  int index_ = 0;
};

inline auto Format::each(Axis axis) {
  return Loop(*this, axis, Breaks::never, [](int index) { return index; });
}

// The list grows as it is read, so a large count with nothing behind it touches no memory.
template <class Item>
auto Format::over(std::vector<Item>& list, Axis axis, Breaks breaks) {
  if (reading_) list.reserve(axis.size);
  return Loop(*this, axis, breaks, [&list, grows = reading_](int index) -> Item& {
    return grows ? list.emplace_back() : list.at(index);
  });
}

template <class Item>
auto Format::lines(std::vector<Item>& list, Axis axis) {
  end_line();
  return over(list, axis, Breaks::after_each);
}

template <class Item>
auto Format::items(std::vector<Item>& list, Axis axis) {
  return over(list, axis, Breaks::after_all);
}

template <class Item, class Describe>
[[gnu::flatten]] void Format::table(std::vector<Item>& list, Axis axis, const Describe& describe) {
  if (follows_layout_) {
    for (Item& item : lines(list, axis)) describe(*this, item);
    return;
  }
  list.reserve(axis.size);
  for (int index = 0; index < axis.size; ++index) {
    Item& item = list.emplace_back();
    Attempt attempt{ahead_};
    describe(attempt, item);
    if (attempt.fits) {
      ahead_ = attempt.ahead;
    } else {
      describe(*this, item);
    }
  }
}

template <class Integer>
void Format::integers(Name name, std::vector<Integer>& list, Axis axis, const Range& range) {
  end_line();
  for (Integer& value : items(list, axis)) integer(name, value, range);
}

template <class Integer, class Check>
void Format::grid(Grid<Integer>& board, Axis down, Axis across, const Range& range, Check check) {
  end_line();
  if (reading_) board = Grid<Integer>(down.size, across.size);
  for (const int row : each(down)) {
    for (const int column : each(as_columns(across, down))) {
      integer(cell_name, board[{row, column}], range);
      if (reading_) check(Cell{row, column});
    }
    end_line();
  }
}

template <class Check>
void Format::grid(Grid<char>& board, Axis down, Axis across, std::string_view alphabet, Check check) {
  end_line();
  if (reading_) board = Grid<char>(down.size, across.size);
  for (const int row : each(down)) {
    char* first = &board[{row, 0}];
    std::string line(first, across.size);
    word(line_name, line, as_columns(across, down), alphabet);
    line.copy(first, line.size());
    for (int column = 0; reading_ && column < across.size; ++column) check(Cell{row, column});
    end_line();
  }
}

}  // namespace banrye::kit
