// The pipe problems' mistakes and conditions.
#pragma once

#include "core/oracle.hpp"

namespace banrye::problems::pipes {

inline constexpr Message walls_block{"The pipe never enters a wall, in any row or on any cell.",
                                     "파이프는 어느 행, 어느 칸에서도 벽에 들어갈 수 없습니다."};
inline constexpr Message diagonal_rule{
    "A diagonal move needs three free cells: right of the head, below it, and diagonally below it.",
    "대각선으로 밀려면 파이프 끝의 오른쪽, 아래, 오른쪽 아래 세 칸이 모두 비어 있어야 합니다."};
inline constexpr Message start_rule{"The pipe starts horizontal, on (1, 1) and (1, 2).",
                                    "파이프는 처음에 (1, 1)과 (1, 2)에 가로로 놓여 있습니다."};

inline constexpr Mistake first_row_ignored{
    "first-row-walls-ignored",
    {"Walls in the first row are ignored", "첫 행의 벽을 무시함"},
    walls_block,
    {"It lets the pipe slide along the whole first row, walls included.",
     "첫 행에서는 벽이 있어도 파이프가 끝까지 가로로 갈 수 있다고 보는 것 같습니다."}};
inline constexpr Mistake first_row_jumped{
    "first-row-wall-jumped",
    {"The pipe jumps a wall in the first row", "첫 행의 벽을 건너뜀"},
    walls_block,
    {"It reaches every free cell of the first row, even one behind a wall.",
     "첫 행의 빈칸은 벽 뒤에 있어도 갈 수 있다고 보는 것 같습니다."}};
inline constexpr Mistake goal_wall_ignored{
    "goal-wall-ignored",
    {"The goal counts though it is a wall", "도착 칸이 벽이어도 셈"},
    {"(N, N) may be a wall, and then no route ends there.",
     "(N, N)도 벽일 수 있고, 그러면 도착할 수 없습니다."},
    {"It treats (N, N) as free.", "(N, N)을 항상 빈칸으로 보는 것 같습니다."}};
inline constexpr Mistake diagonal_target_only{
    "diagonal-checks-target-only",
    {"A diagonal move checks only its target", "대각선 이동에서 도착하는 칸만 확인함"},
    diagonal_rule,
    {"It moves diagonally past walls on either side.",
     "오른쪽이나 아래 칸이 벽이어도 대각선으로 미는 것 같습니다."}};
inline constexpr Mistake diagonal_skips_right{
    "diagonal-skips-right",
    {"A diagonal move misses the cell to the right", "대각선 이동에서 오른쪽 칸을 확인하지 않음"},
    diagonal_rule,
    {"It moves diagonally past a wall to the right of the head.",
     "파이프 끝의 오른쪽 칸이 벽이어도 대각선으로 미는 것 같습니다."}};
inline constexpr Mistake diagonal_skips_below{
    "diagonal-skips-below",
    {"A diagonal move misses the cell below", "대각선 이동에서 아래 칸을 확인하지 않음"},
    diagonal_rule,
    {"It moves diagonally past a wall below the head.",
     "파이프 끝의 아래 칸이 벽이어도 대각선으로 미는 것 같습니다."}};
inline constexpr Mistake diagonal_skips_target{
    "diagonal-skips-target",
    {"A diagonal move misses its target", "대각선 이동에서 도착하는 칸을 확인하지 않음"},
    diagonal_rule,
    {"It moves diagonally into a wall when the two cells beside the move are free.",
     "오른쪽과 아래 칸만 비어 있으면 벽 안으로도 대각선으로 미는 것 같습니다."}};
inline constexpr Mistake sharp_turns{
    "sharp-turns",
    {"The pipe turns 90 degrees", "파이프를 90도 회전시킴"},
    {"One move turns the pipe by at most 45 degrees.", "파이프는 한 번에 45도까지만 회전할 수 있습니다."},
    {"It allows all three moves however the pipe lies.",
     "파이프가 놓인 방향과 상관없이 세 방향으로 모두 미는 것 같습니다."}};
inline constexpr Mistake starts_diagonal{
    "first-move-down",
    {"The first move may go down", "처음부터 아래로 밀 수 있다고 봄"},
    start_rule,
    {"It allows all three moves at the start.", "처음 위치에서 세 방향으로 모두 미는 것 같습니다."}};
inline constexpr Mistake axes_swapped{
    "axes-swapped",
    {"Rows and columns are swapped", "행과 열이 뒤바뀜"},
    start_rule,
    {"It answers as if the pipe started vertical, on (1, 1) and (2, 1).",
     "파이프가 (1, 1)과 (2, 1)에 세로로 놓인 채 시작하는 것처럼 답합니다."}};
inline constexpr Mistake diagonal_end_lost{
    "diagonal-arrival-lost",
    {"A diagonal arrival is not counted", "대각선으로 도착하는 경우를 세지 않음"},
    {"The pipe may lie in any direction when it reaches (N, N).",
     "(N, N)에 도착할 때 파이프의 방향은 상관없습니다."},
    {"It counts only the routes that end horizontal or vertical.",
     "가로나 세로로 도착하는 경우만 세는 것 같습니다."}};
inline constexpr Mistake count_in_32_bits{
    "count-in-32-bits",
    {"The count overflows 32 bits", "방법의 수가 32비트 범위를 넘침"},
    {"The answer can be far larger than a 32-bit integer holds.",
     "답은 32비트 정수 범위를 훨씬 넘을 수 있습니다."},
    {"It prints only the low 32 bits of the answer.", "답의 하위 32비트만 출력하는 것 같습니다."}};

inline constexpr Condition some_wall{"wall", {"there is a wall", "벽이 있음"}};
inline constexpr Condition no_wall{"no-wall", {"there is no wall", "벽이 없음"}};
inline constexpr Condition some_route{"route", {"there is a route", "도착하는 방법이 있음"}};
inline constexpr Condition no_route{"no-route", {"there is no route", "도착하는 방법이 없음"}};
inline constexpr Condition smallest_floor{"smallest", {"N = 3", "N = 3"}};
inline constexpr Condition largest_floor{"largest", {"N is at its upper limit", "N이 최댓값"}};
inline constexpr Condition first_row_wall{"first-row-wall",
                                          {"the first row has a wall", "첫 행에 벽이 있음"}};
inline constexpr Condition goal_is_wall{"goal-wall", {"(N, N) is a wall", "(N, N)이 벽"}};
inline constexpr Condition right_blocked{"right-blocked",
                                         {"a wall stops a move to the right", "가로 이동이 벽에 막힘"}};
inline constexpr Condition down_blocked{"down-blocked",
                                        {"a wall stops a move down", "세로 이동이 벽에 막힘"}};
inline constexpr Condition diagonal_blocked{
    "diagonal-blocked", {"a diagonal move would end on a wall", "대각선 이동으로 도착할 칸이 벽"}};
inline constexpr Condition diagonal_brushes{
    "diagonal-brushes",
    {"a diagonal move to a free cell would brush a wall", "빈칸으로 가는 대각선 이동이 옆의 벽에 막힘"}};
inline constexpr Condition ends_horizontal{"ends-horizontal",
                                           {"a route ends horizontal", "가로로 도착하는 방법이 있음"}};
inline constexpr Condition ends_diagonal{"ends-diagonal",
                                         {"a route ends diagonal", "대각선으로 도착하는 방법이 있음"}};
inline constexpr Condition ends_vertical{"ends-vertical",
                                         {"a route ends vertical", "세로로 도착하는 방법이 있음"}};
inline constexpr Condition wide_answer{
    "over-32-bits", {"the answer does not fit a 32-bit integer", "답이 32비트 정수 범위를 넘음"}};

}  // namespace banrye::problems::pipes
