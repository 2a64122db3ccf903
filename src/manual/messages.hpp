// What the manual page says beyond the table of commands.
#pragma once

#include "core/text.hpp"

namespace banrye::manual::messages {

inline constexpr Message name{"NAME", "이름"};
inline constexpr Message synopsis{"SYNOPSIS", "사용법"};
inline constexpr Message description{"DESCRIPTION", "설명"};
inline constexpr Message commands{"COMMANDS", "명령"};
inline constexpr Message options{"OPTIONS", "공통 옵션"};
inline constexpr Message problems{"PROBLEMS", "내장된 문제"};
inline constexpr Message exit_status{"EXIT STATUS", "종료 코드"};
inline constexpr Message environment{"ENVIRONMENT", "환경 변수"};
inline constexpr Message files{"FILES", "파일"};
inline constexpr Message examples{"EXAMPLES", "예시"};
inline constexpr Message see_also{"SEE ALSO", "참고"};

inline constexpr Message purpose{"judge a solution offline and find a counterexample",
                                 "오프라인으로 풀이를 채점하고 반례 찾기"};
inline constexpr Message operands{
    "ID is a problem's number or name. A missing FILE, or -, is standard input. SOURCE is your program as "
    "your editor saved it; banrye works on a copy and never changes it. PATH is a source, or a folder of "
    "them. Several are judged as a study group's: they give one table, and stay out of your history.",
    "ID는 문제 번호나 이름입니다. FILE을 생략하거나 -로 적으면 표준 입력을 읽습니다. SOURCE는 편집기에서 "
    "저장한 그대로의 소스 파일이며, 사본으로 채점하므로 원본은 바뀌지 않습니다. PATH는 소스 파일이나 "
    "소스가 든 폴더입니다. 여러 개를 주면 스터디원들의 풀이로 보고 표 하나로 정리하며, 내 기록에는 남기지 "
    "않습니다."};
inline constexpr Message further_pages{
    "The full manual is in share/doc/banrye, under the prefix where banrye is installed.",
    "전체 설명서는 banrye를 설치한 경로 아래의 share/doc/banrye 폴더에 있습니다."};

// A term and what it means.
struct Entry {
  std::string_view term;
  Message meaning;
};

inline constexpr Entry exit_statuses[] = {
    {"0",
     {"Done. A judged program was accepted, or no difference was found.",
      "정상 종료. 채점을 통과했거나 다른 곳을 찾지 못했습니다."}},
    {"1",
     {"The program under test was rejected, or differs.", "채점을 통과하지 못했거나 다른 곳을 찾았습니다."}},
    {"2", {"Wrong usage, or an input that is not valid.", "사용법이 틀렸거나 입력이 올바르지 않습니다."}},
    {"3",
     {"banrye could not do its job, as when a compiler is missing or the disk is full. This is never a "
      "verdict.",
      "컴파일러가 없거나 디스크가 가득 차는 등의 이유로 작업을 마치지 못했습니다. 채점 결과가 아닙니다."}},
};

inline constexpr Entry variables[] = {
    {"BANRYE_TESTCASE_AC",
     {"A clone of testcase.ac, for problems that are not built in.",
      "내장되지 않은 문제를 찾을 testcase.ac 저장소의 경로입니다."}},
    {"LC_ALL, LC_MESSAGES, LANG, LANGUAGE",
     {"The language of messages, unless --locale is given.",
      "--locale 옵션이 없을 때 메시지 언어를 정합니다."}},
    {"NO_COLOR", {"Turns colour off.", "색을 쓰지 않습니다."}},
    {"PATH",
     {"Where compilers and interpreters are looked for.", "컴파일러와 인터프리터를 찾는 경로입니다."}},
    {"TMPDIR",
     {"Where programs are run (default: /tmp).", "프로그램을 실행할 임시 폴더입니다 (기본값: /tmp)."}},
    {"XDG_CACHE_HOME", {"Takes the place of ~/.cache.", "~/.cache 대신 쓸 폴더입니다."}},
    {"XDG_STATE_HOME", {"Takes the place of ~/.local/state.", "~/.local/state 대신 쓸 폴더입니다."}},
};

inline constexpr Entry folders[] = {
    {"~/.cache/banrye", {"Compiled programs. It is safe to delete.", "컴파일한 프로그램. 지워도 됩니다."}},
    {"~/.local/state/banrye/counterexamples", {"Saved counterexamples.", "저장된 반례."}},
    {"~/.local/state/banrye/others-counterexamples",
     {"Those found when several files were judged together.", "여러 파일을 함께 채점할 때 찾은 반례."}},
    {"~/.local/state/banrye/history.sqlite", {"Your submissions and drafts.", "제출 기록과 작성 중인 코드."}},
};

}  // namespace banrye::manual::messages
