// The words of a report.
#pragma once

#include "core/text.hpp"

namespace banrye::examine::messages {

inline constexpr Message resources{"{0:test|tests}, at most {1} s of {2} s and {3} MB of {4} MB",
                                   "테스트 {0}개, 최대 {1}초 (제한 {2}초), {3} MB (제한 {4} MB)"};
inline constexpr Message never_ended{"{0:test|tests}; on a tiny one it did not end",
                                     "테스트 {0}개, 아주 작은 입력에서 끝나지 않음"};
inline constexpr Message accepted_but{"Accepted here, but it may fail when you submit it.",
                                      "여기서는 통과했지만 그대로 제출하면 틀릴 수 있습니다."};
inline constexpr Message at_line{"Line {0}: {1}", "{0}번째 줄: {1}"};
inline constexpr Message second_opinion{"Under {0}: {1}. Under {2}: {3}.",
                                        "{0} 결과는 {1}, {2} 결과는 {3}입니다."};
inline constexpr Message submit_as{"Submit it as {0}.", "{0:으로/로} 제출하세요."};
inline constexpr Message verdict_in{"{0} ({1} s)", "{0}({1}초)"};

inline constexpr Message first_failure{"First failure: {0}", "처음 틀린 입력: {0}"};
inline constexpr Message first_wrong_answer{"First failure: {0} (expected {1}, got {2})",
                                            "처음 틀린 입력: {0} (정답 {1}, 내 출력 {2})"};
inline constexpr Message quoted{"`{0}`", "`{0}`"};
inline constexpr Message output_of{"what `{0}` prints", "`{0}`의 출력"};

inline constexpr Message counterexample{"Counterexample", "반례"};
inline constexpr Message large_counterexample{"Counterexample, too large to show",
                                              "반례 (너무 커서 일부만 표시)"};
inline constexpr Message expected{"expected", "정답"};
inline constexpr Message actual{"your output", "내 출력"};
inline constexpr Message nothing{"(nothing)", "(출력 없음)"};
inline constexpr Message result{"your program", "실행 결과"};
inline constexpr Message still_running{"was stopped, past the limit of {0} s",
                                       "제한 {0}초를 넘겨 중단했습니다"};
inline constexpr Message took{"took {0} s; the limit is {1} s", "{0}초 걸렸습니다 (제한 {1}초)"};
inline constexpr Message too_much_memory{"needed more than the limit of {0} MB",
                                         "메모리 제한 {0} MB를 넘겼습니다"};
inline constexpr Message too_much_output{"printed without end, or more than {0} MB",
                                         "출력이 끝나지 않거나 {0} MB를 넘겼습니다"};
inline constexpr Message layout_only{"Only spaces or line breaks differ.", "공백이나 줄바꿈만 다릅니다."};
inline constexpr Message one_right_answer{"one right answer", "정답 중 하나"};
inline constexpr Message read_as_answer{"its answer", "그중 답 부분"};
inline constexpr Message size{"size", "크기"};
inline constexpr Message lines_and_bytes{"{0:line|lines}, {1} bytes", "{0}줄, {1}바이트"};
inline constexpr Message shape{"shape", "모양"};
inline constexpr Message cut_from{"cut down from: {0}", "다음 입력을 줄인 것: {0}"};
inline constexpr Message made_by{"made by", "생성 명령"};
inline constexpr Message original_made_by{"original from", "원본 생성"};
inline constexpr Message saved{"saved as", "저장 위치"};

inline constexpr Message differs_at{"First difference: line {0}", "처음 다른 곳: {0}번째 줄"};
inline constexpr Message differs_at_word{"First difference: line {0}, value {1}",
                                         "처음 다른 곳: {0}번째 줄의 {1}번째 값"};
inline constexpr Message line{"line {0}", "{0}번째 줄"};
inline constexpr Message expected_line{"line {0}, expected", "{0}번째 줄, 정답"};
inline constexpr Message actual_line{"line {0}, yours", "{0}번째 줄, 내 출력"};
inline constexpr Message no_such_line{"(no such line)", "(줄 없음)"};
inline constexpr Message line_counts{"{0:line|lines} expected, {1} printed", "정답은 {0}줄, 내 출력은 {1}줄"};

inline constexpr Message undefined_behaviour{"Undefined behaviour on this input",
                                             "이 입력에서 정의되지 않은 동작이 있음"};
inline constexpr Message unstable{"The result changes from run to run", "실행할 때마다 결과가 달라짐"};
inline constexpr Message one_run{"one run", "한 번은"};
inline constexpr Message another_run{"another run", "다른 때는"};
inline constexpr Message unstable_causes{
    "So the input was not shrunk. Look for an uninitialised variable, a read outside an array, or a use of "
    "chance or the clock.",
    "그래서 반례를 줄이지 않았습니다. 초기화하지 않은 변수, 배열 범위를 벗어난 접근, 난수나 시간을 쓰는 곳이 "
    "있는지 확인하세요."};

inline constexpr Message mistake{"Mistake: {0}", "실수: {0}"};
inline constexpr Message rule{"the rule", "규칙"};
inline constexpr Message instead{"your program", "내 코드"};
inline constexpr Message evidence{"evidence", "근거"};
inline constexpr Message agreed{
    "a model with this mistake gave your exact output on all {0} inputs tried",
    "이 실수를 넣은 모델이 시험한 입력 {0}개 모두에서 내 코드와 똑같은 결과를 냈습니다"};
inline constexpr Message pair_agreed{
    "a model with both mistakes gave your exact output on all {0} inputs tried",
    "두 실수를 함께 넣은 모델이 시험한 입력 {0}개 모두에서 내 코드와 똑같은 결과를 냈습니다"};
inline constexpr Message one_of_these{"Mistake: one of these; your outputs cannot tell which",
                                      "실수: 다음 중 하나 (출력만으로는 가릴 수 없음)"};
inline constexpr Message each_agreed{
    "a model with any one of them gave your exact output on all {0} inputs tried",
    "어느 실수를 넣은 모델이든 시험한 입력 {0}개 모두에서 내 코드와 똑같은 결과를 냈습니다"};
inline constexpr Message not_recognised{"Mistake: not recognised", "실수: 알려진 유형 중에는 없음"};

inline constexpr Message fails_when{"It fails when: {0}", "틀리는 조건: {0}"};
inline constexpr Message conjunction{", and ", " + "};
inline constexpr Message separation{
    "This holds in all {0:failure|failures} seen, and in {1:input|inputs} that passed. None of the {2} "
    "inputs without it fails.",
    "틀린 입력 {0}개가 모두 이 조건에 해당합니다(해당하지만 맞은 입력은 {1}개). 해당하지 않는 입력 {2}개는 "
    "모두 맞았습니다."};
inline constexpr Message exact_separation{
    "It failed on every input tried where this holds ({0}), and on none of the {1} where it does not.",
    "이 조건에 해당하는 입력 {0}개는 모두 틀렸고, 해당하지 않는 입력 {1}개는 모두 맞았습니다."};

inline constexpr Message growth{"Its time is {0}", "실행 시간이 {0}"};
inline constexpr Message seconds{"{0} s", "{0}초"};
inline constexpr Message over_limit{"over the limit", "시간 초과"};

inline constexpr Message look_at_line{"Where to look: line {0}", "살펴볼 곳: {0}번째 줄"};
inline constexpr Message look_at_lines{"Where to look: lines {0}-{1}", "살펴볼 곳: {0}~{1}번째 줄"};
inline constexpr Message first_wrong_step{"The first wrong step", "처음 틀어진 단계"};
inline constexpr Message fix{"The edit", "고칠 내용"};
inline constexpr Message fix_was_tested{
    "With it, a copy of your program passed every test. Your file is unchanged.",
    "이렇게 고친 사본은 모든 테스트를 통과했습니다. 원본 파일은 그대로입니다."};

inline constexpr Message cut_short{"Not finished: {0}. A larger --budget may find more.",
                                   "끝내지 못한 단계: {0}. --budget을 늘리면 더 찾을 수도 있습니다."};

struct StepName {
  std::string_view code;
  Message name;
};

inline constexpr StepName steps[] = {
    {"shrinking", {"shrinking the counterexample", "반례 줄이기"}},
    {"naming", {"naming the mistake", "실수 유형 찾기"}},
    {"conditions", {"finding when it fails", "틀리는 조건 찾기"}},
    {"growth", {"measuring how its time grows", "실행 시간 증가율 재기"}},
    {"state", {"following the variables", "변수 따라가기"}},
    {"profile", {"finding where the time goes", "오래 걸리는 곳 찾기"}},
    {"edits", {"trying small edits", "조금씩 고쳐 보기"}},
};

inline constexpr Message saved_passes{"The saved counterexample now passes: {0}",
                                      "저장해 둔 반례를 이제 통과합니다: {0}"};
inline constexpr Message several_saved_pass{"{0} saved counterexamples now pass.",
                                            "저장해 둔 반례 {0}개를 이제 통과합니다."};
inline constexpr Message not_saved{"The counterexample could not be saved. {0}",
                                   "반례를 저장하지 못했습니다. {0}"};
inline constexpr Message not_recorded{"This result is not in your history. {0}",
                                      "이번 결과는 기록에 남기지 못했습니다. {0}"};

inline constexpr Message no_examples{"This problem has no example. Give an input.",
                                     "이 문제에는 예제가 없습니다. 입력을 직접 넣어 주세요."};
inline constexpr Message answer_unknown{
    "The right answer is not known: the problem has no reference solution, or its programs refuse this "
    "input.",
    "정답을 알 수 없습니다. 문제에 정답 코드가 없거나, 문제의 검사 코드가 이 입력을 받지 않습니다."};
inline constexpr Message ran_as_cases{
    "The program reads T cases, so it got its input in the Samsung form, as with --cases.",
    "케이스 T개를 읽는 프로그램이라 --cases와 같이 입력을 삼성 형식으로 넣었습니다."};

inline constexpr Message judged_under_pypy_too{
    "This run was under CPython. Judging also tries PyPy, which is often several times as fast.",
    "이번에는 CPython으로 실행했습니다. 채점할 때는 보통 몇 배 빠른 PyPy로도 실행해 봅니다."};
inline constexpr Message title_in_doubt{
    "{0} is named like {1}, but answers none of its examples, so it may be for another problem of that "
    "title. If it is for this one, give --problem {2}, or put the number in its name.",
    "{0}의 이름은 {1} 문제와 같지만 예제를 하나도 맞히지 못해, 제목이 같은 다른 문제의 풀이일 수 있습니다. "
    "이 문제가 맞다면 --problem {2} 옵션을 붙이거나 파일 이름에 번호를 넣어 주세요."};

inline constexpr Message crashed{"The program crashed: {0}.", "프로그램이 비정상 종료했습니다: {0}."};
inline constexpr Message stopped{"The program was stopped ({0}).", "프로그램을 중단했습니다({0})."};
inline constexpr Message right_answer{"Its answer, {0}, is right.",
                                      "프로그램이 출력한 답 {0:은/는} 정답입니다."};
inline constexpr Message wrong_answer{"Its answer is {0}; the right one is {1}.",
                                      "프로그램이 출력한 답은 {0}, 정답은 {1}입니다."};
inline constexpr Message not_among_answers{
    "Its answer, {0}, is wrong; one right answer is {1}.",
    "프로그램이 출력한 답 {0:은/는} 오답입니다. 정답 중 하나는 {1}입니다."};
inline constexpr Message no_answer{"Its output does not end in an answer; the right one is {0}.",
                                   "출력 끝에서 답을 찾지 못했습니다. 정답은 {0}입니다."};

}  // namespace banrye::examine::messages
