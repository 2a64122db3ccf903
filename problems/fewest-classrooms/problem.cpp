#include <queue>

#include "fewest-classrooms/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::fewest_classrooms {
namespace {

bool is_over(int end, int now, const Run& run) {
  return run.has(mistake::gap_demanded) ? end < now : end <= now;
}

// When each room's last lesson ends. A replay shows `shown` rooms.
std::vector<int> place_all(const std::vector<Lesson>& lessons, std::size_t shown, Run& run) {
  using EndAndRoom = std::pair<int, int>;
  std::priority_queue<EndAndRoom, std::vector<EndAndRoom>, std::greater<>> soonest;
  std::vector<int> busy_until;
  run.watch(layer::busy_until, busy_until, shown);
  for (const auto& [start, end] : lessons) {
    run.step();
    int room = static_cast<int>(busy_until.size());
    if (!soonest.empty() && is_over(soonest.top().first, start, run)) {
      room = soonest.top().second;
      soonest.pop();
      run.mark(condition::reused);
      run.note(text::reuses, start, end, room + 1, busy_until[room], Cell{0, room});
    } else {
      busy_until.emplace_back();
      run.event(text::opens, start, end, room + 1, Cell{0, room});
    }
    busy_until[room] = end;
    if (run.has(mistake::latest_room_only) && !soonest.empty()) soonest.pop();
    soonest.emplace(end, room);
    run.highlight(Cell{0, room});
    run.end(phase::place);
  }
  return busy_until;
}

bool any_touch(const std::vector<Lesson>& by_start) {
  return std::ranges::any_of(by_start, [&](Lesson lesson) {
    return std::ranges::binary_search(by_start, lesson.end, {}, &Lesson::start);
  });
}

Prediction oracle(Input in, Run& run) {
  if (run.recording() && in.lessons.size() > 2000) return no_prediction;
  const bool by_end = run.has(mistake::in_order_of_end);
  std::ranges::sort(in.lessons, {}, [by_end](Lesson lesson) {
    return by_end ? std::pair(lesson.end, lesson.start) : std::pair(lesson.start, lesson.end);
  });
  Run plain;
  const std::vector<int> ends =
      place_all(in.lessons, run.recording() ? place_all(in.lessons, 0, plain).size() : 0, run);
  const auto in_use =
      std::ranges::count_if(ends, [&](int end) { return !is_over(end, in.lessons.back().start, run); });
  run.mark(condition::early_peak, in_use < std::ssize(ends));
  run.mark(condition::touching, !by_end && any_touch(in.lessons));
  return run.has(mistake::final_count) ? in_use : std::ssize(ends);
}

Input any_lessons(Draw& draw) {
  Input in{std::vector<Lesson>(draw.is_max() ? 200'000 : draw.extent(1, 8, 1500))};
  const int last = draw.is_max() ? latest : 2 * static_cast<int>(in.lessons.size()) + 2;
  for (Lesson& lesson : in.lessons) {
    lesson.start = draw.between(0, last - 1);
    const int longest = draw.one_in(3) ? last : last / 8 + 2;
    lesson.end = lesson.start + draw.between(1, std::min(longest, last - lesson.start));
  }
  return in;
}

// No room has a moment to spare, so one poor choice costs a room.
Input packed(Draw& draw) {
  Input in;
  const int day = draw.extent(4, 9, 100);
  for (int room = draw.extent(1, 3, 20); room > 0; --room) {
    for (int now = 0; now < day; now = in.lessons.back().end)
      in.lessons.push_back({now, std::min(day, now + draw.between(1, 6))});
  }
  draw.shuffle(in.lessons);
  return in;
}

Input crowd(Draw& draw) {
  const int count = draw.extent(3, 6, 200'000);
  Input in{{{2 * count, 2 * count + 1}}};
  while (std::ssize(in.lessons) < count)
    in.lessons.push_back({draw.between(0, count - 1), draw.between(count, 2 * count)});
  draw.shuffle(in.lessons);
  return in;
}

Input extremes(Draw& draw) {
  Input in{std::vector<Lesson>(draw.extent(1, 6, 100))};
  for (Lesson& lesson : in.lessons)
    lesson = draw.pick<Lesson>(
        {{0, 1}, {0, latest}, {1, latest - 1}, {latest - 2, latest - 1}, {latest - 1, latest}});
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_lessons},
                                                 {family::packed, packed},
                                                 {family::crowd, crowd},
                                                 {family::extremes, extremes}}});
}

}  // namespace banrye::problems::fewest_classrooms
