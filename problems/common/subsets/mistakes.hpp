// The subset sum problems' mistakes and conditions.
#pragma once

#include "core/oracle.hpp"

namespace banrye::problems::subsets {

inline constexpr Message not_empty{"A subset has at least one integer.",
                                   "부분수열에는 정수가 하나 이상 있어야 합니다."};
inline constexpr Message any_positions{
    "A subset may take any positions, near or far apart, up to all of them.",
    "부분수열은 서로 떨어진 위치에서도 고를 수 있고, 전부 골라도 됩니다."};
inline constexpr Message each_once{"Each set of positions counts once, even where values or sums are equal.",
                                   "값이나 합이 같아도 고른 위치가 다르면 각각 한 번씩 셉니다."};
inline constexpr Message any_sign{"The integers may be negative or zero.",
                                  "정수는 음수나 0일 수도 있습니다."};
inline constexpr Message wide_count{"The answer can be far larger than a 32-bit integer holds.",
                                    "답은 32비트 정수 범위를 훨씬 넘을 수 있습니다."};

inline constexpr Mistake empty_counted{
    "empty-set-counted",
    {"The empty set is counted", "공집합도 셈"},
    not_empty,
    {"It counts one too many when S = 0.", "S = 0일 때 하나를 더 세는 것 같습니다."}};
inline constexpr Mistake always_one_less{
    "always-one-less",
    {"The empty set is always subtracted", "공집합을 항상 뺌"},
    {"The empty set adds up to 0, and to nothing else.", "공집합의 합은 0이므로 S = 0일 때만 문제가 됩니다."},
    {"It counts one too few when S is not 0.", "S가 0이 아닐 때 하나를 덜 세는 것 같습니다."}};
inline constexpr Mistake whole_missed{
    "whole-sequence-missed",
    {"The whole sequence is missed", "수열 전체를 고르는 경우를 빠뜨림"},
    any_positions,
    {"It never takes all N integers.", "N개를 모두 고르는 경우를 세지 않는 것 같습니다."}};
inline constexpr Mistake only_runs{"only-contiguous",
                                   {"Only contiguous runs are counted", "연속한 구간만 셈"},
                                   any_positions,
                                   {"It counts only integers that stand next to each other.",
                                    "연속해 있는 정수들의 합만 세는 것 같습니다."}};
inline constexpr Mistake pruned_above{"pruned-above-target",
                                      {"It gives up once the sum passes S", "합이 S를 넘으면 탐색을 멈춤"},
                                      any_sign,
                                      {"It drops a subset as soon as its sum so far is above S.",
                                       "앞에서부터 더한 합이 S보다 커지면 그 경우를 버리는 것 같습니다."}};
inline constexpr Mistake stops_at_target{
    "stops-at-target",
    {"It stops once the sum is S", "합이 S가 되면 탐색을 멈춤"},
    any_sign,
    {"It never adds more integers to a subset that already makes S.",
     "합이 이미 S인 부분수열에는 정수를 더 붙여 보지 않는 것 같습니다."}};
inline constexpr Mistake counted_at_each_step{
    "counted-at-each-step",
    {"One subset is counted many times", "같은 부분수열을 여러 번 셈"},
    each_once,
    {"It counts a subset again for each later integer that it leaves out.",
     "뒤의 정수를 하나 건너뛸 때마다 같은 부분수열을 다시 세는 것 같습니다."}};
inline constexpr Mistake halves_apart{
    "halves-apart",
    {"Subsets that span both halves are lost", "두 절반에 걸친 부분수열을 놓침"},
    any_positions,
    {"It counts only subsets that lie within one half of the sequence.",
     "수열의 한쪽 절반 안에 들어 있는 부분수열만 세는 것 같습니다."}};
inline constexpr Mistake sums_once{
    "equal-sums-once",
    {"Equal sums count once", "같은 합을 한 번만 셈"},
    each_once,
    {"It asks which sums each half has, and not how often.",
     "각 절반에서 어떤 합이 나오는지만 보고, 몇 번 나오는지는 세지 않는 것 같습니다."}};
inline constexpr Mistake first_sums_once{
    "first-half-sums-once",
    {"Equal sums of the first half count once", "앞 절반의 같은 합을 한 번만 셈"},
    each_once,
    {"It asks whether the first half has a sum, and not how often.",
     "앞 절반에 그 합이 있는지만 보고, 몇 번 나오는지는 세지 않는 것 같습니다."}};
inline constexpr Mistake second_sums_once{
    "second-half-sums-once",
    {"Equal sums of the second half count once", "뒤 절반의 같은 합을 한 번만 셈"},
    each_once,
    {"It asks whether the second half has a sum, and not how often.",
     "뒤 절반에 그 합이 있는지만 보고, 몇 번 나오는지는 세지 않는 것 같습니다."}};
inline constexpr Mistake sums_stepped{"equal-sums-stepped",
                                      {"Equal sums are paired off", "같은 합을 일대일로만 짝지음"},
                                      each_once,
                                      {"It uses each subset of a half in at most one match.",
                                       "각 절반의 부분수열을 한 번씩만 짝짓는 것 같습니다."}};
inline constexpr Mistake sums_added{"equal-sums-added",
                                    {"The halves' counts are added", "두 절반의 가짓수를 더함"},
                                    each_once,
                                    {"Where sums of the two halves match, it adds how often each occurs.",
                                     "두 절반의 합이 맞을 때 양쪽의 가짓수를 더하는 것 같습니다."}};
inline constexpr Mistake count_in_32_bits{
    "count-in-32-bits",
    {"The count overflows 32 bits", "개수가 32비트 범위를 넘침"},
    wide_count,
    {"It prints only the low 32 bits of the answer.", "답의 하위 32비트만 출력하는 것 같습니다."}};
inline constexpr Mistake product_in_32_bits{
    "product-in-32-bits",
    {"A product overflows 32 bits", "곱이 32비트 범위를 넘침"},
    wide_count,
    {"Its total is wide enough, but it multiplies two counts as 32-bit integers.",
     "답을 담는 변수는 충분히 크지만, 두 가짓수를 32비트 정수끼리 곱하는 것 같습니다."}};

inline constexpr Condition one_value{"one-value", {"N = 1", "N = 1"}};
inline constexpr Condition odd_count{"odd", {"N is odd", "N이 홀수"}};
inline constexpr Condition most_values{"largest", {"N is at its upper limit", "N이 최댓값"}};
inline constexpr Condition zero_target{"zero-target", {"S = 0", "S = 0"}};
inline constexpr Condition other_target{"nonzero-target", {"S is not 0", "S가 0이 아님"}};
inline constexpr Condition negative_target{"negative-target", {"S is negative", "S가 음수"}};
inline constexpr Condition negative_value{"negative-value", {"an integer is negative", "음수가 있음"}};
inline constexpr Condition zero_value{"zero-value", {"an integer is 0", "0이 있음"}};
inline constexpr Condition repeated_value{"repeated-value", {"two integers are equal", "같은 정수가 있음"}};
inline constexpr Condition no_subset{"no-subset", {"the answer is 0", "답이 0"}};
inline constexpr Condition some_subset{"some-subset", {"the answer is not 0", "답이 0이 아님"}};
inline constexpr Condition several_subsets{"several-subsets", {"the answer is at least 2", "답이 2 이상"}};
inline constexpr Condition single_hit{"single-value-hits", {"one integer equals S", "S와 같은 정수가 있음"}};
inline constexpr Condition whole_hit{"whole-hits", {"the whole sequence adds up to S", "수열 전체의 합이 S"}};
inline constexpr Condition spans_halves{
    "spans-halves",
    {"a subset that makes S takes from both halves", "합이 S인 부분수열이 앞뒤 절반에 걸쳐 있음"}};
inline constexpr Condition repeated_sum{
    "repeated-sum",
    {"a half makes its share of S in several ways", "한쪽 절반에서 필요한 합을 만드는 방법이 여럿임"}};
inline constexpr Condition large_sum{
    "large-sum", {"a subset's sum is beyond ±1,000,000", "합의 절댓값이 1,000,000을 넘는 부분수열이 있음"}};
inline constexpr Condition wide_answer{
    "over-32-bits", {"the answer does not fit a 32-bit integer", "답이 32비트 정수 범위를 넘음"}};

}  // namespace banrye::problems::subsets
