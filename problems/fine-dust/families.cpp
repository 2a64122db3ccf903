// 17144: the judge's tests, and the ways to make an input smaller.
#include "fine-dust/spec.hpp"

namespace banrye::problems::fine_dust {
namespace {

constexpr int least_side = rows_limit.min;
constexpr int longest_side = rows_limit.max;
constexpr int most_seconds = seconds_limit.max;

Input clean_room(Random& random, int rows, int columns, int seconds) {
  return {{rows, columns, random.edgy(margin, rows - margin - 2),
           std::vector<std::uint16_t>(static_cast<std::size_t>(rows) * columns)},
          seconds};
}

Input clean_room(Random& random, Size size) {
  if (size == Size::max) return clean_room(random, longest_side, longest_side, most_seconds);
  const bool small = size == Size::small;
  const int rows = random.between(least_side, small ? 9 : longest_side);
  const int columns = random.between(least_side, small ? 9 : longest_side);
  return clean_room(random, rows, columns, random.between(1, small ? random.pick({2, 5, 12}) : 60));
}

Input dusted(Input input, Random& random, int percent, int least, int most) {
  for (auto& cell : input.room.dust) {
    if (random.percent(percent)) cell = static_cast<std::uint16_t>(random.edgy(least, most));
  }
  return input;
}

Input any_room(Random& random, Size size) {
  const int percent = size == Size::small ? random.pick({10, 30, 70, 100}) : 90;
  const int most = size == Size::small ? random.pick({12, 60, most_dust}) : most_dust;
  return dusted(clean_room(random, size), random, percent, 1, most);
}

Input one_heap(Random& random, Size size) {
  Input input = clean_room(random, size);
  DustRoom& room = input.room;
  const int row = random.pick({0, room.purifier_row - 1, room.purifier_row, room.purifier_row + 1,
                               room.purifier_row + 2, room.rows - 1});
  const bool at_purifier = row == room.purifier_row || row == room.purifier_row + 1;
  const int cell = row * room.columns + random.pick({at_purifier ? 1 : 0, 1, room.columns - 1});
  room.dust[cell] = random.pick<std::uint16_t>({4, 5, 9, 26, 137, most_dust});
  return input;
}

// Only the purifier changes the total, so a slip on the far side of a loop needs a whole turn to show.
Input specks(Random& random, Size size) {
  Input input = dusted(clean_room(random, size), random, 80, 1, 4);
  if (size != Size::max) input.seconds = random.between(1, 2 * input.room.columns + input.room.rows);
  return input;
}

Input long_run(Random& random, Size size) {
  Input input = dusted(clean_room(random, Size::small), random, 90, 0, most_dust);
  input.seconds = size == Size::small ? random.between(13, 60) : random.edgy(100, most_seconds);
  return input;
}

// The seed's low bits choose the end of each limit.
Input bounds(Random& random, Size size) {
  if (size == Size::small)
    return dusted(clean_room(random, least_side, least_side, 1), random, 100, 0, most_dust);
  const auto end = [&](unsigned bit, int least, int most) {
    return (random.seed() >> bit & 1U) != 0 ? most : least;
  };
  Input input = clean_room(random, end(0, least_side, longest_side), end(1, least_side, longest_side),
                           end(2, 1, most_seconds));
  input.room.purifier_row = end(3, margin, input.room.rows - margin - 2);
  if (input.room.rows == longest_side && input.room.columns == longest_side)
    input.seconds = std::min(input.seconds, 150);
  return dusted(std::move(input), random, 100, 0, most_dust);
}

Input without_row(Input input, int row) {
  DustRoom& room = input.room;
  const auto first = room.dust.begin() + std::ptrdiff_t{row} * room.columns;
  room.dust.erase(first, first + room.columns);
  --room.rows;
  if (row < room.purifier_row) --room.purifier_row;
  return input;
}

Input without_column(Input input, int column) {
  DustRoom& room = input.room;
  for (std::ptrdiff_t row = room.rows - 1; row >= 0; --row)
    room.dust.erase(room.dust.begin() + row * room.columns + column);
  --room.columns;
  return input;
}

Input with_rows(Input input, std::int64_t rows) {
  while (input.room.rows > std::max<std::int64_t>(rows, least_side)) {
    const int above = input.room.purifier_row;
    const int below = input.room.rows - above - 2;
    input = without_row(std::move(input), above > below ? 1 : above + below);
  }
  return input;
}

Input with_columns(Input input, std::int64_t columns) {
  while (input.room.columns > std::max<std::int64_t>(columns, least_side)) {
    const int middle = input.room.columns / 2;
    input = without_column(std::move(input), middle);
  }
  return input;
}

bool offer_fewer_seconds(const Input& input, const Offer<Input>& offer) {
  for (int skipped = input.seconds - 1; skipped > 0; skipped /= 2) {
    if (offer({input.room, input.seconds - skipped}) ||
        offer({dust_history(input.room, skipped).room, input.seconds - skipped}))
      return true;
  }
  return false;
}

bool offer_smaller_rooms(const Input& input, const Offer<Input>& offer) {
  const DustRoom& room = input.room;
  if (room.rows > least_side && offer(with_rows(input, room.rows / 2))) return true;
  if (room.columns > least_side && offer(with_columns(input, room.columns / 2))) return true;
  for (int row = 0; room.rows > least_side && row < room.rows; ++row) {
    if (row != room.purifier_row && row != room.purifier_row + 1 && offer(without_row(input, row)))
      return true;
  }
  for (int column = 1; room.columns > least_side && column < room.columns; ++column) {
    if (offer(without_column(input, column))) return true;
  }
  return false;
}

void offer_less_dust(const Input& input, const Offer<Input>& offer) {
  const auto board = board_of(input.room);
  const std::ptrdiff_t cells = std::ssize(board);
  for (std::ptrdiff_t length = cells / 2; length > 0; length /= 2) {
    for (std::ptrdiff_t first = 0; first < cells; first += length) {
      const std::ptrdiff_t last = std::min(cells, first + length);
      if (*std::max_element(board.begin() + first, board.begin() + last) <= 0) continue;
      Input swept = input;
      std::fill(swept.room.dust.begin() + first, swept.room.dust.begin() + last, 0);
      if (offer(swept)) return;
    }
  }
}

}  // namespace

std::vector<Family<Input>> Spec::families() {
  return {
      {"random", messages::any_room, {.small = 50, .large = 3, .max = 1}, any_room},
      {"one-heap", messages::one_heap, {.small = 24}, one_heap},
      {"specks", messages::specks, {.small = 14, .large = 1}, specks},
      {"full",
       messages::full_room,
       {.small = 6, .max = 1},
       [](Random& random, Size size) {
         return dusted(clean_room(random, size), random, 100, most_dust - 1, most_dust);
       }},
      {"long", messages::long_run, {.small = 12, .large = 3}, long_run},
      {"bounds", messages::bounds, {.small = 2, .large = 13}, bounds},
      {"clean",
       messages::clean_room,
       {.small = 1},
       [](Random& random, Size size) { return clean_room(random, size); }},
  };
}

std::vector<Dimension<Input>> Spec::dimensions() {
  return {{"T", [](const Input& input) { return input.seconds; },
           [](const Input& input, std::int64_t seconds) {
             return Input{input.room, static_cast<int>(seconds)};
           }},
          {"R", [](const Input& input) { return input.room.rows; }, with_rows},
          {"C", [](const Input& input) { return input.room.columns; }, with_columns}};
}

void Spec::smaller(const Input& input, const Offer<Input>& offer) {
  if (!offer_fewer_seconds(input, offer) && !offer_smaller_rooms(input, offer)) offer_less_dust(input, offer);
}

}  // namespace banrye::problems::fine_dust
