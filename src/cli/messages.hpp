// What the command line says about its own use. Each command keeps its other messages beside its code.
#pragma once

#include "core/text.hpp"

namespace banrye::cli::messages {

inline constexpr Message about{
    "banrye judges your solution offline, finds a tiny input that breaks it, and names the mistake.",
    "banrye는 풀이를 오프라인으로 채점하고, 작은 반례를 찾아 어떤 실수인지 알려 줍니다."};
inline constexpr Message usage{"Usage: {0}", "사용법: {0}"};
inline constexpr Message example{"Example: banrye {0}", "예시: banrye {0}"};
inline constexpr Message more_help{
    "`banrye COMMAND --help` says more, and `banrye --version` gives the version.",
    "자세한 사용법은 `banrye 명령 --help`, 버전은 `banrye --version`으로 볼 수 있습니다."};
inline constexpr Message see_help{"See `banrye {0} --help`.", "`banrye {0} --help`를 참고하세요."};
inline constexpr Message see_commands{"`banrye --help` lists the commands.",
                                      "명령 목록은 `banrye --help`로 볼 수 있습니다."};
inline constexpr Message see_problems{"`banrye list` shows the problems.",
                                      "문제 목록은 `banrye list`로 볼 수 있습니다."};
inline constexpr Message did_you_mean{"Did you mean {0}?", "혹시 {0:을/를} 찾으시나요?"};
inline constexpr Message meant_judge{"To judge that file: banrye judge {0}",
                                     "이 파일을 채점하려면: banrye judge {0}"};

inline constexpr Message unknown_command{"There is no command '{0}'.", "'{0}' 명령은 없습니다."};
inline constexpr Message unknown_option{"{0} has no option {1}.", "{0} 명령에는 {1} 옵션이 없습니다."};
inline constexpr Message unknown_problem{"'{0}' is not a built-in problem.",
                                         "'{0}' 문제는 내장되어 있지 않습니다."};
inline constexpr Message needs_value{"{0} needs a value: {0} {1}", "{0} 뒤에 값이 필요합니다: {0} {1}"};
inline constexpr Message flag_with_value{"{0} takes no value.", "{0} 옵션에는 값을 적지 않습니다."};
inline constexpr Message given_twice{"{0} is given twice.", "{0} 옵션이 두 번 주어졌습니다."};
inline constexpr Message not_a_choice{"{0}: '{1}' is not one of {2}.",
                                      "{0}: '{1}' 대신 {2} 중 하나를 적어 주세요."};
inline constexpr Message not_an_integer{"{0}: '{1}' is not a whole number from {2} to {3}.",
                                        "{0}: '{1}' 대신 {2} 이상 {3} 이하의 정수를 적어 주세요."};
inline constexpr Message not_a_number{"{0}: '{1}' is not a number from {2} to {3}.",
                                      "{0}: '{1}' 대신 {2} 이상 {3} 이하의 수를 적어 주세요."};
inline constexpr Message not_together{"{0} and {1} cannot be used together.",
                                      "{0} 옵션과 {1} 옵션은 함께 쓸 수 없습니다."};
inline constexpr Message extra_operand{
    "'{0}' is one word too many; a path with spaces needs quotes. Usage: {1}",
    "인자 '{0}'이(가) 남습니다. 공백이 든 경로는 따옴표로 감싸 주세요. 사용법: {1}"};
inline constexpr Message missing_operand{"{0} is missing. Example: banrye {1}",
                                         "{0} 인자가 필요합니다. 예시: banrye {1}"};

inline constexpr Message note{"Note: ", "참고: "};
inline constexpr Message standard_input{"standard input", "표준 입력"};
inline constexpr Message waiting{"Waiting for the input of {0}. Paste it, then press Enter and {1}.",
                                 "{0}번 문제의 입력을 기다립니다. 붙여 넣은 뒤 Enter와 {1}를 누르세요."};
inline constexpr Message in_file{"{0}: {1}", "{0}: {1}"};
inline constexpr Message out_of_memory{"Out of memory.", "메모리가 부족합니다."};
inline constexpr Message internal_error{"An internal error, which says nothing about your program: {0}",
                                        "내부 오류입니다. 작성하신 프로그램의 잘못이 아닙니다: {0}"};

}  // namespace banrye::cli::messages
