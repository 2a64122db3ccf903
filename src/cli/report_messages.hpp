// The words of a judge's report.
#pragma once

#include "core/text.hpp"

namespace banrye::cli::messages {

inline constexpr Message resources{"{0:test|tests}, at most {1} s of {2} s and {3} MB of {4} MB",
                                   "테스트 {0}개, 최대 {1}초 (제한 {2}초), {3} MB (제한 {4} MB)"};
inline constexpr Message second_opinion{"Under {0}: {1}. Under {2}: {3}.",
                                        "{0} 결과는 {1}, {2} 결과는 {3}입니다."};
inline constexpr Message submit_as{"Submit it as {0}.", "{0:으로/로} 제출하세요."};
inline constexpr Message verdict_in{"{0} ({1} s)", "{0}({1}초)"};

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
inline constexpr Message first_difference{"first difference", "처음 다른 곳"};
inline constexpr Message difference_at{"line {0}: expected `{1}`, got `{2}`",
                                       "{0}번째 줄: 정답은 `{1}`, 내 출력은 `{2}`"};
inline constexpr Message source_line{"line {0}", "{0}번째 줄"};
inline constexpr Message size{"size", "크기"};
inline constexpr Message lines_and_bytes{"{0:line|lines}, {1} bytes", "{0}줄, {1}바이트"};
inline constexpr Message shape{"shape", "모양"};
inline constexpr Message cut_from{"cut down from: {0}", "다음 입력을 줄인 것: {0}"};
inline constexpr Message made_by{"made by", "생성 명령"};
inline constexpr Message original_made_by{"original from", "원본 생성"};
inline constexpr Message saved{"saved as", "저장 위치"};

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

inline constexpr Message note{"Note: ", "참고: "};
inline constexpr Message next{"Next: ", "다음 단계: "};
inline constexpr Message page_written{"The report is in {0}", "보고서를 {0}에 저장했습니다."};
inline constexpr Message would_overwrite{
    "--html would overwrite {0}, which is not a page. Give another name.",
    "--html 옵션이 HTML이 아닌 {0} 파일을 덮어쓰게 됩니다. 다른 이름을 적어 주세요."};
inline constexpr Message more_lines{"... and {0:more line|more lines}", "... 외 {0}줄"};

}  // namespace banrye::cli::messages
