#include "fishing-king/drawing.hpp"

namespace banrye::problems::fishing_king {
namespace {

constexpr Phase start_phase{
    "start",
    {"Start", "시작"},
    {"The sharks are where the input puts them. Directions are 1 up, 2 down, 3 right and 4 left.",
     "상어는 입력에 주어진 칸에 있습니다. 방향은 1이 위, 2가 아래, 3이 오른쪽, 4가 왼쪽입니다."}};
constexpr Phase catch_phase{
    "catch",
    {"The angler catches", "상어 낚기"},
    {"The angler steps to the next column, and takes its topmost shark out of the tank.",
     "낚시꾼이 다음 열로 가서 그 열의 가장 위에 있는 상어를 수조에서 꺼냅니다."}};
constexpr Phase swim_phase{
    "swim",
    {"Sharks swim", "상어 이동"},
    {"Each shark makes as many steps as its speed. Before a step that would leave the tank it turns round, "
     "at no cost.",
     "상어가 저마다 속력만큼 한 칸씩 이동합니다. 다음 칸이 수조 밖이면 이동 거리를 쓰지 않고 돌아섭니다."}};
constexpr Phase eat_phase{"eat",
                          {"Sharks eat", "상어끼리 잡아먹기"},
                          {"After all have moved, each cell keeps only its largest shark, unchanged.",
                           "모두 이동한 뒤, 칸마다 가장 큰 상어만 그대로 남습니다."}};

}  // namespace

Drawing::Drawing(Trace& trace, const SharkTank& tank, const std::vector<Shark>& sharks)
    : trace_(trace), tank_(tank), sharks_(sharks) {
  trace.counts_seconds = true;
  trace.add_view(
      {.shape = View::Shape::grid, .title = messages::tank, .rows = tank.rows, .columns = tank.columns});
  int largest = 1;
  for (const Shark& shark : sharks) largest = std::max(largest, shark.size);
  sizes_ = trace.add_layer(0, {.name = "sizes",
                               .title = messages::size_layer,
                               .look = Look::piece,
                               .full = largest,
                               .printing = {.printed = true}});
  headings_ = trace.add_layer(
      0,
      {.name = "headings",
       .title = messages::heading_layer,
       .look = Look::heading,
       .arrows = U"↑↓→←",
       .printing = {.printed = true, .renamed = true, .may_be_stale = true, .or_else = "turned_headings"}});
  speeds_ =
      trace.add_layer(0, {.name = "speeds",
                          .title = messages::speed_layer,
                          .look = Look::detail,
                          .printing = {.printed = true, .may_be_stale = true, .or_else = "reduced_speeds"}});
  numbers_ = trace.add_layer(0, {.name = "numbers",
                                 .title = messages::number_layer,
                                 .look = Look::detail,
                                 .printing = {.printed = true, .renamed = true}});
  crowds_ = trace.add_layer(0, {.name = "crowds", .title = messages::crowd_layer, .look = Look::detail});
  angler_ = trace.add_layer(0, {.name = "angler", .title = messages::angler_layer, .look = Look::highlight});
  turned_headings_ =
      trace.add_layer(0, {.name = "turned_headings", .title = messages::heading_layer, .look = Look::hidden});
  reduced_speeds_ =
      trace.add_layer(0, {.name = "reduced_speeds", .title = messages::speed_layer, .look = Look::hidden});
  draw_sharks();
  trace.note(messages::starts(sharks.size()));
  trace.commit(0, start_phase);
}

void Drawing::fished(int column, const Shark* caught, std::int64_t total) {
  second_ = column + 1;
  total_ = total;
  draw_angler();
  if (caught != nullptr) {
    ++catches_;
    const int cell = index_of(tank_, caught->cell);
    trace_.set(angler_, cell, Highlight::chosen);
    trace_.event(messages::catches(caught->size, headings::name_of(caught->cell), second_, total), cell);
  } else {
    trace_.note(messages::catches_nothing(second_, total));
  }
  draw_sharks();
  trace_.commit(second_, catch_phase);
}

void Drawing::swam() {
  if (move_notes_.admit(trace_, sharks_.size())) {
    for (const Shark& shark : sharks_) note_swim(shark);
  }
  draw_angler();
  draw_sharks();
  trace_.commit(second_, swim_phase);
}

void Drawing::note_meal(const Shark& eater, const Shark& eaten) {
  trace_.event(messages::eats(eater.size, eaten.size, headings::name_of(eater.cell)),
               index_of(tank_, eater.cell));
}

void Drawing::ate() {
  draw_sharks();
  if (second_ == tank_.columns) trace_.event(messages::haul(catches_, total_));
  trace_.commit(second_, eat_phase);
}

void Drawing::note_swim(const Shark& shark) {
  const Text from = headings::name_of(shark.old_heading);
  const Text cell = headings::name_of(shark.cell);
  Text text = messages::rests(shark.size, cell);
  if (shark.turns > 0) {
    text =
        messages::bounces(shark.size, shark.speed, from, cell, shark.turns, headings::name_of(shark.heading));
  } else if (shark.speed > 0) {
    text = messages::swims(shark.size, shark.speed, from, cell);
  }
  trace_.note(std::move(text), index_of(tank_, shark.origin), index_of(tank_, shark.cell));
}

void Drawing::draw_angler() {
  trace_.clear(angler_);
  for (int row = 0; row < tank_.rows; ++row)
    trace_.set(angler_, index_of(tank_, {row, second_ - 1}), Highlight::current);
}

// A shared cell shows its largest shark.
void Drawing::draw_sharks() {
  for (const int layer : {sizes_, headings_, speeds_, numbers_, crowds_, turned_headings_, reduced_speeds_})
    trace_.clear(layer);
  std::vector<int> counts(trace_.cells_of(sizes_));
  std::vector<int> largest(counts.size());
  for (const Shark& shark : sharks_) {
    if (shark.gone) continue;
    const int cell = index_of(tank_, shark.cell);
    if (++counts[cell] > 1) trace_.set(crowds_, cell, counts[cell]);
    largest[cell] = std::max(largest[cell], shark.size);
    if (largest[cell] == shark.size) draw(shark);
  }
}

void Drawing::draw(const Shark& shark) {
  const int cell = index_of(tank_, shark.cell);
  const Heading back = headings::opposite(shark.heading);
  // At either end of its line, both headings lead to the same moves.
  const bool at_wall =
      room_ahead(tank_, shark.cell, shark.heading) == 0 || room_ahead(tank_, shark.cell, back) == 0;
  trace_.set(sizes_, cell, shark.size);
  trace_.set(numbers_, cell, shark.number);
  trace_.set(headings_, cell, code_of(shark.heading));
  trace_.set(turned_headings_, cell, code_of(at_wall ? back : shark.heading));
  trace_.set(speeds_, cell, shark.speed);
  trace_.set(reduced_speeds_, cell, shark.speed % round_trip(tank_, shark.heading));
}

}  // namespace banrye::problems::fishing_king
