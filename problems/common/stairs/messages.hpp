// What the stair number problems say about their input, their tests and their answers.
#pragma once

#include "core/text.hpp"

namespace banrye::problems::stairs::messages {

inline constexpr Message length{"the length N", "수의 길이 N"};
inline constexpr Message base{"the base in which numbers are written", "수를 나타내는 진법"};
inline constexpr Message modulus{"the number by which the count is divided", "개수를 나누는 수"};

inline constexpr Message any_length{"any length", "임의의 길이"};
inline constexpr Message every_length{"each short length in turn", "짧은 길이 전부"};
inline constexpr Message longest{"the longest lengths", "가장 긴 길이"};

inline constexpr Message ending_in{"Ending in {0}: {1}", "끝자리가 {0}인 수: {1}"};
inline constexpr Message more_digits{"... and {0:other digit|other digits}", "... 그 밖의 끝자리 {0}개"};
inline constexpr Message total{"Added up modulo {0}, the counts by last digit give {1}.",
                               "끝자리별 개수를 더해 {0:으로/로} 나눈 나머지는 {1}입니다."};

inline constexpr Message table{"Stair numbers by length and last digit, as remainders",
                               "길이와 끝자리별 계단 수의 개수(나머지)"};
inline constexpr Message stair_numbers{"stair numbers", "계단 수"};
inline constexpr Message complete{"Those in which every digit occurs", "그중 모든 숫자가 나오는 수"};
inline constexpr Message focus{"looked at", "보는 칸"};
inline constexpr Message first_digit{"A number starts with any digit but 0.",
                                     "첫 자리에는 0이 아닌 숫자가 옵니다."};
inline constexpr Message grown{
    "Each number of length {0} is one of length {1} with a neighbouring digit added.",
    "길이가 {0}인 수는 길이가 {1}인 수 뒤에 1 차이 나는 숫자를 붙인 것입니다."};

}  // namespace banrye::problems::stairs::messages
