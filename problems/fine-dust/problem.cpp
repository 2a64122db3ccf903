#include <banrye/dust.hpp>
#include <nlohmann/json.hpp>

#include "fine-dust/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::fine_dust {
namespace {

int dust_in(const Grid<int>& room) { return static_cast<int>(room.sum()) - 2 * purifier; }

// The cells of an air loop in the wind's order, from the purifier's cell to the last one before it.
std::vector<Cell> loop_from(Cell start, Cell outwards, Area room) {
  std::vector<Cell> loop{start};
  for (const Cell step : {east, outwards, west, -outwards}) {
    while (room.contains(loop.back() + step) && loop.back() + step != start)
      loop.push_back(loop.back() + step);
  }
  return loop;
}

// Returns how many neighbours took a share.
int give(int share, Cell from, const Grid<int>& before, Grid<int>& arrivals, Run& run) {
  int shares = 0;
  for (const Cell to : before.neighbours(from)) {
    run.mark(condition::spreads_at_purifier, before[to] == purifier);
    run.mark(condition::spreads_onto_dust, before[to] > 0);
    if (before[to] > 0 && run.has(mistake::only_into_clean)) continue;
    if (before[to] != purifier) arrivals[to] += share;
    if (before[to] != purifier || run.has(mistake::spreads_into_purifier)) ++shares;
  }
  return shares;
}

void spread(Grid<int>& room, Grid<int>& received, Run& run) {
  if (!run.has(mistake::arrivals_not_cleared)) received = Grid<int>(room.cells());
  const Grid<int> before = room;
  for (const Cell at : room.cells()) {
    const int dust = room[at];
    if (dust <= 0) continue;
    if (run.has(mistake::remainder_overwrites)) received[at] = 0;
    run.mark(condition::has_speck, dust < 5);
    run.mark(condition::has_five, dust == 5);
    if (dust < 5 && run.has(mistake::specks_vanish)) room[at] = 0;
    if (dust < 5 || (dust == 5 && run.has(mistake::five_stays))) continue;
    const int shares = give(dust / 5, at, before, run.has(mistake::spreads_in_place) ? room : received, run);
    if (!run.has(mistake::source_keeps_all))
      room[at] -= dust / 5 * (run.has(mistake::always_loses_four) ? 4 : shares);
    run.mark(condition::dust_spreads);
    run.mark(condition::spreads_at_wall, room.cells().on_border(at));
    run.note(text::spreads, at, dust, dust / 5, shares, room[at]);
  }
  if (room == before) run.note(text::nothing_spreads);
  for (const Cell at : room.cells()) {
    room[at] += received[at];
    run.mark(condition::over_thousand, room[at] > 1000);
  }
  run.end(phase::spread);
}

bool is_stuck(Cell at, Area room, const Run& run) {
  const bool is_left = at.column == 0;
  if (!is_left && at.column != room.columns - 1) return false;
  if (at.row == 0) return run.has(is_left ? mistake::top_left_corner_stuck : mistake::top_right_corner_stuck);
  return at.row == room.rows - 1 &&
         run.has(is_left ? mistake::bottom_left_corner_stuck : mistake::bottom_right_corner_stuck);
}

void blow(Grid<int>& room, const std::vector<Cell>& loop, const Condition& dusty_loop, Run& run) {
  if (run.has(mistake::no_circulation)) return;
  const int absorbed = room[loop.back()];
  const bool is_dusty = std::ranges::any_of(loop, [&](Cell at) { return room[at] > 0; });
  run.mark(condition::dust_on_loop, is_dusty);
  run.mark(dusty_loop, is_dusty);
  run.mark(condition::dust_at_outlet, room[loop[1]] > 0);
  run.mark(condition::dust_absorbed, absorbed > 0);
  for (std::size_t to = loop.size() - 1; to > 1; --to) {
    const bool from_corner = loop[to] - loop[to - 1] != loop[to - 1] - loop[to - 2];
    const int dust = room[loop[from_corner && run.has(mistake::corners_overwritten) ? to - 2 : to - 1]];
    if (!is_stuck(loop[to], room.cells(), run)) room[loop[to]] = dust;
    run.mark(condition::dust_at_corner, from_corner && dust > 0);
  }
  if (!run.has(mistake::outlet_not_cleared)) room[loop[1]] = run.has(mistake::dust_comes_back) ? absorbed : 0;
  run.note(text::clean_air, loop[1]);
  if (absorbed > 0) run.event(text::absorbed, loop.back(), loop.front(), absorbed);
}

Prediction oracle(Input in, Run& run) {
  // Mistakes that make dust pass this are about to overflow 32 bits, where languages part ways.
  constexpr int largest_safe_total = 400'000'000;
  Grid<int>& room = in.room;
  Grid<int> received(room.cells());
  std::vector<Cell> machine = room.find_all(purifier);
  std::vector<Cell> upper = loop_from(machine[0], north, room.cells());
  std::vector<Cell> lower = loop_from(machine[1], south, room.cells());
  if (run.has(mistake::upper_loop_reversed)) std::reverse(upper.begin() + 1, upper.end());
  if (run.has(mistake::lower_loop_reversed)) std::reverse(lower.begin() + 1, lower.end());
  run.mark(condition::several_seconds, in.seconds > 1);
  run.mark(condition::taller_than_wide, room.rows() > room.columns());
  run.mark(condition::wider_than_tall, room.columns() > room.rows());
  run.mark(condition::purifier_off_centre, upper.size() != lower.size());
  run.mark(condition::longest_side, room.rows() == 50 || room.columns() == 50);

  run.watch(layer::dust, room);
  run.watch(layer::bare_dust, [&](Cell at) { return std::max(room[at], 0); });
  run.watch(layer::purifier, machine);
  if (in.seconds * room.rows() * room.columns() <= 100'000) run.watch(layer::received, received);
  for (std::vector<Cell> loop : {upper, lower}) {
    loop.push_back(loop.front());
    run.show_route(text::air_flow, loop);
  }
  run.end(phase::start);

  const int seconds = in.seconds + run.has(mistake::one_second_over) - run.has(mistake::one_second_short);
  for (int second = 1; second <= seconds; ++second) {
    if (run.has(mistake::silent_when_clean) && dust_in(room) == 0) return "";
    run.second();
    if (!run.has(mistake::wind_first)) spread(room, received, run);
    blow(room, upper, condition::dust_on_upper_loop, run);
    run.end(phase::upper_loop);
    blow(room, lower, condition::dust_on_lower_loop, run);
    if (second == seconds) run.note(text::at_end, seconds, dust_in(room));
    run.end(phase::lower_loop);
    if (run.has(mistake::wind_first)) spread(room, received, run);
    if (run.has_mistakes() && room.sum() > largest_safe_total) return no_prediction;
  }
  run.mark(condition::no_dust_left, dust_in(room) == 0);
  if (run.has(mistake::silent_on_zero) && dust_in(room) == 0) return "";
  return dust_in(room) - (run.has(mistake::purifier_counted) ? 2 : 0) +
         (run.has(mistake::corrected_twice) ? 2 : 0);
}

DustRoom for_library(const Grid<int>& room) {
  return {room.rows(), room.columns(), room.find(purifier).row, {room.begin(), room.end()}};
}

std::string solve(const Input& in, const Progress& progress) {
  return std::to_string(dust_left(for_library(in.room), in.seconds, {}, progress));
}

Witness explain(const Input& in, const Progress& progress) {
  constexpr int listed_seconds = 10;
  const auto totals = dust_history(for_library(in.room), in.seconds, {}, progress).totals;
  std::vector<Text> lines{say(text::at_start, totals.front())};
  for (int second = 1; second <= std::min(in.seconds, listed_seconds); ++second)
    lines.push_back(say(text::after_second, second, totals[second - 1] - totals[second], totals[second]));
  if (in.seconds > listed_seconds) lines.emplace_back("...");
  lines.push_back(say(text::at_end, in.seconds, totals.back()));
  return {std::to_string(totals.back()), serialised({{"dust_by_second", totals}}), lines};
}

Input with_purifier(Input in, int row) {
  in.room[{row, 0}] = in.room[{row + 1, 0}] = purifier;
  return in;
}

// The room as it is some seconds later, with that many fewer to go.
void start_later(const Input& in, const Offer<Input>& offer) {
  for (int skipped = in.seconds - 1; skipped > 0; skipped /= 2) {
    const DustRoom later = dust_history(for_library(in.room), skipped).room;
    Input rest{in.room, in.seconds - skipped};
    std::ranges::copy(later.dust, rest.room.begin());
    if (offer(with_purifier(rest, later.purifier_row))) return;
  }
}

Input dusted(Draw& draw, Area area, int seconds, int percent, int least, int most) {
  Input in{Grid<int>(area), seconds};
  for (int& dust : in.room) dust = draw.percent(percent) ? draw.edgy(least, most) : 0;
  return with_purifier(in, draw.edgy(margin, area.rows - margin - 2));
}

Input dusted(Draw& draw, int percent, int least, int most) {
  const Area area{draw.extent(6, 9, 50), draw.extent(6, 9, 50)};
  const int seconds = draw.is_max() ? 1000 : draw.between(1, draw.is_small() ? draw.pick({2, 5, 12}) : 60);
  return dusted(draw, area, seconds, percent, least, most);
}

Input any_room(Draw& draw) {
  if (!draw.is_small()) return dusted(draw, 90, 1, 1000);
  const int percent = draw.pick({10, 30, 70, 100});
  return dusted(draw, percent, 1, draw.pick({12, 60, 1000}));
}

Input one_heap(Draw& draw) {
  Input in = dusted(draw, 0, 0, 0);
  const int top = in.room.find(purifier).row;
  const Cell at{draw.pick({0, top - 1, top, top + 1, top + 2, in.room.rows() - 1}),
                draw.pick({0, 1, in.room.columns() - 1})};
  in.room[in.room[at] == purifier ? at + east : at] = draw.pick({4, 5, 9, 26, 137, 1000});
  return in;
}

// Only the purifier changes the total, so a slip on the far side of a loop needs a whole turn to show.
Input specks(Draw& draw) {
  Input in = dusted(draw, 80, 1, 4);
  if (!draw.is_max()) in.seconds = draw.between(1, 2 * in.room.columns() + in.room.rows());
  return in;
}

Input long_run(Draw& draw) {
  const Area area{draw.between(6, 9), draw.between(6, 9)};
  return dusted(draw, area, draw.is_small() ? draw.between(13, 60) : draw.edgy(100, 1000), 90, 0, 1000);
}

// The seed's low bits choose the end of each limit.
Input bounds(Draw& draw) {
  const auto is_high = [&](int bit) { return !draw.is_small() && (draw.seed() >> bit & 1U) != 0; };
  const Area area{is_high(0) ? 50 : 6, is_high(1) ? 50 : 6};
  const int most_seconds = is_high(0) && is_high(1) ? 150 : 1000;
  return with_purifier({draw.grid(area.rows, area.columns, 0, 1000), is_high(2) ? most_seconds : 1},
                       is_high(3) ? area.rows - margin - 2 : margin);
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents, {.format = format,
                 .oracle = oracle,
                 .families = {{family::random, any_room},
                              {family::one_heap, one_heap},
                              {family::specks, specks},
                              {family::full, [](Draw& draw) { return dusted(draw, 100, 999, 1000); }},
                              {family::long_run, long_run},
                              {family::bounds, bounds},
                              {family::clean, [](Draw& draw) { return dusted(draw, 0, 0, 0); }}},
                 .solve = solve,
                 .explain = explain,
                 .smaller = start_later});
}

}  // namespace banrye::problems::fine_dust
