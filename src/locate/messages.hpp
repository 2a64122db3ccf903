// How a place was found. None of this may tell the edit.
#pragma once

#include "core/text.hpp"

namespace banrye::locate::messages {

inline constexpr Message following{"following the program's variables", "프로그램의 변수를 따라가는 중"};
inline constexpr Message profiling{"looking where the time goes", "시간이 어디에 쓰이는지 살피는 중"};
inline constexpr Message trying{"trying small edits", "코드를 조금씩 바꿔 보는 중"};
inline constexpr Message verifying{"judging an edited copy", "고친 사본을 채점하는 중"};

inline constexpr Message one_edit{"With one small edit here, a copy of your program passed all {0} tests.",
                                  "이 부분을 조금 고친 사본이 테스트 {0}개를 모두 통과했습니다."};
inline constexpr Message several_edits{
    "With small edits in {0} places, a copy of your program passed all {1} tests. This is one of them.",
    "{0}곳을 조금씩 고친 사본이 테스트 {1}개를 모두 통과했습니다. 여기가 그중 한 곳입니다."};
inline constexpr Message partial_edit{
    "With a small edit here, a copy of your program passed {0} tests, and then ran out of time or memory on "
    "a large one. So there is a second thing to mend.",
    "이 부분을 조금 고친 사본은 테스트 {0}개를 통과한 뒤 큰 입력에서 시간이나 메모리 제한을 넘었습니다. 고칠 "
    "곳이 하나 더 있다는 뜻입니다."};
inline constexpr Message runs_when_failing{
    "Line {0} ran on all {1} small tests that failed, but on only {2} of the {3} that passed.",
    "{0}번째 줄은 틀린 작은 테스트 {1}개에서 모두 실행되었지만, 맞은 {3}개 중에서는 {2}개에서만 "
    "실행되었습니다."};
inline constexpr Message most_of_the_work{
    "Of the code that ran on {0} failing small tests, these lines have the most to do with the answer.",
    "틀린 작은 테스트 {0}개에서 실행된 코드 중 답과 가장 관련이 깊은 부분입니다."};
inline constexpr Message only_likely{
    "No small edit was found that repairs the program, so this place is likely, but not proved.",
    "조금 고쳐서 통과하는 방법은 찾지 못했으므로, 가능성이 높은 위치일 뿐 확인된 것은 아닙니다."};
inline constexpr Message kept_variable{
    "`{0}` (line {1}) still holds what the case before left in it, when the next case starts here.",
    "여기서 다음 케이스가 시작될 때 `{0}`({1}번째 줄)에 이전 케이스의 값이 남아 있습니다."};

inline constexpr Message crashed{"On the counterexample, the program fails at line {0}: {1}.",
                                 "반례를 넣으면 {0}번째 줄에서 오류가 납니다: {1}."};
inline constexpr Message misbehaved{
    "On the counterexample, the sanitizers find undefined behaviour at line {0}: {1}.",
    "반례를 넣으면 새니타이저가 {0}번째 줄에서 정의되지 않은 동작을 찾아냅니다: {1}."};
inline constexpr Message inconsistent_order{
    "On the counterexample, the sort at line {0} fails because this comparison contradicts itself.",
    "반례를 넣으면 이 비교 함수의 결과가 서로 모순되어 {0}번째 줄의 정렬이 실패합니다."};
inline constexpr Message endless{"On the counterexample, the program never leaves the loop at line {0}.",
                                 "반례를 넣으면 {0}번째 줄의 반복문에서 영영 빠져나오지 못합니다."};
inline constexpr Message still_looping{
    "When it was stopped on the counterexample, the program was still in the loop at line {0}, which had "
    "gone round at least {1} times.",
    "반례에서 실행을 멈췄을 때 프로그램은 {0}번째 줄의 반복문을 {1}번 넘게 돌고도 빠져나오지 못한 "
    "상태였습니다."};
inline constexpr Message way_out{"Line {0} should end it.", "반복문은 {0}번째 줄에서 끝나야 합니다."};
inline constexpr Message hot{"On the counterexample, about {0}% of the time goes to these lines.",
                             "반례를 넣으면 실행 시간의 약 {0}%가 이 부분에서 쓰입니다."};
inline constexpr Message memory_runs_out{"Meanwhile the memory runs out.",
                                         "그러는 동안 메모리가 바닥납니다."};
inline constexpr Message hot_recursion{
    "On the counterexample, about {0}% of the time goes to `{1}`, which calls itself here, and to what it "
    "calls.",
    "반례를 넣으면 실행 시간의 약 {0}%가 여기서 자기 자신을 호출하는 `{1}` 함수와 그 안에서 부르는 함수에 "
    "쓰입니다."};

}  // namespace banrye::locate::messages
