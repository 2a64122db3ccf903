// The stair number problems' mistakes and conditions.
#pragma once

#include "core/oracle.hpp"

namespace banrye::problems::stairs {

inline constexpr Message remainder_rule{"The answer is the count's remainder on division by 1,000,000,000.",
                                        "답은 개수를 1,000,000,000으로 나눈 나머지입니다."};
inline constexpr Message step_rule{"Neighbouring digits differ by exactly 1, and run from 0 to 9.",
                                   "각 자리는 0부터 9까지이고, 인접한 자리의 차이는 정확히 1입니다."};
inline constexpr Message every_digit_rule{"Each of the digits 0 to 9 must occur somewhere in the number.",
                                          "0부터 9까지의 숫자가 수의 어느 자리에든 모두 나와야 합니다."};

inline constexpr Mistake leading_zero{
    "leading-zero",
    {"A leading 0 is allowed", "0으로 시작하는 수도 셈"},
    {"No stair number starts with 0.", "0으로 시작하는 수는 계단 수가 아닙니다."},
    {"It also counts those that start with 0.", "0으로 시작하는 수까지 세는 것 같습니다."}};
inline constexpr Mistake digits_wrap{
    "digits-wrap",
    {"0 and 9 are neighbours", "0과 9를 이웃으로 봄"},
    step_rule,
    {"It lets 0 follow 9, and 9 follow 0.", "9 다음에 0, 0 다음에 9가 오는 수도 세는 것 같습니다."}};
inline constexpr Mistake zero_unused{
    "zero-unused",
    {"The digit 0 is never used", "숫자 0을 쓰지 않음"},
    step_rule,
    {"It counts only the numbers with no 0 in any place.", "어느 자리에도 0이 없는 수만 세는 것 같습니다."}};
inline constexpr Mistake any_digits{
    "any-digits",
    {"Numbers that lack a digit are counted", "빠진 숫자가 있는 수도 셈"},
    every_digit_rule,
    {"It counts every stair number of length N.", "길이가 N인 계단 수를 전부 세는 것 같습니다."}};
inline constexpr Mistake first_digit_unseen{
    "first-digit-unseen",
    {"The first digit does not count as used", "첫 자리를 나온 숫자로 치지 않음"},
    every_digit_rule,
    {"It demands all ten digits among the places after the first.",
     "둘째 자리부터만 보고 열 개의 숫자가 모두 나왔는지 따지는 것 같습니다."}};
inline constexpr Mistake digits_pooled{
    "digits-pooled",
    {"Different numbers pool their digits", "서로 다른 수에 나온 숫자를 합쳐서 봄"},
    every_digit_rule,
    {"It counts all numbers with one last digit as soon as they have the ten digits between them.",
     "끝자리가 같은 수들에 나온 숫자를 합쳐 열 개가 되면 그 수들을 모두 세는 것 같습니다."}};
inline constexpr Mistake prime_modulus{
    "prime-modulus",
    {"The modulus is 1,000,000,007", "1,000,000,007로 나눔"},
    remainder_rule,
    {"It divides by 1,000,000,007.", "1,000,000,007로 나눈 나머지를 출력하는 것 같습니다."}};
inline constexpr Mistake no_modulus{
    "no-modulus",
    {"No remainder is taken", "나머지를 구하지 않음"},
    remainder_rule,
    {"It prints the whole count.", "개수를 나누지 않고 그대로 출력하는 것 같습니다."}};
inline constexpr Mistake sum_unreduced{
    "sum-unreduced",
    {"The final sum is not reduced", "마지막 합의 나머지를 구하지 않음"},
    remainder_rule,
    {"It adds up the remainders for each last digit, and prints that sum as it is.",
     "끝자리별 나머지를 더한 값을 그대로 출력하는 것 같습니다."}};
inline constexpr Mistake sum_by_first_unreduced{
    "sum-by-first-digit-unreduced",
    {"The sum over first digits is not reduced", "첫 자리별 합의 나머지를 구하지 않음"},
    remainder_rule,
    {"It adds up the remainders for each first digit, and prints that sum as it is.",
     "첫 자리별 나머지를 더한 값을 그대로 출력하는 것 같습니다."}};
inline constexpr Mistake sum_overflows{
    "sum-in-32-bits",
    {"The final sum overflows 32 bits", "마지막 합이 32비트 범위를 넘침"},
    {"Several remainders can add up to more than a 32-bit integer holds.",
     "나머지를 여러 개 더하면 32비트 정수 범위를 넘을 수 있습니다."},
    {"It adds up the last remainders in a 32-bit integer, which overflows.",
     "마지막에 나머지들을 32비트 정수에 더하다가 넘치는 것 같습니다."}};
inline constexpr Message huge_counts{"The counts grow far beyond 64 bits.",
                                     "개수는 64비트 정수 범위를 훨씬 넘습니다."};
inline constexpr Mistake counts_in_32_bits{
    "counts-in-32-bits",
    {"Counts overflow 32 bits", "개수가 32비트 범위를 넘침"},
    huge_counts,
    {"It takes the remainder only at the end, after its 32-bit counts have overflowed.",
     "32비트 정수가 이미 넘친 뒤, 마지막에만 나머지를 구하는 것 같습니다."}};
inline constexpr Mistake counts_in_64_bits{
    "counts-in-64-bits",
    {"Counts overflow 64 bits", "개수가 64비트 범위를 넘침"},
    huge_counts,
    {"It takes the remainder only at the end, after its 64-bit counts have overflowed.",
     "64비트 정수가 이미 넘친 뒤, 마지막에만 나머지를 구하는 것 같습니다."}};

inline constexpr Condition one_digit{"one-digit", {"N = 1", "N = 1"}};
inline constexpr Condition several_digits{"several-digits", {"N is at least 2", "N이 2 이상"}};
inline constexpr Condition below_ten{"below-ten", {"N is at most 9", "N이 9 이하"}};
inline constexpr Condition above_ten{"above-ten", {"N is at least 11", "N이 11 이상"}};
inline constexpr Condition even_length{"even", {"N is even", "N이 짝수"}};
inline constexpr Condition odd_length{"odd", {"N is odd", "N이 홀수"}};
inline constexpr Condition longest{"largest", {"N is at its upper limit", "N이 최댓값"}};
inline constexpr Condition some_number{"some-number", {"the count is not 0", "개수가 0이 아님"}};
inline constexpr Condition past_modulus{"past-modulus",
                                        {"the count is at least 1,000,000,000", "개수가 1,000,000,000 이상"}};
inline constexpr Condition past_32_bits{
    "over-32-bits", {"the count does not fit a 32-bit integer", "개수가 32비트 정수 범위를 넘음"}};
inline constexpr Condition past_64_bits{
    "over-64-bits", {"the count does not fit a 64-bit integer", "개수가 64비트 정수 범위를 넘음"}};
inline constexpr Condition wide_sum{"sum-over-32-bits",
                                    {"the remainders by last digit add up to more than 32 bits hold",
                                     "끝자리별 나머지의 합이 32비트 정수 범위를 넘음"}};

}  // namespace banrye::problems::stairs
