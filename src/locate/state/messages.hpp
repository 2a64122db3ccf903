// What is said of a program's boards.
#pragma once

#include "core/text.hpp"

namespace banrye::locate::state::messages {

inline constexpr Message second{"second {0}", "{0}초"};
inline constexpr Message step{"step {0}", "{0}단계"};
inline constexpr Message at_start{"At the start", "시작할 때"};
inline constexpr Message after_phase{"In {0}, after “{1}”", "{0}의 ‘{1}’ 직후"};

inline constexpr Message code{"`{0}`", "`{0}`"};
inline constexpr Message in_cell{"{0} at row {1}, column {2}", "{0}의 {1}행 {2}열 값"};
inline constexpr Message at_position{"{0} at position {1}", "{0}의 {1}번째 값"};
inline constexpr Message count_of{"the length of {0}", "{0}의 길이"};
inline constexpr Message row_of{"{0}: row", "{0}: 행"};
inline constexpr Message column_of{"{0}: column", "{0}: 열"};
inline constexpr Message printed_board{"the printed board", "출력한 격자"};
inline constexpr Message empty{"empty", "빈칸"};
inline constexpr Message should_be{"{0}, {1} ({2}) should be {3}, but is {4}.",
                                   "{0}, {1}({2})에는 {3:이/가} 있어야 하는데 {4:이/가} 있습니다."};
inline constexpr Message written_by{"Line {0} wrote that value.", "이 값은 {0}번째 줄에서 썼습니다."};
inline constexpr Message ran_meanwhile{"Since the last right board, these lines ran: {0}.",
                                       "마지막으로 맞았던 격자 이후에 실행된 줄: {0}."};
inline constexpr Message line_range{"{0}-{1}", "{0}~{1}"};
inline constexpr Message in_function{"{0} (`{1}`)", "{0}(`{1}`)"};
inline constexpr Message found_by_following{
    "Found by following `{0}` through the right boards. These lines ran just before it first differed.",
    "`{0}` 값을 올바른 격자와 차례로 비교해서 찾았습니다. 값이 처음 달라지기 직전에 실행된 줄입니다."};

inline constexpr Message holds{"{0}: {1}, right up to {2}", "{0}: {1}, {2}까지 일치"};
inline constexpr Message holds_wrongly{"{0}: {1}", "{0}: {1}"};

}  // namespace banrye::locate::state::messages
