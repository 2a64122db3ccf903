// Misreadings of what the angler catches, and when.
#pragma once

#include <array>

#include "core/oracle.hpp"

namespace banrye::problems::fishing_king {

inline constexpr Message catch_rule{
    "In each column the angler takes one shark, the one with the smallest row, out of the tank, and adds its "
    "size.",
    "낚시꾼은 열마다 행 번호가 가장 작은 상어 한 마리를 수조에서 꺼내고 그 크기를 더합니다."};
inline constexpr Message order_rule{
    "For each of the columns 1 to C, the angler catches first, and then the sharks move.",
    "1번 열부터 C번 열까지, 낚시꾼이 먼저 낚고 그다음에 상어가 이동합니다."};

inline constexpr Mistake catches_deepest{"catches-deepest",
                                         {"The deepest shark is caught", "가장 아래의 상어를 낚음"},
                                         catch_rule,
                                         {"It takes the shark with the largest row in the column.",
                                          "그 열에서 행 번호가 가장 큰 상어를 낚는 것 같습니다."}};
inline constexpr Mistake catches_whole_column{
    "catches-whole-column",
    {"The whole column is caught", "열의 상어를 모두 낚음"},
    catch_rule,
    {"It takes every shark in the column, not just the first.",
     "첫 상어에서 멈추지 않고 그 열의 상어를 모두 낚는 것 같습니다."}};
inline constexpr Mistake catch_stays{"catch-stays",
                                     {"A caught shark stays in the tank", "낚은 상어가 수조에 남음"},
                                     catch_rule,
                                     {"A shark swims on after its size has been added.",
                                      "크기를 더한 뒤에도 그 상어가 계속 헤엄치는 것 같습니다."}};
inline constexpr Mistake last_row_missed{
    "last-row-missed",
    {"The last row is never fished", "마지막 행을 확인하지 않음"},
    catch_rule,
    {"It never catches a shark in row R.", "R번 행에 있는 상어는 낚지 못하는 것 같습니다."}};

inline constexpr Mistake moves_before_catch{
    "moves-before-catch",
    {"Sharks move before the catch", "낚기 전에 상어가 이동함"},
    order_rule,
    {"In each second the sharks move first, and the angler catches afterwards.",
     "매초 상어가 먼저 이동한 뒤에 낚는 것 같습니다."}};
inline constexpr Mistake last_column_missed{
    "last-column-missed",
    {"The last column is never fished", "마지막 열에서 낚지 않음"},
    order_rule,
    {"The angler stops after column C - 1.", "낚시꾼이 C - 1번 열까지만 가는 것 같습니다."}};

inline constexpr std::array catch_mistakes{&catches_deepest, &catches_whole_column, &catch_stays,
                                           &last_row_missed, &moves_before_catch,   &last_column_missed};

}  // namespace banrye::problems::fishing_king
