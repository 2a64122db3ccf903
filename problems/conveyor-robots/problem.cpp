#include "conveyor-robots/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::conveyor_robots {
namespace {

// Both lists are by position, from 0.
struct Belt {
  std::vector<int> plates;
  std::vector<int> robots;
  int exit;

  void unload(Run& run) {
    if (robots[exit] == 1) run.note(text::leaves, exit + 1, Cell{0, exit});
    robots[exit] = 0;
  }

  void turn(Run& run) {
    std::rotate(plates.begin(), plates.end() - 1, plates.end());
    std::rotate(robots.begin(), robots.end() - 1, robots.end());
    if (!run.has(mistake::stays_after_turn)) unload(run);
    run.end(phase::turn);
  }

  void walk(Run& run) {
    for (int order = 0; order < exit; ++order) {
      const int from = run.has(mistake::newest_first) ? order : exit - 1 - order;
      const int to = from + 1;
      if (robots[from] == 0) continue;
      if (robots[to] == 1 || plates[to] == 0) {
        run.mark(condition::blocked, robots[to] == 1);
        run.note(robots[to] == 1 ? text::waits_for_robot : text::waits_for_plate, from + 1, Cell{0, from});
        continue;
      }
      std::swap(robots[from], robots[to]);
      --plates[to];
      run.mark(condition::steps_off, to == exit);
      run.note(text::steps, from + 1, to + 1, plates[to], Cell{0, from}, Cell{0, to});
    }
    if (!run.has(mistake::stays_after_step)) unload(run);
    run.end(phase::walk);
  }

  void board(Run& run) {
    if (plates[0] == 0 || robots[0] == 1) {
      run.note(text::nobody_boards);
      return;
    }
    robots[0] = 1;
    run.note(text::boards, --plates[0], Cell{});
  }
};

Prediction oracle(Input in, Run& run) {
  const int count = 2 * in.length;
  Belt belt{in.plates, std::vector<int>(count), in.length - 1};
  int round = 0;
  run.watch(layer::durability, belt.plates);
  run.watch(layer::by_plate, [&](Cell plate) { return belt.plates[(plate.column + round) % count]; });
  run.watch(layer::robots, belt.robots);

  int worn = 0;
  while (worn < in.worn_limit) {
    run.step();
    ++round;
    belt.turn(run);
    belt.walk(run);
    belt.board(run);
    const int worn_before = std::exchange(worn, static_cast<int>(std::ranges::count(belt.plates, 0)));
    if (worn > worn_before) run.event(text::worn, worn, in.worn_limit);
    run.end(phase::board);
  }
  run.mark(condition::overshoots, worn > in.worn_limit);
  run.mark(condition::full_lap, round >= count);
  if (worn > in.worn_limit && run.has(mistake::exactly_k)) return never_ends;
  return round;
}

// Without `count` plates from `first` on, in each half.
Input shortened(Input in, int first, int count) {
  for (const int half : {in.length, 0})
    in.plates.erase(in.plates.begin() + half + first, in.plates.begin() + half + first + count);
  in.length -= count;
  in.worn_limit = std::min(in.worn_limit, 2 * in.length);
  return in;
}

std::optional<Input> resized(const Input& in, std::string_view /*symbol*/, std::int64_t extent) {
  const int length = static_cast<int>(std::clamp<std::int64_t>(extent, 2, in.length));
  return shortened(in, length, in.length - length);
}

void smaller(const Input& in, const Offer<Input>& offer) {
  for (int first = 0; in.length > 2 && first < in.length; ++first) {
    if (offer(shortened(in, first, 1))) return;
  }
}

Input any_belt(Draw& draw) {
  const int length = draw.extent(2, 6, 100);
  const int most = draw.is_small() ? draw.pick({2, 4, 9}) : draw.listed({30, 200, 1000});
  return {length, draw.is_small() ? draw.edgy(1, 2 * length) : draw.between(1, length),
          draw.numbers(2 * length, 1, most)};
}

Input queues(Draw& draw) {
  const int length = draw.extent(4, 9, 100);
  Input in{length, draw.between(length / 2, 2 * length),
           draw.numbers(2 * length, 3, draw.is_small() ? 8 : 40)};
  for (int& plate : in.plates) plate = draw.one_in(4) ? 1 : plate;
  return in;
}

Input even(Draw& draw) {
  const int length = draw.extent(2, 5, 100);
  return {length, 2 * length, std::vector<int>(2 * length, draw.is_max() ? 1000 : draw.listed({1, 2, 3, 5}))};
}

Input long_run(Draw& draw) {
  const int length = draw.listed({2, 3, 4});
  Input in{length, 2 * length, draw.numbers(2 * length, 1, 5)};
  in.plates[draw.between(0, 2 * length - 1)] = 1000;
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_belt},
                                                 {family::queues, queues},
                                                 {family::even, even},
                                                 {family::long_run, long_run}},
                                    .smaller = smaller,
                                    .resized = resized});
}

}  // namespace banrye::problems::conveyor_robots
