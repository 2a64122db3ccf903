// Sugar delivery's mistakes and conditions.
#pragma once

#include "core/oracle.hpp"

namespace banrye::problems::sugar_delivery {

inline constexpr Message any_mix{"Any number of bags of each size may be used, including none.",
                                 "두 봉지 모두 몇 개든 쓸 수 있고, 한 종류를 쓰지 않아도 됩니다."};
inline constexpr Message exact_weight{"If no bags weigh exactly N kg, the answer is -1.",
                                      "정확히 N킬로그램을 맞출 수 없으면 -1을 출력합니다."};

inline constexpr Mistake gives_up_at_once{
    "gives-up-at-once",
    {"It gives up after one try", "한 번만 해 보고 포기함"},
    any_mix,
    {"It takes as many 5 kg bags as fit, and says -1 if 3 kg bags cannot make up the rest.",
     "5킬로그램 봉지를 최대한 쓴 뒤, 나머지를 3킬로그램 봉지로 채울 수 없으면 -1을 출력하는 것 같습니다."}};
inline constexpr Mistake gives_up_early{
    "gives-up-early",
    {"It gives up after two tries", "두 번만 해 보고 포기함"},
    any_mix,
    {"It tries as many 5 kg bags as fit, then one fewer, and then says -1.",
     "5킬로그램 봉지를 최대한 쓰는 경우와 하나 덜 쓰는 경우만 보고 -1을 출력하는 것 같습니다."}};
inline constexpr Mistake needs_large_bag{
    "needs-large-bag",
    {"A 5 kg bag is always used", "5킬로그램 봉지를 꼭 씀"},
    any_mix,
    {"It never tries 3 kg bags alone.", "3킬로그램 봉지만 쓰는 경우를 빠뜨린 것 같습니다."}};
inline constexpr Mistake needs_small_bag{
    "needs-small-bag",
    {"A 3 kg bag is always used", "3킬로그램 봉지를 꼭 씀"},
    any_mix,
    {"It never tries 5 kg bags alone.", "5킬로그램 봉지만 쓰는 경우를 빠뜨린 것 같습니다."}};
inline constexpr Mistake never_mixes{
    "never-mixes",
    {"The two sizes are never mixed", "두 봉지를 섞어 쓰지 않음"},
    any_mix,
    {"It tries only bags of one size.", "한 종류의 봉지만 쓰는 경우만 보는 것 같습니다."}};
inline constexpr Mistake most_bags{
    "most-bags",
    {"It uses the most bags", "봉지를 가장 많이 씀"},
    {"The answer is the least number of bags.", "답은 봉지 수의 최솟값입니다."},
    {"Where several choices fit, it takes the one with the most 3 kg bags.",
     "가능한 방법이 여럿이면 3킬로그램 봉지가 가장 많은 쪽을 고르는 것 같습니다."}};
inline constexpr Mistake overshoots{"overshoots",
                                    {"The bags may weigh too much", "무게를 넘겨도 된다고 봄"},
                                    exact_weight,
                                    {"Where nothing fits, it counts 3 kg bags until they weigh more than N.",
                                     "맞출 수 없을 때 N을 넘을 때까지 3킬로그램 봉지를 세는 것 같습니다."}};
inline constexpr Mistake zero_if_impossible{
    "zero-if-impossible",
    {"It prints 0 for -1", "-1 대신 0을 출력함"},
    exact_weight,
    {"Where nothing fits, it prints 0.", "맞출 수 없을 때 0을 출력하는 것 같습니다."}};
inline constexpr Mistake silent_if_impossible{"silent-if-impossible",
                                              {"It prints nothing for -1", "-1 대신 아무것도 출력하지 않음"},
                                              exact_weight,
                                              {"Where nothing fits, it ends without an answer.",
                                               "맞출 수 없을 때 답을 출력하지 않고 끝나는 것 같습니다."}};
inline constexpr Mistake table_too_short{
    "table-too-short",
    {"The lightest orders crash", "가장 작은 N에서 배열을 벗어남"},
    {"N can be as small as 3.", "N은 3일 수도 있습니다."},
    {"It crashes just where N is below 5, as a table of N + 1 entries does when entry 5 is set by hand.",
     "N이 5보다 작을 때만 죽습니다. 크기가 N + 1인 배열의 5번 칸에 초깃값을 넣으면 이렇게 됩니다."}};

inline constexpr Condition nothing_fits{"impossible", {"the answer is -1", "답이 -1"}};
inline constexpr Condition something_fits{"possible", {"the order can be filled", "무게를 맞출 수 있음"}};
inline constexpr Condition several_fit{"several-ways",
                                       {"several choices of bags fit", "무게를 맞추는 방법이 여럿임"}};
inline constexpr Condition below_five{"below-five", {"N is at most 4", "N이 4 이하"}};
inline constexpr Condition heaviest{"largest", {"N is at its upper limit", "N이 최댓값"}};
inline constexpr Condition multiple_of_three{"multiple-of-3", {"N is a multiple of 3", "N이 3의 배수"}};
inline constexpr Condition multiple_of_five{"multiple-of-5", {"N is a multiple of 5", "N이 5의 배수"}};
inline constexpr Condition best_mixes{"mixed",
                                      {"the best choice uses both sizes", "최적의 답이 두 봉지를 모두 씀"}};
inline constexpr Condition best_all_small{
    "only-small", {"the best choice has no 5 kg bag", "최적의 답에 5킬로그램 봉지가 없음"}};
inline constexpr Condition one_given_back{"fewer-large",
                                          {"the best choice has fewer 5 kg bags than would fit",
                                           "최적의 답이 5킬로그램 봉지를 최대한보다 적게 씀"}};
inline constexpr Condition two_given_back{"two-fewer-large",
                                          {"the best choice has two 5 kg bags fewer than would fit",
                                           "최적의 답이 5킬로그램 봉지를 최대한보다 두 개 적게 씀"}};

}  // namespace banrye::problems::sugar_delivery
