#include "adult-shark/adult_shark.hpp"

#include <nlohmann/json.hpp>

namespace banrye::problems::adult_shark {
namespace {

void configure(Input& in, const Parameters& parameters) {
  in.horizon = static_cast<int>(parameters.integer(parameter::horizon).value_or(official_horizon));
}

std::string solve(const Input& in, const Progress& progress) {
  return std::to_string(seconds_until_alone(for_library(in), in.horizon, progress).value_or(-1));
}

Text line_of(const SharkDeparture& left_at) {
  return say(text::departure, left_at.second, left_at.shark + 1, left_at.winner + 1,
             Cell{left_at.cell.row, left_at.cell.column});
}

Witness explain(const Input& in, const Progress& progress) {
  constexpr std::size_t most_listed = 20;
  const auto departures = shark_departures(for_library(in), in.horizon, progress);
  const std::size_t remaining = in.sharks.size() - departures.size();
  JsonValue listed = JsonValue::array();
  std::vector<Text> lines;
  for (const SharkDeparture& one : departures) {
    listed.push_back({{"second", one.second},
                      {"shark", one.shark + 1},
                      {"winner", one.winner + 1},
                      {"row", one.cell.row + 1},
                      {"column", one.cell.column + 1}});
    if (lines.size() < most_listed) lines.push_back(line_of(one));
  }
  if (departures.size() > most_listed + 1)
    lines.push_back(say(text::departures_left_out, departures.size() - most_listed - 1));
  if (departures.size() > most_listed) lines.push_back(line_of(departures.back()));
  const int answer = remaining == 1 ? departures.back().second : -1;
  lines.push_back(remaining == 1 ? say(text::alone, answer) : say(text::never_alone, in.horizon, remaining));
  return {std::to_string(answer), serialised({{"sharks_left", remaining}, {"departures", listed}}), lines};
}

// The square with that top left corner, and the sharks in it.
Input cropped(Input in, Cell corner, int side) {
  in.side = side;
  for (Shark& shark : in.sharks) shark.cell = shark.cell - corner;
  std::erase_if(in.sharks, [&](const Shark& shark) { return !Area{side, side}.contains(shark.cell); });
  return in;
}

// A shark's number is its place in the list, which the format cannot renumber on the board.
std::optional<Input> resized(const Input& in, std::string_view symbol, std::int64_t extent) {
  if (symbol == "N") return cropped(in, {}, static_cast<int>(extent));
  if (symbol == "M") return Input{in.side, in.scent_seconds, {in.sharks.begin(), in.sharks.begin() + extent}};
  return std::nullopt;
}

bool offer_later_starts(const Input& in, const Offer<Input>& offer) {
  const auto departures = shark_departures(for_library(in), official_horizon);
  for (int seconds = departures.empty() ? 0 : departures.back().second - 1; seconds > 0;
       seconds = seconds * 2 / 3) {
    if (offer(after(in, seconds))) return true;
  }
  return false;
}

bool offer_fewer_sharks(const Input& in, const Offer<Input>& offer) {
  for (auto count = std::ssize(in.sharks) / 2; count > 0; count /= 2) {
    for (auto end = std::ssize(in.sharks); end >= count; end -= count) {
      Input fewer = in;
      fewer.sharks.erase(fewer.sharks.begin() + end - count, fewer.sharks.begin() + end);
      if (offer(fewer)) return true;
    }
  }
  return false;
}

bool offer_corners(const Input& in, const Offer<Input>& offer) {
  for (int cut = in.side / 2; cut > 0; cut /= 2) {
    for (const Cell corner : Area{2, 2}) {
      if (offer(cropped(in, corner * cut, in.side - cut))) return true;
    }
  }
  return false;
}

// An order that plays no part becomes 1 2 3 4, so that those which matter stand out.
bool offer_plain_orders(const Input& in, const Offer<Input>& offer) {
  for (const int count : {4, 1}) {
    for (const Cell at : Area{static_cast<int>(in.sharks.size()), 4 / count}) {
      Input plainer = in;
      auto& orders = plainer.sharks[at.row].orders;
      std::fill_n(orders.begin() + at.column, count, plain_order);
      if (orders != in.sharks[at.row].orders && offer(plainer)) return true;
    }
  }
  return false;
}

void smaller(const Input& in, const Offer<Input>& offer) {
  for (const auto step : {offer_later_starts, offer_fewer_sharks, offer_corners, offer_plain_orders}) {
    if (step(in, offer)) return;
  }
}

}  // namespace

ScentBoard for_library(const Input& in) {
  ScentBoard board{in.side, in.scent_seconds, {}};
  board.sharks.reserve(in.sharks.size());
  for (const Shark& shark : in.sharks) {
    board.sharks.push_back({{shark.cell.row, shark.cell.column}, static_cast<Heading>(shark.heading)});
    for (const Cell at : Area{4, 4})
      board.sharks.back().preferences[at.row][at.column] =
          static_cast<Heading>(shark.orders[at.row][at.column]);
  }
  return board;
}

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = families(),
                                    .solve = solve,
                                    .explain = explain,
                                    .smaller = smaller,
                                    .resized = resized,
                                    .configure = configure});
}

}  // namespace banrye::problems::adult_shark
