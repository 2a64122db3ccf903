// What the palindrome problems say about their input, their tests and their answers.
#pragma once

#include "core/text.hpp"

namespace banrye::problems::palindromes::messages {

inline constexpr Message word{"the string", "문자열"};
inline constexpr Message length{"the length of the string", "문자열의 길이"};

inline constexpr Message any_word{"random letters", "임의의 문자열"};
inline constexpr Message every_short{"each short string of two letters in turn",
                                     "두 가지 글자로 된 짧은 문자열 전부"};
inline constexpr Message overlapping{"palindromes that overlap", "팰린드롬이 서로 겹치는 문자열"};
inline constexpr Message mirrored{"one palindrome, perhaps with a letter changed",
                                  "팰린드롬 또는 거기서 한 글자만 바꾼 문자열"};
inline constexpr Message one_letter{"one letter repeated, perhaps with another among them",
                                    "거의 한 글자만 반복되는 문자열"};
inline constexpr Message no_palindromes{"a string with no palindrome longer than a letter",
                                        "두 글자 이상의 팰린드롬이 없는 문자열"};
inline constexpr Message self_similar{"a Thue-Morse or Fibonacci word", "투에-모스 또는 피보나치 문자열"};

inline constexpr Message split{"A best split has {0:piece|pieces}: {1}",
                               "가장 적게 나누면 {0}조각입니다: {1}"};
inline constexpr Message long_piece{"{0}... ({1} letters)", "{0}... ({1}글자)"};

inline constexpr Message table{"The fewest pieces for each prefix", "접두사마다 필요한 최소 조각 수"};
inline constexpr Message pieces{"pieces", "조각 수"};
inline constexpr Message last_piece{"last piece", "마지막 조각"};
inline constexpr Message empty_prefix{"No letters need no pieces.", "글자가 없으면 조각도 0개입니다."};
inline constexpr Message only_first{"Only the first {0} of the {1} letters are drawn.",
                                    "{1}글자 중 처음 {0}글자만 그립니다."};
inline constexpr Message ends_with{"Up to letter {0}, it is best to end with {1}: {2} + 1 = {3}.",
                                   "{0}번째 글자까지는 마지막 조각이 {1}일 때 가장 적습니다: {2} + 1 = {3}."};
inline constexpr Message whole{"The whole string needs {0:piece|pieces}.",
                               "문자열 전체에는 {0}조각이 필요합니다."};

}  // namespace banrye::problems::palindromes::messages
