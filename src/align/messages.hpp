// What the alignment says.
#pragma once

#include "core/text.hpp"

namespace banrye::align::messages {

inline constexpr Message a_second{"second", "1초"};
inline constexpr Message a_step{"step", "한 단계"};
inline constexpr Message second{"second {0}", "{0}초"};
inline constexpr Message step{"step {0}", "{0}단계"};

inline constexpr Message series{"{0}: {1}.", "{0}: {1}."};
inline constexpr Message at_the_start{"printed at the start", "시작할 때 출력"};
inline constexpr Message after_each_step{"printed after each {0}", "{0}마다 끝날 때 출력"};
inline constexpr Message between_steps{"printed at the start and after each {0}",
                                       "시작할 때, 그리고 {0}마다 끝날 때 출력"};
inline constexpr Message after_phase{"printed after the phase “{0}”", "‘{0}’ 단계 뒤에 출력"};
inline constexpr Message irregularly{"recognised, but not as one board for each {0}",
                                     "격자는 알아보았지만 {0}마다 하나씩 맞춰지지는 않음"};
inline constexpr Message first_board{"the first board is {0}", "첫 격자는 {0}의 상태"};
inline constexpr Message on_stderr{"on standard error", "표준 오류로 출력"};
inline constexpr Message padded{"after {0:row|rows} and {1:column|columns} of padding",
                                "여백은 위 {0}줄과 왼쪽 {1}칸"};
inline constexpr Message from_column{"from value {0} of each line", "각 줄의 {0}번째 값부터"};
inline constexpr Message field{"value {0} of each cell", "각 칸의 {0}번째 값"};
inline constexpr Message transposed{"with rows and columns swapped", "행과 열을 바꿔서 출력"};

inline constexpr Message from_zero{"numbered from 0", "번호는 0부터"};
inline constexpr Message renamed{"numbered in the program's own way", "번호는 프로그램 고유의 방식"};
inline constexpr Message presence{"showing only which cells are taken", "칸이 차 있는지만 표시"};
inline constexpr Message time_left{"stored as the time left", "남은 시간으로 저장"};
inline constexpr Message expiry{"stored as the time of expiry", "사라지는 시각으로 저장"};
inline constexpr Message laid{"stored as the time laid", "남긴 시각으로 저장"};
inline constexpr Message age{"stored as an age", "지난 시간으로 저장"};
inline constexpr Message shifted{"{0} ({1})", "{0}({1})"};

inline constexpr Message rule{"{0}: {1}", "{0}: {1}"};

}  // namespace banrye::align::messages
