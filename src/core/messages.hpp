// What the reader says about an input.
#pragma once

#include "core/text.hpp"

namespace banrye::messages {

inline constexpr Message at_place{"line {0}, column {1}: {2}", "{0}행 {1}열: {2}"};
inline constexpr Message two_sentences{"{0} {1}", "{0} {1}"};
inline constexpr Message described{"{0} ({1})", "{0}({1})"};
inline constexpr Message range{"a whole number from {0} to {1}", "{0} 이상 {1} 이하의 정수"};
inline constexpr Message letters{"{0} to {1} characters out of {2}, without spaces",
                                 "공백 없이 이어진 문자({2}) {0}~{1}개"};
inline constexpr Message so_many_letters{"{0} characters out of {1}, without spaces",
                                         "공백 없이 이어진 문자({1}) {0}개"};
inline constexpr Message one_letter{"one of {0}", "{0} 중 하나"};
inline constexpr Message quoted{"'{0}'", "'{0}'"};
inline constexpr Message end_of_input{"the end of the input", "입력의 끝"};
inline constexpr Message too_many_letters{"more than {0:character|characters}", "{0}자가 넘는 문자열"};
inline constexpr Message few_letters{"{0:character|characters}", "{0}자짜리 문자열"};
inline constexpr Message unexpected{"{0} must be {2}, but found {1}.",
                                    "{0} 자리에는 {2:이/가} 와야 하는데 {1:이/가} 나왔습니다."};
inline constexpr Message must_be_odd{"{0} must be odd, but found {1}.",
                                     "{0:은/는} 홀수여야 하는데 {1:이/가} 나왔습니다."};
inline constexpr Message must_be_a_multiple{"{0} must be a multiple of {2}, but found {1}.",
                                            "{0:은/는} {2}의 배수여야 하는데 {1:이/가} 나왔습니다."};
inline constexpr Message leftover{"the input is complete, but {0} follows it.",
                                  "입력이 끝나야 할 곳에 {0:이/가} 더 있습니다."};
inline constexpr Message endless_blanks{"more than {0} blank characters in a row.",
                                        "공백 문자가 {0}개 넘게 이어집니다."};
inline constexpr Message case_count{"the number of cases T", "테스트 케이스 수 T"};
inline constexpr Message in_case{"{0} (in case {1} of {2})", "{0} (케이스 {2}개 중 {1}번째)"};
inline constexpr Message try_cases{"This looks like several cases in the Samsung form: try --cases.",
                                   "여러 케이스가 든 삼성 형식 입력 같습니다. --cases 옵션을 붙여 보세요."};
inline constexpr Message try_without_cases{"This looks like a single case: try without --cases.",
                                           "케이스가 하나뿐인 입력 같습니다. --cases 옵션을 빼 보세요."};
inline constexpr Message try_extended{"`solve --extended` accepts larger inputs than the official limits do.",
                                      "`solve --extended`로는 공식 제한보다 큰 입력도 풀 수 있습니다."};
inline constexpr Message past_extended{"That is the limit of --extended.", "--extended 옵션의 한계입니다."};
inline constexpr Message layout{
    "the judge's exact layout has {1} here, but found {0}.",
    "채점 데이터 형식대로라면 여기에 {1:이/가} 와야 하는데 {0:이/가} 나왔습니다."};
inline constexpr Message a_space{"a space", "공백"};
inline constexpr Message a_tab{"a tab", "탭"};
inline constexpr Message a_newline{"a line feed", "줄바꿈(LF)"};
inline constexpr Message a_carriage_return{"a carriage return", "캐리지 리턴(CR)"};
inline constexpr Message a_byte{"the byte {0}, which is not plain ASCII text",
                                "일반 ASCII 문자가 아닌 바이트 {0}"};

inline constexpr Message no_parameters{"--param {0}: this problem has no parameters.",
                                       "--param {0}: 이 문제에는 바꿀 수 있는 규칙이 없습니다."};
inline constexpr Message unknown_parameter{"--param {0}: this problem's parameters are {1}.",
                                           "--param {0}: 이 문제에서 바꿀 수 있는 규칙은 {1}입니다."};
inline constexpr Message parameter_without_value{"--param {0}: write it as {0}=VALUE.",
                                                 "--param {0}: {0}=값 형태로 적어 주세요."};
inline constexpr Message parameter_twice{"--param {0} is given twice.",
                                         "--param {0:이/가} 두 번 주어졌습니다."};
inline constexpr Message parameter_range{"--param {0}: '{1}' is not a whole number from {2} to {3}.",
                                         "--param {0}: '{1}' 대신 {2} 이상 {3} 이하의 정수를 적어 주세요."};
inline constexpr Message parameter_flag{"--param {0}: '{1}' is neither true nor false.",
                                        "--param {0}: '{1}' 대신 true 또는 false를 적어 주세요."};
inline constexpr Message unknown_family{"There is no family '{0}'. This problem has: {1}.",
                                        "'{0}' 입력 유형은 없습니다. 이 문제의 입력 유형: {1}"};

}  // namespace banrye::messages
