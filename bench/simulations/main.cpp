// The simulations and the spanning forest far past the official limits. Arguments, if any, are the ids of the
// problems to run.
#include <algorithm>
#include <cstring>
#include <string>
#include <string_view>

#include "baselines.hpp"
#include "support/report.hpp"

namespace banrye::bench {
namespace {

constexpr int runs = 3;
// What takes seconds is run once, to keep the whole benchmark short.
constexpr int runs_for(bool slow) { return slow ? 1 : runs; }

constexpr int thousand_seconds = 1000;

Measurement measure_dust(int side, Execution execution = {}) {
  return measure(
      runs_for(side > 2000), [&] { return dusty_room(side, side); },
      [&](const DustRoom& room) { return dust_left(room, thousand_seconds, execution); });
}

// Cells a second, when a room is only copied back and forth between two grids by one thread.
double copying_rate(int side) {
  constexpr int copies = 100;
  const Measurement copying = measure_prepared(runs, [&]() -> Computation {
    return [from = dusty_room(side, side).dust, to = dusty_room(side, side).dust]() mutable {
      for (int copy = 0; copy < copies; ++copy) {
        std::memcpy(to.data(), from.data(), from.size() * sizeof from[0]);
        from.swap(to);
      }
      return from.back();
    };
  });
  return 1.0 * copies * side * side / copying.seconds;
}

void report_dust_rates(Report& report, int side, const Measurement& by_default) {
  const std::string name = std::to_string(side) + " x " + std::to_string(side) + ", 10^9 cells a second: ";
  const auto add = [&](const std::string& path, const Measurement& run) {
    report.figure("17144", name + path, format_number(1e-9 * thousand_seconds * side * side / run.seconds),
                  {}, run.answer == by_default.answer);
  };
  add("library", by_default);
  add("one thread", measure_dust(side, {.threads = 1}));
  add("one thread, portable", measure_dust(side, {.threads = 1, .portable = true}));
  report.figure("17144", name + "plain copy", format_number(1e-9 * copying_rate(side)));
}

void bench_dust(Report& report) {
  const Measurement textbook = measure(
      1, [] { return dusty_room(1000, 1000); },
      [](const DustRoom& room) { return textbook_dust_left(room, thousand_seconds); });
  const Measurement library = measure_dust(1000);
  report.compare("17144", "1000 x 1000, T = 1000", "textbook", textbook, library, 30);
  const Measurement largest = measure_dust(4000);
  report.growth("17144", {"1265 x 1265, T = 1000", measure_dust(1265)}, {"4000 x 4000, T = 1000", largest});
  report_dust_rates(report, 1000, library);
  report_dust_rates(report, 4000, largest);
}

std::int64_t departure_sum(const ScentBoard& board) {
  std::int64_t sum = 0;
  for (const SharkDeparture& departure : shark_departures(board, thousand_seconds)) sum += departure.second;
  return sum;
}

void bench_scent_sharks(Report& report) {
  const auto library = [](int side, int sharks) {
    return measure(
        runs_for(side > 1000), [&] { return scattered_sharks(side, sharks); }, departure_sum);
  };
  const Measurement textbook = measure(
      runs, [] { return scattered_sharks(500, 1000); },
      [](const ScentBoard& board) { return textbook_departure_sum(board, thousand_seconds); });
  report.compare("19237", "N = 500, M = 1000, k = 100", "textbook", textbook, library(500, 1000), 30);
  report.growth("19237", {"N = 632, M = 10^5", library(632, 100'000)},
                {"N = 2000, M = 10^6", library(2000, 1'000'000)});
}

void bench_bouncing_sharks(Report& report) {
  const auto library = [](int side) {
    return measure(
        runs_for(side > 1000), [&] { return full_tank(side, side); },
        [](const SharkTank& tank) { return catch_sharks(tank).total_size; });
  };
  const Measurement textbook = measure(
      runs, [] { return full_tank(1000, 1000); }, textbook_total_caught);
  report.compare("17143", "1000 x 1000, full", "textbook, wall to wall", textbook, library(1000), 5);
  report.growth("17143", {"632 x 632, full", library(632)}, {"2000 x 2000, full", library(2000)});
}

void bench_spanning_forest(Report& report) {
  const auto library = [](int houses, int roads) {
    return measure(
        runs_for(roads > 10'000'000), [&] { return random_roads(houses, roads); },
        [](const RoadMap& map) {
          return minimum_spanning_forest(map.houses, map.roads, {.parts = 2}).weight;
        });
  };
  const Measurement boost =
      measure_prepared(1, [] { return prepare_boost_kruskal(random_roads(2'000'000, 10'000'000)); });
  report.compare("1647", "N = 2 x 10^6, M = 10^7", "Boost.Graph's Kruskal", boost,
                 library(2'000'000, 10'000'000), 8);
  constexpr int most_roads = 50'000'000;
  const Measurement largest = library(10'000'000, most_roads);
  report.growth("1647", {"N = 10^6, M = 5 x 10^6", library(1'000'000, most_roads / 10)},
                {"N = 10^7, M = 5 x 10^7", largest});
  const double bytes_an_edge = largest.peak_bytes / most_roads;
  report.figure("1647", "bytes an edge at M = 5 x 10^7, input included", format_number(bytes_an_edge),
                "at most 24", bytes_an_edge <= 24);
}

}  // namespace
}  // namespace banrye::bench

int main(int argc, char** argv) {
  using namespace banrye::bench;
  const auto wanted = [&](std::string_view id) {
    return argc == 1 || std::find(argv + 1, argv + argc, id) != argv + argc;
  };
  Report report;
  if (wanted("17144")) bench_dust(report);
  if (wanted("19237")) bench_scent_sharks(report);
  if (wanted("17143")) bench_bouncing_sharks(report);
  if (wanted("1647")) bench_spanning_forest(report);
  return report.print();
}
