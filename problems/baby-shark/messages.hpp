// What the baby shark problem says about its input, its tests, its answer and its run.
#pragma once

#include "core/text.hpp"

namespace banrye::problems::baby_shark::messages {

inline constexpr Message side{"the board's side N", "공간의 크기 N"};
inline constexpr Message cell{"the content of a cell", "칸의 상태"};
inline constexpr Message no_such_fish{
    "A cell holds 0, a fish of size 1 to 6, or 9 for the shark, but this one holds {0}.",
    "칸의 값은 0, 물고기의 크기 1~6, 상어를 뜻하는 9 중 하나여야 하는데 {0}입니다."};
inline constexpr Message second_shark{"This is a second 9, but there is exactly one shark.",
                                      "두 번째 9입니다. 상어는 정확히 한 마리여야 합니다."};
inline constexpr Message no_shark{"The board has no shark: one cell must be 9.",
                                  "상어가 없습니다. 한 칸은 9여야 합니다."};

inline constexpr Message any_pond{"fish of mixed sizes", "여러 크기의 물고기가 섞인 공간"};
inline constexpr Message ties{"scattered small fish, often equally near",
                              "작은 물고기가 흩어져 있어 거리가 자주 같은 공간"};
inline constexpr Message walls{"small fish behind large ones", "큰 물고기가 작은 물고기를 가로막는 공간"};
inline constexpr Message feast{"enough fish for the shark to keep growing",
                               "상어가 계속 자랄 만큼 물고기가 많은 공간"};
inline constexpr Message maze{"a winding corridor with a fish at its end",
                              "구불구불한 통로 끝에 물고기가 있는 공간"};
inline constexpr Message no_fish{"a shark alone", "상어만 있는 공간"};

inline constexpr Message meal{"Second {0}: the shark eats the fish at ({1}, {2}), and its size is {3}.",
                              "{0}초: 상어가 ({1}, {2})의 물고기를 먹고, 크기는 {3}입니다."};
inline constexpr Message more_meals{"... and {0} more.", "... 그 밖에 {0}마리를 더 먹습니다."};
inline constexpr Message at_end{"No edible fish can be reached, so the answer is {0}.",
                                "먹으러 갈 수 있는 물고기가 없으므로 답은 {0}입니다."};

inline constexpr Message board{"The board", "공간"};
inline constexpr Message fish{"fish size", "물고기 크기"};
inline constexpr Message shark{"shark size", "상어 크기"};
inline constexpr Message distance{"distance from the shark", "상어로부터의 거리"};
inline constexpr Message route{"route and rivals", "경로와 다른 후보"};
inline constexpr Message nearest{
    "For a shark of size {0}, the nearest edible fish is at ({1}, {2}), {3:step|steps} away.",
    "크기가 {0}인 상어가 먹을 수 있는 가장 가까운 물고기는 ({1}, {2})에 있고, 거리는 {3}입니다."};
inline constexpr Message tie_lower{"The fish at ({0}, {1}) is just as near, but lower.",
                                   "({0}, {1})의 물고기도 거리가 같지만 더 아래에 있습니다."};
inline constexpr Message tie_further_right{
    "The fish at ({0}, {1}) is just as near and in the same row, but further right.",
    "({0}, {1})의 물고기도 거리와 행이 같지만 더 오른쪽에 있습니다."};
inline constexpr Message grows{"That makes {0} meals at this size, so the shark grows to {1}.",
                               "이 크기에서 {0}마리를 먹었으므로 상어의 크기가 {1:이/가} 됩니다."};
inline constexpr Message meals_to_grow{"It has had {0} of the {1} meals that it needs to grow.",
                                       "자라는 데 필요한 {1}마리 중 {0}마리를 먹었습니다."};

}  // namespace banrye::problems::baby_shark::messages
