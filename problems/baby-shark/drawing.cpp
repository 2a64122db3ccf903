#include "baby-shark/drawing.hpp"

namespace banrye::problems::baby_shark {
namespace {

constexpr Phase starting{"start",
                         {"Start", "시작"},
                         {"The shark starts at size 2, and its cell counts as empty.",
                          "상어의 처음 크기는 2이고, 상어가 있는 칸은 빈칸입니다."}};
constexpr Phase choosing{"choose",
                         {"The shark chooses", "먹이 고르기"},
                         {"It takes the nearest smaller fish, passing none that is larger than itself. Ties "
                          "go to the topmost, then the leftmost.",
                          "자기보다 큰 물고기를 피해 갈 수 있는 가장 가까운 작은 물고기를 고릅니다. 여럿이면 "
                          "가장 위, 그다음 가장 왼쪽입니다."}};
constexpr Phase eating{"eat",
                       {"The shark eats", "먹기"},
                       {"It eats the nearest smaller fish (topmost, then leftmost), and grows by 1 after as "
                        "many meals as its size.",
                        "가장 가까운 작은 물고기(여럿이면 가장 위, 그다음 가장 왼쪽)를 먹고, 자기 크기만큼의 "
                        "수를 먹으면 1 자랍니다."}};
constexpr Phase stopping{
    "stop",
    {"The end", "끝"},
    {"The shark stops when it can reach no smaller fish.", "갈 수 있는 작은 물고기가 없으면 멈춥니다."}};

}  // namespace

Drawing::Drawing(Trace& trace, const std::vector<int>& fish, int side, const Shark& shark)
    : trace_(trace), side_(side), start_(shark.cell) {
  const int view =
      trace.add_view({.shape = View::Shape::grid, .title = messages::board, .rows = side, .columns = side});
  fish_layer_ = trace.add_layer(view, {.name = "fish",
                                       .title = messages::fish,
                                       .look = Look::piece,
                                       .full = largest_fish,
                                       .printing = {.printed = true, .or_else = "marked-fish"}});
  marked_layer_ =
      trace.add_layer(view, {.name = "marked-fish", .title = messages::fish, .look = Look::hidden});
  shark_layer_ = trace.add_layer(view, {.name = "shark", .title = messages::shark, .look = Look::actor});
  distance_layer_ = trace.add_layer(
      view, {.name = "distance", .title = messages::distance, .look = Look::detail, .blank = unreached});
  route_layer_ = trace.add_layer(view, {.name = "route", .title = messages::route, .look = Look::highlight});
  trace.set_all(fish_layer_, fish);
  trace.set_all(marked_layer_, fish);
  place(shark);
  trace.commit(0, starting);
}

void Drawing::chooses(const Shark& shark, const Choice& choice, const std::vector<int>& distances) {
  const int meal = choice.route.front();
  trace_.set_all(distance_layer_, distances);
  for (const int cell : choice.route)
    trace_.set(route_layer_, cell, cell == meal ? Highlight::chosen : Highlight::source);
  trace_.note(messages::nearest(shark.size, meal / side_ + 1, meal % side_ + 1, distances[meal]), shark.cell,
              meal);
  for (const int rival : choice.rivals) {
    const Message& reason = rival / side_ == meal / side_ ? messages::tie_further_right : messages::tie_lower;
    trace_.set(route_layer_, rival, Highlight::rejected);
    trace_.note(reason(rival / side_ + 1, rival % side_ + 1), rival);
  }
  trace_.commit(++step_, choosing);
  // A right program may leave the 9 where the shark started, and treat it as empty.
  if (shark.cell != start_) trace_.set(marked_layer_, shark.cell, 0);
}

void Drawing::eats(const Shark& shark) {
  for (const int layer : {shark_layer_, distance_layer_, route_layer_}) trace_.clear(layer);
  place(shark);
  trace_.note(messages::meal(shark.seconds, shark.cell / side_ + 1, shark.cell % side_ + 1, shark.size),
              shark.cell);
  if (shark.meals == 0) {
    trace_.event(messages::grows(shark.size - 1, shark.size), shark.cell);
  } else {
    trace_.note(messages::meals_to_grow(shark.meals, shark.size), shark.cell);
  }
  trace_.commit(step_, eating);
}

void Drawing::stops(const Shark& shark) {
  trace_.note(messages::at_end(shark.seconds), shark.cell);
  trace_.commit(step_, stopping);
}

void Drawing::place(const Shark& shark) {
  trace_.set(fish_layer_, shark.cell, 0);
  trace_.set(marked_layer_, shark.cell, shark_mark);
  trace_.set(shark_layer_, shark.cell, shark.size);
}

}  // namespace banrye::problems::baby_shark
