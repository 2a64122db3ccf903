#include "fine-dust/drawing.hpp"

namespace banrye::problems::fine_dust {
namespace {

// These keep the trace of a long run small.
constexpr int notes_per_frame = 400;
constexpr int notes_per_run = 8000;
constexpr int short_run_work = 100'000;

constexpr Phase starting{
    "start",
    {"Start", "시작"},
    {"The purifier's two cells are shown as -1.", "공기청정기가 있는 두 칸은 -1로 표시합니다."}};
constexpr Phase spreading{"spread",
                          {"The dust spreads", "미세먼지 확산"},
                          {"All at once, each cell gives a fifth of its dust, rounded down, to each side "
                           "neighbour but the purifier, and loses what it gave.",
                           "모든 칸이 동시에, 공기청정기가 아닌 상하좌우 칸에 미세먼지의 1/5(소수점 "
                           "버림)씩을 주고 그만큼 줄어듭니다."}};
constexpr Phase upper_wind{
    "upper-loop",
    {"The upper loop turns", "위쪽 바람"},
    {"Dust on the upper loop moves one cell anticlockwise. What enters the purifier is gone.",
     "위쪽 바람길의 미세먼지가 반시계 방향으로 한 칸씩 움직입니다. 공기청정기로 들어가면 사라집니다."}};
constexpr Phase lower_wind{
    "lower-loop",
    {"The lower loop turns", "아래쪽 바람"},
    {"Dust on the lower loop moves one cell clockwise. What enters the purifier is gone.",
     "아래쪽 바람길의 미세먼지가 시계 방향으로 한 칸씩 움직입니다. 공기청정기로 들어가면 사라집니다."}};

}  // namespace

Drawing::Drawing(Trace& trace, const Input& input, const std::array<Loop, 2>& loops)
    : trace_(trace),
      columns_(input.room.columns),
      seconds_(input.seconds),
      notes_per_spread_(std::min(notes_per_frame, notes_per_run / input.seconds)) {
  trace.counts_seconds = true;
  View room{.shape = View::Shape::grid,
            .title = messages::room,
            .rows = input.room.rows,
            .columns = columns_,
            .paths = {loops.begin(), loops.end()}};
  for (auto& path : room.paths) path.push_back(path.front());
  const int view = trace.add_view(std::move(room));
  const auto board = board_of(input.room);
  const int thickest = std::max(1, *std::max_element(board.begin(), board.end()));
  dust_layer_ = trace.add_layer(view, {.name = "dust",
                                       .title = messages::dust,
                                       .look = Look::heat,
                                       .full = thickest,
                                       .printing = {.printed = true, .or_else = "bare-dust"}});
  bare_layer_ = trace.add_layer(view, {.name = "bare-dust", .title = messages::dust, .look = Look::hidden});
  if (std::ssize(board) * seconds_ <= short_run_work) {
    arrivals_layer_ = trace.add_layer(view, {.name = "received",
                                             .title = messages::received,
                                             .look = Look::detail,
                                             .printing = {.printed = true}});
  }
  show(board, starting);
}

void Drawing::cell_spreads(int cell, int dust, int neighbours) {
  if (++spreading_cells_ > notes_per_spread_) return;
  const int share = dust / 5;
  trace_.note(messages::spreads(cell / columns_ + 1, cell % columns_ + 1, dust, share, neighbours,
                                dust - share * neighbours),
              cell);
}

void Drawing::spread_ends(const std::vector<int>& board, const std::vector<int>& arrivals) {
  ++second_;
  if (spreading_cells_ == 0) trace_.note(messages::nothing_spreads);
  if (spreading_cells_ > notes_per_spread_)
    trace_.note(messages::more_spread(spreading_cells_ - notes_per_spread_));
  spreading_cells_ = 0;
  if (arrivals_layer_ >= 0) trace_.set_all(arrivals_layer_, arrivals);
  show(board, spreading);
}

void Drawing::wind_blows(const std::vector<int>& board, const Loop& loop, int absorbed) {
  const bool lower = loop.back() > loop.front();
  trace_.note(messages::clean_air(loop.front() / columns_ + 1), loop[1]);
  if (absorbed > 0)
    trace_.event(messages::absorbed(loop.back() / columns_ + 1, 1, absorbed), loop.back(), loop.front());
  if (lower && second_ == seconds_) trace_.note(messages::at_end(seconds_, total_dust(board)));
  show(board, lower ? lower_wind : upper_wind);
}

void Drawing::show(const std::vector<int>& board, const Phase& phase) {
  trace_.set_all(dust_layer_, board);
  for (int cell = 0; cell < std::ssize(board); ++cell)
    trace_.set(bare_layer_, cell, std::max(board[cell], 0));
  trace_.commit(second_, phase);
}

}  // namespace banrye::problems::fine_dust
