#include "array-row-column-sort/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::array_row_column_sort {
namespace {

constexpr int last_second = 100;

std::vector<int> rewritten(const std::vector<int>& line, const Run& run) {
  std::array<int, 101> count{};
  std::vector<int> values;
  for (const int value : line) {
    if (value == 0 && run.has(mistake::stops_at_zero)) break;
    if ((value != 0 || run.has(mistake::counts_zeros)) && count.at(value)++ == 0) values.push_back(value);
  }
  std::ranges::sort(values, {}, [&](int value) { return std::pair(count[value], value); });
  std::vector<int> pairs;
  for (const int value : values) {
    if (pairs.size() < longest_line) pairs.insert(pairs.end(), {value, count[value]});
  }
  return pairs;
}

// The array is the top left corner of the largest one, whose other cells hold 0.
struct Array {
  Grid<int> entries{longest_line, longest_line};
  Area size;
  Area largest;

  explicit Array(const Grid<int>& start) : size(start.cells()), largest(size) {
    for (const Cell at : size) entries[at] = start[at];
  }

  void rewrite(Run& run) {
    const bool by_rows = size.rows >= size.columns + run.has(mistake::square_by_columns);
    run.note(by_rows ? text::by_rows : text::by_columns, size.rows, size.columns);
    const Cell along = by_rows ? east : south;
    int& length = by_rows ? size.columns : size.rows;
    int longest = 0;
    std::vector<int> line(length);
    for (Cell first; size.contains(first); first += by_rows ? south : east) {
      for (int at = 0; at < length; ++at) {
        line[at] = entries[first + along * at];
        if (!run.has(mistake::stale_tail)) entries[first + along * at] = 0;
      }
      const std::vector<int> pairs = rewritten(line, run);
      for (int at = 0; at < std::ssize(pairs); ++at) entries[first + along * at] = pairs[at];
      longest = std::max(longest, static_cast<int>(pairs.size()));
      run.note(text::rewrites, first, pairs);
    }
    run.mark(condition::shrinks, longest < length);
    length = longest;
    largest = {std::max(largest.rows, size.rows), std::max(largest.columns, size.columns)};
  }
};

int first_time(const Input& in, Array& array, Run& run) {
  const int limit = last_second - run.has(mistake::stops_at_99) + run.has(mistake::runs_to_101);
  for (int second = 0; second <= limit; ++second) {
    if (second > 0) {
      run.second();
      array.rewrite(run);
    }
    const bool is_found = array.entries[in.target] == in.wanted;
    if (is_found) run.event(text::found, in.target, in.wanted, second);
    if (!is_found && second == limit) run.event(text::never, in.target, in.wanted);
    run.highlight(in.target, is_found ? Highlight::chosen : Highlight::current);
    run.end(second > 0 ? phase::rewrite : phase::check);
    if (is_found) return second;
  }
  return -1;
}

Prediction oracle(Input in, Run& run) {
  Array array(in.start);
  if (run.recording()) {
    Array rehearsal = array;
    Run quiet = run.quiet();
    first_time(in, rehearsal, quiet);
    run.watch(layer::entries, rehearsal.largest,
              [&array](Cell at) { return array.size.contains(at) ? array.entries[at] : 0; });
  }
  const int answer = first_time(in, array, run);
  run.mark(condition::outside_at_first, !in.start.contains(in.target));
  run.mark(condition::at_once, answer == 0);
  run.mark(condition::never, answer == -1);
  return answer;
}

Grid<int> any_start(Draw& draw) { return draw.grid(3, 3, 1, draw.pick({3, 5, 9, 100})); }

// Of the entries at some second, the one that took longest to appear in its cell.
Input reached(Draw& draw) {
  Input in{.start = any_start(draw)};
  Array array(in.start);
  Run run;
  std::vector<Grid<int>> earlier;
  const int seconds = draw.extent(0, 8, 60);
  earlier.reserve(seconds);
  for (int second = 0; second < seconds; ++second) {
    earlier.push_back(array.entries);
    array.rewrite(run);
  }
  const auto first_second = [&](Cell at) {
    const auto has_it = [&](const Grid<int>& old) { return old[at] == array.entries[at]; };
    return array.entries[at] == 0 ? -1 : std::ranges::find_if(earlier, has_it) - earlier.begin();
  };
  in.target = std::ranges::max(draw.cells(array.size, INT_MAX), {}, first_second);
  in.wanted = array.entries[in.target];
  return in;
}

Input any_target(Draw& draw) {
  const Cell target{draw.extent(0, 4, 99), draw.extent(0, 4, 99)};
  return {target, draw.extent(1, 6, 100), any_start(draw)};
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents,
                         {.format = format,
                          .oracle = oracle,
                          .families = {{family::random, reached}, {family::any_target, any_target}}});
}

}  // namespace banrye::problems::array_row_column_sort
