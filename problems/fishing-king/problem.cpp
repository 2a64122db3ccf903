#include <banrye/bouncing_sharks.hpp>
#include <nlohmann/json.hpp>

#include "fishing-king/oracle.hpp"

namespace banrye::problems::fishing_king {
namespace {

SharkHaul haul_of(const Input& in, const Progress& progress) {
  SharkTank tank{in.tank.rows, in.tank.columns};
  tank.sharks.reserve(in.sharks.size());
  for (const Shark& shark : in.sharks) {
    // Up, down, left and right, without a branch.
    const auto heading = static_cast<Heading>(2 * (shark.heading.column & 1) +
                                              (shark.heading.row + shark.heading.column + 1) / 2);
    tank.sharks.push_back({{shark.cell.row, shark.cell.column}, heading, shark.speed, shark.size});
  }
  return catch_sharks(tank, progress);
}

std::string solve(const Input& in, const Progress& progress) {
  return std::to_string(haul_of(in, progress).total_size);
}

Witness explain(const Input& in, const Progress& progress) {
  constexpr std::size_t listed_catches = 20;
  const SharkHaul haul = haul_of(in, progress);
  JsonValue caught = JsonValue::array();
  std::vector<Text> lines;
  for (const auto& [shark, cell] : haul.caught) {
    const int size = in.sharks[shark].size;
    caught.push_back(
        {{"shark", shark + 1}, {"size", size}, {"row", cell.row + 1}, {"column", cell.column + 1}});
    if (lines.size() < listed_catches)
      lines.push_back(say(text::caught, cell.column + 1, shark + 1, size, Cell{cell.row, cell.column}));
  }
  if (haul.caught.size() > listed_catches)
    lines.push_back(say(text::catches_left_out, haul.caught.size() - listed_catches));
  lines.push_back(say(text::haul, haul.caught.size(), haul.total_size));
  return {std::to_string(haul.total_size), serialised({{"caught", caught}}), lines};
}

// Fewer whole round trips leave the run as it was.
void fewer_round_trips(const Input& in, const Offer<Input>& offer) {
  for (const int trips_kept : {0, 1}) {
    Input slower = in;
    for (Shark& shark : slower.sharks) {
      const int trip = round_trip(in.tank, shark.heading);
      shark.speed = std::min(shark.speed, shark.speed % trip + trips_kept * trip);
    }
    if (!std::ranges::equal(slower.sharks, in.sharks, {}, &Shark::speed, &Shark::speed) && offer(slower))
      return;
  }
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = families(),
                                    .solve = solve,
                                    .explain = explain,
                                    .smaller = fewer_round_trips});
}

}  // namespace banrye::problems::fishing_king
