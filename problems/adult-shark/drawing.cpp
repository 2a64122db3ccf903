#include "adult-shark/drawing.hpp"

#include "adult-shark/messages.hpp"

namespace banrye::problems::adult_shark {
namespace {

constexpr Phase start_phase{"start",
                            {"Start", "시작"},
                            {"Before anything moves, each shark marks its cell with a scent of k seconds.",
                             "움직이기 전에 모든 상어가 자기 칸에 k초짜리 냄새를 남깁니다."}};
constexpr Phase move_phase{
    "move",
    {"Sharks move", "상어 이동"},
    {"All choose from the same board: the first unscented neighbour in the order for their heading, or else "
     "the first with their own scent. The direction taken becomes the heading.",
     "모든 상어가 같은 격자를 보고, 지금 방향의 우선순위에 따라 냄새가 없는 칸을, 없으면 자기 냄새가 있는 "
     "칸을 고릅니다. 이동한 방향이 새 방향이 됩니다."}};
constexpr Phase meet_phase{"meet",
                           {"Sharks meet", "상어 쫓아내기"},
                           {"Where several sharks share a cell, only the lowest number stays.",
                            "한 칸에 여러 마리가 있으면 번호가 가장 작은 상어만 남습니다."}};
constexpr Phase fade_phase{
    "fade",
    {"Scents fade", "냄새 감소"},
    {"Every scent loses a second, even that of a shark which has left. At 0 it is gone.",
     "쫓겨난 상어의 것까지 모든 냄새의 남은 시간이 1 줄고, 0이 되면 사라집니다."}};
constexpr Phase mark_phase{"mark",
                           {"Sharks mark", "냄새 뿌리기"},
                           {"Each shark that is left marks its cell with a fresh scent of k seconds.",
                            "남은 상어가 자기 칸에 k초짜리 냄새를 새로 남깁니다."}};

constexpr std::size_t listed_fading_scents = 4;

}  // namespace

Drawing::Drawing(Trace& trace, const State& state, int horizon)
    : trace_(trace), state_(state), horizon_(horizon) {
  trace.counts_seconds = true;
  const int side = state.board.side;
  const int view =
      trace.add_view({.shape = View::Shape::grid, .title = messages::board, .rows = side, .columns = side});
  const auto add = [&](Layer layer) { return trace.add_layer(view, std::move(layer)); };
  sharks_ = add({.name = "sharks",
                 .title = messages::shark_layer,
                 .look = Look::token,
                 .printing = {.printed = true, .renamed = true, .or_else = "last_sharks"}});
  headings_ =
      add({.name = "headings",
           .title = messages::heading_layer,
           .look = Look::heading,
           .arrows = U"↑↓←→",
           .printing = {.printed = true, .renamed = true, .may_be_stale = true, .or_else = "last_headings"}});
  owners_ =
      add({.name = "scent_owners",
           .title = messages::owner_layer,
           .look = Look::owner,
           .printing = {.printed = true, .renamed = true, .may_be_stale = true, .or_else = "early_owners"}});
  times_ =
      add({.name = "scent_times",
           .title = messages::time_layer,
           .look = Look::fade,
           .full = state.board.scent_seconds,
           .printing = {.printed = true, .countdown = true, .may_be_stale = true, .or_else = "early_times"}});
  meetings_ = add({.name = "meetings", .title = messages::meeting_layer, .look = Look::highlight});
  crowds_ = add({.name = "crowds", .title = messages::crowd_layer, .look = Look::detail});
  last_sharks_ = add({.name = "last_sharks", .title = messages::shark_layer, .look = Look::hidden});
  last_headings_ = add({.name = "last_headings", .title = messages::heading_layer, .look = Look::hidden});
  early_owners_ = add({.name = "early_owners", .title = messages::owner_layer, .look = Look::hidden});
  early_times_ = add({.name = "early_times", .title = messages::time_layer, .look = Look::hidden});
}

void Drawing::started() {
  draw_sharks();
  draw_scents();
  trace_.note(messages::starts(state_.sharks.size(), state_.board.scent_seconds));
  trace_.commit(0, start_phase);
}

void Drawing::moved() {
  if (move_notes_.admit(trace_, state_.sharks.size())) {
    for (const Shark& shark : state_.sharks) note_move(shark);
  }
  draw_sharks();
  trace_.commit(state_.second, move_phase);
}

void Drawing::note_departure(const Shark& loser, const Shark& winner) {
  const int cell = state_.index_of(loser.cell);
  trace_.event(messages::driven_out(loser.number, winner.number, headings::name_of(loser.cell)), cell);
  trace_.set(meetings_, cell, Highlight::chosen);
}

void Drawing::met() {
  draw_sharks();
  // A program may mark first and age the other scents afterwards.
  for (const Shark& shark : state_.sharks) {
    trace_.set(early_owners_, state_.index_of(shark.cell), shark.number);
    trace_.set(early_times_, state_.index_of(shark.cell), state_.board.scent_seconds);
  }
  trace_.commit(state_.second, meet_phase);
  trace_.clear(meetings_);
}

void Drawing::note_fading() {
  std::vector<int> cells;
  for (int cell = 0; cell < std::ssize(state_.scents); ++cell) {
    if (state_.scents[cell].time_left == 1) cells.push_back(cell);
  }
  if (cells.size() > listed_fading_scents) return trace_.note(messages::scents_gone(cells.size()));
  for (const int cell : cells) {
    const GridCell place{cell / state_.board.side, cell % state_.board.side};
    const bool renewed = std::any_of(state_.sharks.begin(), state_.sharks.end(),
                                     [&](const Shark& shark) { return state_.index_of(shark.cell) == cell; });
    const Message& fate = renewed ? messages::scent_renewed : messages::scent_gone;
    trace_.note(fate(state_.scents[cell].owner, headings::name_of(place)), cell);
  }
}

void Drawing::faded() {
  draw_scents();
  trace_.commit(state_.second, fade_phase);
}

void Drawing::marked() {
  draw_scents();
  if (state_.sharks.size() == 1) {
    trace_.event(messages::alone(state_.second), state_.index_of(state_.sharks.front().cell));
  } else if (state_.second == horizon_) {
    trace_.event(messages::never_alone(horizon_, state_.sharks.size()));
  }
  trace_.commit(state_.second, mark_phase);
}

void Drawing::note_move(const Shark& shark) {
  std::vector<Text> order;
  for (const Heading heading : state_.order_of(shark, shark.old_heading))
    order.push_back(headings::name_of(heading));
  const Message& reason = shark.boxed_in ? messages::takes_own : messages::takes_unscented;
  trace_.note(reason(shark.number, headings::name_of(shark.heading), headings::name_of(shark.old_heading),
                     joined(order)),
              state_.index_of(shark.origin), state_.index_of(shark.cell));
}

// A shared cell shows its lowest number. A program that has not yet settled the meeting may hold the highest.
void Drawing::draw_sharks() {
  for (const int layer : {sharks_, headings_, crowds_, last_sharks_, last_headings_}) trace_.clear(layer);
  std::vector<int> counts(state_.scents.size());
  for (const Shark& shark : state_.sharks) {
    const int cell = state_.index_of(shark.cell);
    const int arrow = headings::index_of(shark.heading) + 1;
    trace_.set(last_sharks_, cell, shark.number);
    trace_.set(last_headings_, cell, arrow);
    if (++counts[cell] > 1) {
      trace_.set(crowds_, cell, counts[cell]);
    } else {
      trace_.set(sharks_, cell, shark.number);
      trace_.set(headings_, cell, arrow);
    }
  }
}

void Drawing::draw_scents() {
  for (int cell = 0; cell < std::ssize(state_.scents); ++cell) {
    const Scent& scent = state_.scents[cell];
    for (const int layer : {owners_, early_owners_})
      trace_.set(layer, cell, scent.time_left > 0 ? scent.owner : 0);
    for (const int layer : {times_, early_times_}) trace_.set(layer, cell, scent.time_left);
  }
}

}  // namespace banrye::problems::adult_shark
