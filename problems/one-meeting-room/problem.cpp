#include "kit/kit.hpp"
#include "one-meeting-room/input.hpp"

namespace banrye::problems::one_meeting_room {
namespace {

void put_in_order(std::vector<Meeting>& meetings, const Run& run) {
  const bool by_start = run.has(mistake::earliest_start);
  const bool breaks_ties = !run.has(mistake::ties_in_input_order);
  std::ranges::stable_sort(meetings, {}, [&](Meeting meeting) {
    if (by_start) std::swap(meeting.start, meeting.end);
    return std::pair(meeting.end, breaks_ties ? meeting.start : 0);
  });
  if (run.has(mistake::repeats_dropped))
    meetings.erase(std::unique(meetings.begin(), meetings.end()), meetings.end());
  if (run.has(mistake::first_counted_twice)) meetings.insert(meetings.begin(), Meeting(meetings.front()));
}

void watch(const std::vector<Meeting>& meetings, const std::vector<Highlight>& decisions, Run& run) {
  if (!run.recording()) return;
  run.watch(layer::time, {2, static_cast<int>(meetings.size())}, [&meetings](Cell at) {
    return at.row == 0 ? meetings[at.column].start : meetings[at.column].end;
  });
  run.watch(layer::decision, [&decisions](Cell at) {
    return at.column < std::ssize(decisions) ? static_cast<int>(decisions[at.column]) : 0;
  });
  run.view_of(layer::time).row_labels.assign(text::rows.begin(), text::rows.end());
}

Prediction oracle(Input in, Run& run) {
  if (run.recording() && in.meetings.size() > 200) return no_prediction;
  // Past 16 items, std::sort leaves ties in an order of its own.
  if (run.has(mistake::ties_in_input_order) && in.meetings.size() > 16) return no_prediction;
  put_in_order(in.meetings, run);
  std::vector<Highlight> decisions;
  watch(in.meetings, decisions, run);
  int held = 0;
  int busy_until = -1;
  for (const auto& [start, end] : in.meetings) {
    run.step();
    run.mark(condition::no_length, start == end);
    run.mark(condition::touching, start == busy_until);
    run.mark(condition::last_moment, end == latest);
    const Cell column{0, static_cast<int>(decisions.size())};
    const bool fits = start > busy_until || (start == busy_until && !run.has(mistake::gap_demanded));
    decisions.push_back(fits ? Highlight::chosen : Highlight::rejected);
    if (fits) {
      busy_until = end;
      run.event(text::held, start, end, ++held, column);
    } else {
      run.note(text::skipped, start, end, busy_until, column);
    }
    run.end(phase::choose);
  }
  return held;
}

Input meetings_within(Draw& draw, int count, int last_time, int longest) {
  Input in{std::vector<Meeting>(count)};
  for (Meeting& meeting : in.meetings) {
    meeting.start = draw.between(0, last_time);
    meeting.end = meeting.start + draw.between(0, std::min(longest, last_time - meeting.start));
  }
  return in;
}

Input any_meetings(Draw& draw) {
  if (draw.is_max()) return meetings_within(draw, 100'000, latest, 1'000'000);
  const int count = draw.extent(1, 8, 1500);
  return meetings_within(draw, count, 2 * count + 2, draw.pick({4, count + 4}));
}

Input instants(Draw& draw) {
  const int count = draw.extent(2, 7, 300);
  return meetings_within(draw, count, count / 2, 2);
}

Input late(Draw& draw) {
  Input in{std::vector<Meeting>(draw.extent(1, 6, 100))};
  for (Meeting& meeting : in.meetings) {
    const auto time = [&] {
      return draw.pick({0, 1, latest / 2 + 1, latest - 2, latest - 1, latest, latest});
    };
    meeting = {time(), time()};
    if (meeting.start > meeting.end) std::swap(meeting.start, meeting.end);
  }
  return in;
}

Input back_to_back(Draw& draw) {
  Input in;
  for (const int start : draw.permutation(draw.extent(1, 6, 100'000)))
    in.meetings.push_back({start, start + 1});
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_meetings},
                                                 {family::instants, instants},
                                                 {family::late, late},
                                                 {family::back_to_back, back_to_back}}});
}

}  // namespace banrye::problems::one_meeting_room
