// What the fine dust problem says about its input, its tests, its answer and its run.
#pragma once

#include "core/text.hpp"

namespace banrye::problems::fine_dust::messages {

inline constexpr Message rows{"the number of rows R", "행의 수 R"};
inline constexpr Message columns{"the number of columns C", "열의 수 C"};
inline constexpr Message seconds{"the number of seconds T", "시간 T"};
inline constexpr Message cell{"the dust in a cell", "칸의 미세먼지 양"};
inline constexpr Message too_much_work{"R x C x T is {0}, and the limit on total work is {1}.",
                                       "R x C x T가 {0}입니다. 전체 작업량의 한계는 {1}입니다."};
inline constexpr Message purifier_column{"This -1 is in column {0}, but the purifier stands in column 1.",
                                         "-1이 {0}열에 있습니다. 공기청정기는 1열에 있어야 합니다."};
inline constexpr Message purifier_row{
    "The purifier starts in row {0}, but it needs two rows above it and two below.",
    "공기청정기가 {0}행에서 시작합니다. 위와 아래에 각각 두 행 이상이 있어야 합니다."};
inline constexpr Message purifier_too_short{
    "This cell must be -1: the purifier is two cells tall.",
    "이 칸은 -1이어야 합니다. 공기청정기는 세로로 두 칸을 차지합니다."};
inline constexpr Message third_purifier_cell{"This is a third -1, but the purifier takes exactly two cells.",
                                             "세 번째 -1입니다. 공기청정기는 정확히 두 칸을 차지합니다."};
inline constexpr Message no_purifier{"The room has no purifier: two adjacent cells of column 1 must be -1.",
                                     "공기청정기가 없습니다. 1열의 이웃한 두 칸이 -1이어야 합니다."};

inline constexpr Message any_room{"a room with dust here and there", "미세먼지가 여기저기 있는 방"};
inline constexpr Message one_heap{"one heap of dust on a loop", "바람길 위의 미세먼지 한 더미"};
inline constexpr Message specks{"specks too small to spread", "확산되지 않을 만큼 적은 미세먼지"};
inline constexpr Message full_room{"a room full of thick dust", "짙은 미세먼지로 가득 찬 방"};
inline constexpr Message long_run{"a small room over many seconds", "오랜 시간 동안의 작은 방"};
inline constexpr Message bounds{"R, C and T at their limits", "R, C, T가 최솟값이나 최댓값인 방"};
inline constexpr Message clean_room{"a room without dust", "미세먼지가 없는 방"};

inline constexpr Message at_start{"At the start the room holds {0} dust.",
                                  "처음에 방에 있는 미세먼지는 {0}입니다."};
inline constexpr Message after_second{"Second {0}: the purifier takes {1}, and {2} is left.",
                                      "{0}초: 공기청정기가 {1:을/를} 없애고 {2:이/가} 남습니다."};
inline constexpr Message at_end{"After {0:second|seconds}, {1} dust is left.",
                                "{0}초 뒤에 남은 미세먼지는 {1}입니다."};

inline constexpr Message room{"The room", "방"};
inline constexpr Message dust{"dust", "미세먼지"};
inline constexpr Message received{"received in the last spread", "직전 확산에서 받은 양"};
inline constexpr Message spreads{
    "({0}, {1}) holds {2}: it gives {3} to each of {4} neighbours and keeps {5}.",
    "({0}, {1})의 미세먼지 {2}: 이웃한 {4}칸에 {3}씩 주고 {5:이/가} 남습니다."};
inline constexpr Message more_spread{"Dust also spreads from {0:other cell|other cells}.",
                                     "그 밖에 {0}칸에서도 확산이 일어납니다."};
inline constexpr Message nothing_spreads{"No cell holds 5 or more, so nothing spreads.",
                                         "미세먼지가 5 이상인 칸이 없어 확산이 일어나지 않습니다."};
inline constexpr Message absorbed{"The {2} dust in ({0}, {1}) enters the purifier and is gone.",
                                  "({0}, {1})의 미세먼지 {2:이/가} 공기청정기로 들어가 사라집니다."};
inline constexpr Message clean_air{
    "The loop moves one cell on, and clean air makes ({0}, 2) 0.",
    "바람길의 미세먼지가 한 칸씩 밀리고, 깨끗한 바람이 나와 ({0}, 2)는 0이 됩니다."};

}  // namespace banrye::problems::fine_dust::messages
