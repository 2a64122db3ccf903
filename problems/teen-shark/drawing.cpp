#include "teen-shark/drawing.hpp"

namespace banrye::problems::teen_shark {
namespace {

constexpr std::u32string_view arrows = U"↑↖←↙↓↘→↗";

constexpr Phase starting{
    "start", {"Start", "시작"}, {"Sixteen fish fill the board.", "물고기 16마리가 공간을 채우고 있습니다."}};
constexpr Phase eating{
    "eat",
    {"The shark eats", "상어가 먹음"},
    {"The shark takes the cell and the direction of the fish that it eats, beginning at the top left.",
     "상어는 왼쪽 위 칸에서 시작하며, 먹은 물고기의 칸과 방향을 차지합니다."}};
constexpr Message fish_rule{
    "From the lowest number up, each fish turns counter-clockwise until it faces a cell without the shark, "
    "and trades places with what is there.",
    "번호가 작은 물고기부터, 상어가 없는 칸을 볼 때까지 반시계 방향으로 회전한 뒤 그 칸과 자리를 바꿉니다."};
constexpr Phase one_swimming{"one-fish", {"A fish moves", "물고기 한 마리 이동"}, fish_rule};
constexpr Phase swimming{"fish", {"The fish have moved", "물고기 이동 완료"}, fish_rule};
constexpr Phase stopping{
    "stop",
    {"The end", "끝"},
    {"The hunt ends when no fish lies in the shark's direction.", "상어의 방향에 물고기가 없으면 끝납니다."}};

}  // namespace

Drawing::Drawing(Trace& trace, const Board& board) : trace_(trace) {
  // Past the first round of fish moves, what a program prints depends on the order of its search.
  trace.compared_steps = 1;
  // Programs mark the shark's cell in many ways, and may count numbers and directions from 0.
  const Printing loosely{.printed = true, .renamed = true, .may_be_stale = true};
  const int view =
      trace.add_view({.shape = View::Shape::grid, .title = messages::board, .rows = side, .columns = side});
  fish_layer_ = trace.add_layer(
      view, {.name = "fish", .title = messages::fish, .look = Look::token, .printing = loosely});
  shark_layer_ = trace.add_layer(view, {.name = "shark", .title = messages::shark, .look = Look::actor});
  direction_layer_ = trace.add_layer(view, {.name = "directions",
                                            .title = messages::heading,
                                            .look = Look::heading,
                                            .arrows = arrows,
                                            .printing = loosely});
  shark_heading_layer_ = trace.add_layer(
      view,
      {.name = "shark-direction", .title = messages::shark_heading, .look = Look::heading, .arrows = arrows});
  show({board}, starting);
}

void Drawing::shark_eats(const Position& position, int number) {
  trace_.event(messages::meal(number, position.shark / side + 1, position.shark % side + 1, position.sum),
               position.shark);
  show(position, eating);
}

void Drawing::fish_moved(const Position& position, int from, int to, int old_direction) {
  const NumberedFish fish = position.board[to];
  const Message& way = messages::direction_names[fish.direction];
  const int other = position.board[from].number;
  if (fish.direction != old_direction)
    trace_.note(messages::turns(fish.number, messages::direction_names[old_direction], way), from);
  trace_.note(other == 0 ? messages::swims(fish.number, way) : messages::trades(fish.number, way, other),
              from, to);
  show(position, one_swimming);
}

void Drawing::round_ends(const Position& position) { show(position, swimming); }

void Drawing::option(const Position& position, int cell, int best_sum) {
  trace_.note(messages::option(position.board[cell].number, best_sum), position.shark, cell);
}

void Drawing::hunt_ends(const Position& position) {
  trace_.note(messages::at_end(position.sum), position.shark);
  show(position, stopping);
}

void Drawing::show(const Position& position, const Phase& phase) {
  trace_.clear(shark_layer_);
  trace_.clear(shark_heading_layer_);
  for (int cell = 0; cell < cells; ++cell) {
    const NumberedFish fish = position.board[cell];
    trace_.set(fish_layer_, cell, fish.number);
    trace_.set(direction_layer_, cell, fish.number == 0 ? 0 : fish.direction + 1);
  }
  if (position.meals > 0) {
    trace_.set(shark_layer_, position.shark, position.sum);
    trace_.set(shark_heading_layer_, position.shark, position.heading + 1);
  }
  trace_.commit(position.meals, phase);
}

}  // namespace banrye::problems::teen_shark
