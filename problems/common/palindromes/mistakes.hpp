// The palindrome problems' mistakes and conditions.
#pragma once

#include "core/oracle.hpp"

namespace banrye::problems::palindromes {

inline constexpr Message count_pieces{"The answer is the number of pieces, so a palindrome gives 1.",
                                      "답은 조각의 개수이므로, 전체가 팰린드롬이면 1입니다."};
inline constexpr Message any_split{"The answer is the fewest pieces over all the ways to split.",
                                   "가능한 모든 분할 중에서 조각이 가장 적은 것을 구해야 합니다."};
inline constexpr Message what_palindromes_are{
    "A piece of any length is a palindrome exactly when it reads the same from either end.",
    "길이와 상관없이, 앞에서 읽으나 뒤에서 읽으나 같은 조각만이 팰린드롬입니다."};

inline constexpr Mistake cuts_counted{"cuts-counted",
                                      {"Cuts are counted", "자른 횟수를 셈"},
                                      count_pieces,
                                      {"It prints one less, which is the number of cuts.",
                                       "조각 수보다 하나 적은, 자른 횟수를 출력하는 것 같습니다."}};
inline constexpr Mistake one_piece_more{
    "one-piece-more",
    {"One piece too many", "조각을 하나 더 셈"},
    count_pieces,
    {"It prints one more, as it would if it took the line break for a letter.",
     "답보다 하나 큰 수를 출력합니다. 줄바꿈 문자까지 글자로 읽으면 이렇게 됩니다."}};
inline constexpr Mistake greedy_from_left{
    "greedy-from-left",
    {"The longest piece from the left", "앞에서부터 가장 긴 조각을 고름"},
    any_split,
    {"It always cuts the longest palindrome off the front.",
     "항상 맨 앞에서 가장 긴 팰린드롬을 잘라 내는 것 같습니다."}};
inline constexpr Mistake greedy_from_right{
    "greedy-from-right",
    {"The longest piece from the right", "뒤에서부터 가장 긴 조각을 고름"},
    any_split,
    {"It always cuts the longest palindrome off the back.",
     "항상 맨 뒤에서 가장 긴 팰린드롬을 잘라 내는 것 같습니다."}};
inline constexpr Mistake first_letter_alone{
    "first-letter-alone",
    {"The first letter stands alone", "첫 글자를 항상 따로 뗌"},
    any_split,
    {"It never uses a longer palindrome that starts at the first letter.",
     "첫 글자에서 시작하는 두 글자 이상의 팰린드롬을 쓰지 않는 것 같습니다."}};
inline constexpr Mistake last_letter_alone{
    "last-letter-alone",
    {"The last letter stands alone", "마지막 글자를 항상 따로 뗌"},
    any_split,
    {"It never uses a longer palindrome that ends at the last letter.",
     "마지막 글자에서 끝나는 두 글자 이상의 팰린드롬을 쓰지 않는 것 같습니다."}};
inline constexpr Mistake odd_only{
    "odd-only",
    {"Even palindromes are missed", "짝수 길이 팰린드롬을 놓침"},
    what_palindromes_are,
    {"It finds only palindromes of odd length.", "길이가 홀수인 팰린드롬만 찾는 것 같습니다."}};
inline constexpr Mistake even_only{"even-only",
                                   {"Odd palindromes are missed", "홀수 길이 팰린드롬을 놓침"},
                                   what_palindromes_are,
                                   {"Apart from single letters, it finds only palindromes of even length.",
                                    "한 글자짜리 말고는 길이가 짝수인 팰린드롬만 찾는 것 같습니다."}};
inline constexpr Mistake ends_only{"ends-only",
                                   {"Only the ends are compared", "양 끝 글자만 비교함"},
                                   what_palindromes_are,
                                   {"It takes any piece whose first and last letters match for a palindrome.",
                                    "첫 글자와 끝 글자만 같으면 팰린드롬으로 보는 것 같습니다."}};
inline constexpr Mistake table_order{
    "table-order",
    {"Long palindromes are missed", "긴 팰린드롬을 놓침"},
    what_palindromes_are,
    {"It finds no palindrome of more than four letters, as happens when a table is read before it is filled.",
     "다섯 글자 이상의 팰린드롬을 찾지 못합니다. 표에서 아직 채우지 않은 칸을 읽으면 이렇게 됩니다."}};
inline constexpr Mistake two_at_most{
    "two-at-most",
    {"Only pairs of letters are found", "두 글자 이하의 팰린드롬만 찾음"},
    what_palindromes_are,
    {"It finds no palindrome of more than two letters, as happens when a table is read before it is filled.",
     "세 글자 이상의 팰린드롬을 찾지 못합니다. 표에서 아직 채우지 않은 칸을 읽으면 이렇게 됩니다."}};
inline constexpr Mistake three_at_most{
    "three-at-most",
    {"Only the shortest palindromes are found", "세 글자 이하의 팰린드롬만 찾음"},
    what_palindromes_are,
    {"It finds no palindrome of more than three letters.",
     "네 글자 이상의 팰린드롬을 찾지 못하는 것 같습니다."}};

inline constexpr Condition single_letter{"single-letter", {"the string is one letter", "문자열이 한 글자"}};
inline constexpr Condition one_piece{"one-piece",
                                     {"the whole string is a palindrome", "문자열 전체가 팰린드롬"}};
inline constexpr Condition several_pieces{
    "several-pieces", {"the string is not a palindrome", "문자열 전체는 팰린드롬이 아님"}};
inline constexpr Condition all_single{"all-single", {"every piece is one letter", "모든 조각이 한 글자"}};
inline constexpr Condition even_piece{
    "even-piece", {"a best split has a piece of even length", "최적 분할에 짝수 길이 조각이 있음"}};
inline constexpr Condition odd_piece{
    "odd-piece",
    {"a best split has a piece of odd length above 1", "최적 분할에 길이가 3 이상인 홀수 길이 조각이 있음"}};
inline constexpr Condition long_piece{
    "long-piece",
    {"a best split has a piece of 4 or more letters", "최적 분할에 네 글자 이상인 조각이 있음"}};
inline constexpr Condition long_start{
    "long-start", {"a best split starts with 2 or more letters", "최적 분할의 첫 조각이 두 글자 이상"}};
inline constexpr Condition long_end{
    "long-end", {"a best split ends with 2 or more letters", "최적 분할의 마지막 조각이 두 글자 이상"}};
inline constexpr Condition greed_fails{
    "greed-fails", {"always taking the longest piece is not best", "가장 긴 조각부터 고르면 최적이 아님"}};
inline constexpr Condition large_answer{"large-answer", {"the answer is above 255", "답이 255보다 큼"}};
inline constexpr Condition longest_word{"longest", {"the length is at its upper limit", "길이가 최댓값"}};

}  // namespace banrye::problems::palindromes
