// What the subset sum problems say about their input, their tests and their answers.
#pragma once

#include "core/text.hpp"

namespace banrye::problems::subsets::messages {

inline constexpr Message count{"the number of integers N", "정수의 개수 N"};
inline constexpr Message target{"the target S", "목표 합 S"};
inline constexpr Message value{"an integer of the sequence", "수열의 정수"};

inline constexpr Message mixed{"integers of both signs", "양수와 음수가 섞인 수열"};
inline constexpr Message tiny{"each tiny sequence of -1, 0 and 1 in turn",
                              "-1, 0, 1로 된 아주 짧은 수열 전부"};
inline constexpr Message zeros{"nothing but zeros", "0만 있는 수열"};
inline constexpr Message repeats{"a few integers, often repeated", "몇 가지 정수가 반복되는 수열"};
inline constexpr Message one_sign{"integers of one sign", "부호가 모두 같은 수열"};
inline constexpr Message extremes{"integers and a target at their limits", "정수와 S가 범위의 끝값인 수열"};
inline constexpr Message opposed{"two halves at opposite limits",
                                 "앞 절반과 뒤 절반이 서로 반대쪽 끝값인 수열"};

inline constexpr Message no_subset{"No non-empty subset adds up to {0}.",
                                   "합이 {0}인 부분수열은 공집합을 빼면 없습니다."};
inline constexpr Message one_subset{"One subset that adds up to {0} is at positions {1}.",
                                    "합이 {0}인 부분수열 하나의 위치: {1}"};
inline constexpr Message its_values{"Its values: {0}", "그 위치의 값: {0}"};
inline constexpr Message total{"In all, {0:non-empty subset adds|non-empty subsets add} up to {1}.",
                               "공집합을 빼면 합이 {1}인 부분수열은 모두 {0}개입니다."};

inline constexpr Message sequence{"The sequence", "수열"};
inline constexpr Message integer{"integer", "정수"};
inline constexpr Message focus{"looked at", "보는 칸"};
inline constexpr Message meetings{"Sums of the two halves that add up to S", "더해서 S가 되는 두 절반의 합"};
inline constexpr Message first_sum{"first half's sum", "앞 절반의 합"};
inline constexpr Message second_sum{"second half's sum", "뒤 절반의 합"};
inline constexpr Message ways{"ways", "가짓수"};
inline constexpr Message so_far{"count so far", "누적 개수"};
inline constexpr Message split{"The first half has {0:integer|integers}, and the second has {1}.",
                               "앞 절반에는 정수가 {0}개, 뒤 절반에는 {1}개 있습니다."};
inline constexpr Message sums_grow{
    "With {0} taken or left, this half has {1:different sum|different sums}: {2}",
    "{0:을/를} 넣거나 빼면 이 절반의 서로 다른 합은 {1}가지입니다: {2}"};
inline constexpr Message meeting{
    "The first half makes {0} in {1:way|ways}, and the second makes {2} in {3}.",
    "앞 절반으로 {0:을/를} 만드는 방법은 {1}가지, 뒤 절반으로 {2:을/를} 만드는 방법은 {3}가지입니다."};
inline constexpr Message meetings_left_out{"Pairs of sums not shown: {0}. They add {1} to the count.",
                                           "표시하지 않은 합의 쌍 {0}개에서 {1}개가 더 나옵니다."};
inline constexpr Message empty_set{"Taking nothing also makes 0, but does not count.",
                                   "아무것도 고르지 않아도 합이 0이지만 세지 않습니다."};

}  // namespace banrye::problems::subsets::messages
