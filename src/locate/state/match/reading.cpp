#include "locate/state/match/reading.hpp"

#include <algorithm>
#include <set>

namespace banrye::locate::state {
namespace {

using Values = std::vector<const Logged*>;

constexpr std::size_t longest_tuple = 7;
constexpr std::size_t longest_path = 3;
constexpr std::size_t most_paths = 24;

bool is_list(const Logged& value) { return value.kind == Logged::Kind::list; }

const Logged& item_of(const Logged& value, int index) {
  static const Logged none;
  return index >= 0 && index < std::ssize(value.items) ? value.items[index] : none;
}

const Logged& part_of(const Logged& value, const Subscripts& path) {
  const Logged* part = &value;
  for (const int index : path) part = &item_of(*part, index);
  return *part;
}

void gather(const Logged& value, std::span<const int> path, std::vector<std::int64_t>& numbers) {
  if (path.empty()) {
    if (value.kind == Logged::Kind::number) numbers.push_back(value.number);
  } else if (path.front() == item_count) {
    if (is_list(value)) numbers.push_back(std::ssize(value.items));
  } else if (path.front() == every_item) {
    for (const Logged& item : value.items) gather(item, path.subspan(1), numbers);
  } else {
    gather(item_of(value, path.front()), path.subspan(1), numbers);
  }
}

// The two subscripts of a cell in a grid.
std::pair<int, int> position_of(const Reading& reading, Extent extent, int cell) {
  const int row = cell / extent.columns + reading.row_offset;
  const int column = cell % extent.columns + reading.column_offset;
  return reading.transposed ? std::pair(column, row) : std::pair(row, column);
}

bool is_all_zero(const Logged& value) {
  return value.number == 0 && std::all_of(value.items.begin(), value.items.end(), is_all_zero);
}

bool is_unused(const Logged& slot) { return slot.items.size() > 2 && is_all_zero(slot); }

bool mostly_have_unused_slots(const Values& lists) {
  int votes = 0;
  for (const Logged* list : lists) {
    if (!list->items.empty()) votes += std::ranges::any_of(list->items, is_unused) ? 1 : -1;
  }
  return votes > 0;
}

Board read_pieces(const Reading& reading, const Logged& list, Extent extent, Bags& bags) {
  std::vector<std::vector<std::int64_t>> cells(extent.rows * extent.columns);
  for (int index = 0; index < std::ssize(list.items); ++index) {
    const Logged& piece = list.items[index];
    const Logged& row_value = part_of(piece, reading.row);
    const std::int64_t row = row_value.number - reading.row_offset;
    const std::int64_t column = part_of(piece, reading.column).number - reading.column_offset;
    const bool is_skipped = reading.has_unused_slots && is_unused(piece);
    const bool has_left = reading.flag && part_of(piece, *reading.flag).number != reading.flag_value;
    const bool is_on_board = row >= 0 && row < extent.rows && column >= 0 && column < extent.columns;
    if (row_value.kind != Logged::Kind::number || is_skipped || has_left || !is_on_board) continue;
    std::vector<std::int64_t>& numbers = cells[row * extent.columns + column];
    if (reading.label == Reading::Label::field) gather(piece, reading.inside, numbers);
    if (reading.label == Reading::Label::index) numbers.push_back(index);
    if (reading.label == Reading::Label::count) numbers = {numbers.empty() ? 1 : numbers.front() + 1};
  }
  Board board;
  for (auto& numbers : cells) board.push_back(bags.cell_of(std::move(numbers)));
  return board;
}

Values items_of(const Values& values) {
  constexpr std::size_t enough = 2000;
  Values items;
  for (const Logged* value : values) {
    if (!is_list(*value) || items.size() > enough) continue;
    for (const Logged& item : value->items) items.push_back(&item);
  }
  return items;
}

// In a cell, a list of things is taken whole, so that a second thing in it shows.
void add_paths(const Logged& value, bool is_cell, Subscripts& path, std::set<Subscripts>& paths) {
  if (value.kind == Logged::Kind::number) paths.insert(path);
  if (path.size() == longest_path || paths.size() >= most_paths) return;
  const auto enter = [&](int step, const Logged& item) {
    path.push_back(step);
    add_paths(item, is_cell, path, paths);
    path.pop_back();
  };
  const auto is_thing = [](const Logged& item) { return !item.items.empty(); };
  if (!is_list(value) ||
      (value.items.size() <= longest_tuple && !(is_cell && std::ranges::all_of(value.items, is_thing)))) {
    for (int index = 0; index < std::ssize(value.items); ++index) enter(index, value.items[index]);
  }
  if (!is_list(value) || value.items.empty() || std::count(path.begin(), path.end(), every_item) > 0) return;
  enter(every_item, value.items.front());
  enter(item_count, {Logged::Kind::number});
}

std::vector<Subscripts> paths_in(const Values& values, bool are_cells) {
  std::set<Subscripts> paths;
  Subscripts path;
  for (const Logged* value : values) add_paths(*value, are_cells, path, paths);
  return {paths.begin(), paths.end()};
}

void add_grids(const Values& cells, Reading reading, int margin, std::vector<Reading>& readings) {
  const std::set<std::pair<int, int>> paddings{{0, 0}, {0, 1},      {1, 0},     {1, 1},
                                               {2, 2}, {0, margin}, {margin, 0}};
  for (const Subscripts& inside : paths_in(cells, true)) {
    reading.inside = inside;
    for (const bool transposed : {false, true}) {
      reading.transposed = transposed;
      for (const auto& padding : paddings) {
        std::tie(reading.row_offset, reading.column_offset) = padding;
        const bool is_usual =
            !transposed || padding.first == padding.second || padding == std::pair(0, margin);
        if (reading.form == Reading::Form::flat ? !transposed && padding.first == 0 : is_usual)
          readings.push_back(reading);
      }
    }
  }
}

// The variable itself, or a field of a record or of a short tuple.
std::vector<Reading> numbers_in(std::span<const Logged* const> samples) {
  std::set<Subscripts> parts;
  for (const Logged* sample : samples) {
    if (sample->kind == Logged::Kind::number) parts.emplace();
    for (int index = 0; index < std::ssize(sample->items) && sample->items.size() <= longest_tuple; ++index) {
      if (sample->items[index].kind == Logged::Kind::number) parts.insert({index});
    }
  }
  std::vector<Reading> readings;
  readings.reserve(parts.size());
  for (const Subscripts& part : parts) readings.push_back({.form = Reading::Form::number, .part = part});
  return readings;
}

std::set<std::int64_t> numbers_at(const Subscripts& path, const Values& pieces) {
  std::set<std::int64_t> numbers;
  for (const Logged* piece : pieces) numbers.insert(part_of(*piece, path).number);
  return numbers;
}

// Each way to label the pieces, and to tell those that have left.
void add_labellings(const std::vector<Subscripts>& paths, const std::vector<Subscripts>& flags,
                    const Reading& placed, std::vector<Reading>& readings) {
  std::vector<Reading> labelled(2, placed);
  labelled[0].label = Reading::Label::count;
  labelled[1].label = Reading::Label::index;
  for (const Subscripts& path : paths) {
    if (path != placed.row && path != placed.column) labelled.emplace_back(placed).inside = path;
  }
  readings.insert(readings.end(), labelled.begin(), labelled.end());
  for (const Subscripts& flag : flags) {
    for (Reading reading : labelled) {
      reading.flag = flag;
      for (reading.flag_value = 0; reading.flag_value < 2; ++reading.flag_value) readings.push_back(reading);
    }
  }
}

// A piece's row and column stand side by side, in either order.
void add_pieces(const Values& pieces, Reading reading, int longest_side, std::vector<Reading>& readings) {
  constexpr std::size_t most_fields = 9;
  std::vector<Subscripts> paths = paths_in(pieces, false);
  std::erase_if(paths, [](const Subscripts& path) { return path.empty() || path.front() < 0; });
  std::vector<Subscripts> fields = paths;
  std::erase_if(fields, [](const Subscripts& path) { return std::ranges::min(path) < 0; });
  // The rows of a board are no pieces.
  const auto is_row = [](const Logged* piece) {
    return is_list(*piece) && piece->items.size() > longest_tuple;
  };
  if (fields.size() > most_fields || std::ranges::any_of(pieces, is_row)) return;
  std::vector<Subscripts> flags;
  std::vector<bool> may_place;
  for (const Subscripts& field : fields) {
    const std::set<std::int64_t> numbers = numbers_at(field, pieces);
    if (numbers == std::set<std::int64_t>{0, 1}) flags.push_back(field);
    const auto on_board = std::distance(numbers.lower_bound(0), numbers.upper_bound(longest_side));
    // One or two numbers off the board may mean "gone".
    may_place.push_back(on_board > 2 && on_board + 2 >= std::ssize(numbers));
  }
  for (std::size_t first = 0; first + 1 < fields.size(); ++first) {
    if (!may_place[first] || !may_place[first + 1]) continue;
    for (const std::size_t swapped : {0, 1}) {
      reading.row = fields[first + swapped];
      reading.column = fields[first + 1 - swapped];
      for (const int offset : {0, 1}) {
        reading.row_offset = reading.column_offset = offset;
        add_labellings(paths, flags, reading, readings);
      }
    }
  }
}

// The variable itself, the lists in an object, and the boards in a short list of boards.
std::set<Subscripts> parts_in(std::span<const Logged* const> samples, bool is_one_row) {
  constexpr std::size_t most_boards = 4;
  std::set<Subscripts> parts;
  for (const Logged* sample : samples) {
    if (is_list(*sample)) parts.emplace();
    for (int index = 0; index < std::ssize(sample->items); ++index) {
      const Logged& item = sample->items[index];
      const bool is_board = is_one_row || item_of(item, 0).items.size() > 2;
      if (is_list(item) && (!is_list(*sample) || (sample->items.size() <= most_boards && is_board)))
        parts.insert({index});
    }
  }
  return parts;
}

}  // namespace

Board Reading::read(const Logged& value, Extent extent, Bags& bags) const {
  const Logged& whole = part_of(value, part);
  if (form == Form::number) return {whole.kind == Logged::Kind::number ? whole.number : nothing};
  if (form == Form::pieces) return read_pieces(*this, whole, extent, bags);
  Board board(extent.rows * extent.columns);
  std::vector<std::int64_t> numbers;
  for (int cell = 0; cell < std::ssize(board); ++cell) {
    numbers.clear();
    const auto [outer, inner] = position_of(*this, extent, cell);
    gather(form == Form::flat ? item_of(whole, cell + column_offset) : item_of(item_of(whole, outer), inner),
           inside, numbers);
    board[cell] = numbers.size() == 1 ? numbers.front() : bags.cell_of(numbers);
  }
  return board;
}

std::string Reading::subscripts(const Logged& value, Extent extent, int cell) const {
  Subscripts path = part;
  const auto [outer, inner] = position_of(*this, extent, cell);
  if (form == Form::grid) path.insert(path.end(), {outer, inner});
  if (form == Form::flat) path.push_back(cell + column_offset);
  const std::size_t to_cell = path.size();
  if (form != Form::pieces) path.insert(path.end(), inside.begin(), inside.end());
  std::string text;
  const Logged* at = &value;
  for (std::size_t step = 0; step < path.size() && path[step] != item_count; ++step) {
    at = &item_of(*at, std::max(path[step], 0));
    if (step >= to_cell && at->kind == Logged::Kind::none) break;
    const std::string index = path[step] == every_item ? "*" : std::to_string(path[step]);
    text += at->field.empty() ? "[" + index + "]" : "." + std::string(at->field);
  }
  return text;
}

std::vector<Reading> readings_of(std::span<const Logged* const> samples, Extent largest) {
  const bool is_one_row = largest.rows == 1;
  if (is_one_row && largest.columns == 1) return numbers_in(samples);
  std::vector<Reading> readings;
  for (const Subscripts& part : parts_in(samples, is_one_row)) {
    Values lists;
    for (const Logged* sample : samples) lists.push_back(&part_of(*sample, part));
    const Values items = items_of(lists);
    add_grids(items_of(items), {.form = Reading::Form::grid, .part = part}, largest.margin, readings);
    const auto is_long = [](const Logged* list) { return list->items.size() > 2 * longest_tuple; };
    if (is_one_row || std::ranges::any_of(lists, is_long))
      add_grids(items, {.form = Reading::Form::flat, .part = part}, largest.margin, readings);
    if (!is_one_row)
      add_pieces(
          items,
          {.form = Reading::Form::pieces, .part = part, .has_unused_slots = mostly_have_unused_slots(lists)},
          std::max(largest.rows, largest.columns), readings);
  }
  return readings;
}

}  // namespace banrye::locate::state
