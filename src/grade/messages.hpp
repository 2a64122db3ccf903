// What the judge says about its tests and their results.
#pragma once

#include "core/text.hpp"

namespace banrye::grade::messages {

inline constexpr Message compiling{"compiling", "컴파일 중"};
inline constexpr Message checking_for_luck{"checking for undefined behaviour", "정의되지 않은 동작 검사 중"};
inline constexpr Message running_tests{"judging: {0:test|tests} run", "채점 중: 테스트 {0}개 실행"};
inline constexpr Message may_be_endless{"a tiny input is not ending: waiting for the time limit, to be sure",
                                        "아주 작은 입력이 끝나지 않아 제한 시간까지 기다리는 중"};

inline constexpr Message the_example{"the statement's example", "문제의 예제"};
inline constexpr Message a_saved_counterexample{"a counterexample that was saved earlier",
                                                "전에 저장해 둔 반례"};
inline constexpr Message the_input{"`{0}`", "`{0}`"};
inline constexpr Message the_input_from{"what `{0}` prints", "`{0}`의 출력"};

inline constexpr Message invalid_test{
    "The family '{0}' made an input that is not valid, with seed {1}. This is a fault in banrye.",
    "입력 유형 '{0}'의 시드 {1}에서 조건에 맞지 않는 입력이 나왔습니다. banrye의 결함입니다."};
inline constexpr Message no_tests{"No test could be made, so there is no verdict.",
                                  "만들 수 있는 테스트가 없어 채점하지 못했습니다."};

inline constexpr Message saved_not_valid{"A saved file was skipped, because it is not a valid input: {0}",
                                         "저장된 파일이 올바른 입력이 아니어서 건너뛰었습니다: {0}"};
inline constexpr Message seems_endless{
    "it did not end even on a tiny input, most likely because of an endless loop",
    "아주 작은 입력에서도 끝나지 않음(무한 루프일 가능성이 큼)"};
inline constexpr Message borderline{
    "The time is borderline: on another machine the verdict could go the other way.",
    "실행 시간이 제한에 아슬아슬합니다. 다른 컴퓨터에서는 결과가 달라질 수 있습니다."};
inline constexpr Message disputed{"One input gave {0}, which is not held against the program: {1}. {2}",
                                  "{0} 결과가 나온 입력이 있지만 오답으로 치지 않았습니다: {1}. {2}"};
inline constexpr Message input_redirected{
    "Line {0} reads {1}, so the test was given there.",
    "{0}번째 줄에서 {1} 파일을 읽으므로 그 자리에 테스트 입력을 넣었습니다."};
inline constexpr Message output_redirected{"Line {0} writes to {1}, so that was taken as the output.",
                                           "{0}번째 줄에서 {1} 파일에 쓰므로 그 내용을 출력으로 보았습니다."};
inline constexpr Message undefined_on_input{"The undefined behaviour shows on this input: {0}",
                                            "정의되지 않은 동작이 나타나는 입력: {0}"};
inline constexpr Message unset_locals{
    "It reads an uninitialised local variable or array. It passed while that memory happened to be harmless, "
    "and fails as shown when it holds garbage, as it may on a judge.",
    "초기화하지 않은 지역 변수나 배열을 읽습니다. 그 메모리에 우연히 무해한 값이 있을 때는 통과했지만, "
    "쓰레기 값이 들어 있으면 이렇게 틀립니다. 채점 서버에서도 그럴 수 있습니다."};
inline constexpr Message suspect_variable{"The compiler suspects `{0}`, at line {1}.",
                                          "컴파일러는 {1}번째 줄의 `{0}` 변수를 의심합니다."};
inline constexpr Message judged_as_cases{
    "The program reads T cases and prints `#k answer`, so it was judged in the Samsung form, as with "
    "--cases.",
    "케이스 T개를 읽고 `#k 답`을 출력하는 프로그램이라 --cases와 같이 삼성 형식으로 채점했습니다."};
inline constexpr Message reads_one_case{"The program seems to read a single case: try without --cases.",
                                        "케이스 하나만 읽는 프로그램 같습니다. --cases 옵션을 빼 보세요."};
inline constexpr Message pypy_might_pass{"It might pass under PyPy, which is not installed. {0}",
                                         "PyPy로는 통과할 수도 있지만 설치되어 있지 않습니다. {0}"};

// Caveats. Each is short enough for a headline.
inline constexpr Message reads_file{"It reads {0}, which a judge does not have.",
                                    "채점 서버에 없는 {0} 파일을 읽습니다."};
inline constexpr Message writes_file{"It writes its answer to {0}, which a judge does not read.",
                                     "채점 서버가 읽지 않는 {0} 파일에 답을 씁니다."};
inline constexpr Message needs_pypy{"Submit it as PyPy: it is too slow as Python 3.",
                                    "Python 3로는 시간 초과이니 PyPy로 제출하세요."};
inline constexpr Message undefined_behaviour{"It has undefined behaviour: {0}.",
                                             "정의되지 않은 동작이 있습니다: {0}."};
inline constexpr Message read_before_set{
    "It has undefined behaviour: `{0}` is read before it is set.",
    "정의되지 않은 동작이 있습니다: `{0}` 변수를 초기화하기 전에 읽습니다."};
inline constexpr Message changes_with_build{
    "Another build of it answers wrongly, most likely because it reads memory that it never set.",
    "다르게 빌드하면 틀린 답이 나옵니다. 초기화하지 않은 메모리를 읽는 것 같습니다."};
inline constexpr Message not_sanitized{
    "It was not checked for undefined behaviour: it could not be run under the sanitizers here.",
    "이 환경에서는 sanitizer로 실행할 수 없어 정의되지 않은 동작은 검사하지 못했습니다."};
inline constexpr Message not_poisoned{
    "It was not checked for uninitialised local variables: the build for that did not run to its end here.",
    "검사용 빌드를 끝까지 실행할 수 없어 초기화하지 않은 지역 변수는 검사하지 못했습니다."};

}  // namespace banrye::grade::messages
