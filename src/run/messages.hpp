// What the runner says.
#pragma once

#include "core/text.hpp"

namespace banrye::run::messages {

inline constexpr Message cannot_read{"Cannot read {0}: {1}.", "{0} 파일을 읽을 수 없습니다: {1}."};
inline constexpr Message cannot_read_standard_input{"Cannot read standard input: {0}.",
                                                    "표준 입력을 읽을 수 없습니다: {0}."};
inline constexpr Message file_too_large{"{0} is larger than the limit of {1} bytes.",
                                        "{0}의 크기가 제한({1}바이트)을 넘습니다."};
inline constexpr Message standard_input{"Standard input", "표준 입력"};
inline constexpr Message cannot_write{"Cannot write to {0}: {1}.", "{0}에 쓸 수 없습니다: {1}."};
inline constexpr Message standard_output{"standard output", "표준 출력"};
inline constexpr Message no_home{
    "There is no home folder. Set HOME or {0} to an absolute path.",
    "홈 폴더를 찾을 수 없습니다. HOME 또는 {0} 환경 변수에 절대 경로를 지정하세요."};

inline constexpr Message cannot_start{"Cannot start {0}: {1}.", "{0} 프로그램을 실행할 수 없습니다: {1}."};
inline constexpr Message not_on_path{"it is not on PATH", "PATH에서 찾지 못했습니다"};
inline constexpr Message cannot_enter{"its folder {0} cannot be entered ({1})",
                                      "작업 폴더 {0}에 들어갈 수 없습니다({1})"};
inline constexpr Message cannot_confine{"its writes cannot be confined to its folders ({0})",
                                        "쓰기 가능한 폴더를 제한하지 못했습니다({0})"};
inline constexpr Message cannot_prepare_run{"Cannot run programs here: {0} failed ({1}).",
                                            "이 환경에서는 프로그램을 실행할 수 없습니다: {0} 실패({1})."};
inline constexpr Message supervision_lost{
    "The process that watched over {0} was killed, so the run has no result.",
    "{0} 프로그램을 감시하던 프로세스가 강제로 종료되어 실행 결과를 알 수 없습니다."};
inline constexpr Message machine_too_busy{
    "This machine is too busy to time {0}: in {1} s it ran for only {2} s. Try again later.",
    "컴퓨터가 너무 바빠서 {0} 프로그램의 시간을 잴 수 없습니다. {1}초 동안 {2}초만 실행되었습니다. "
    "잠시 후 다시 시도하세요."};

// Why the system refused.
inline constexpr Message no_such_file{"no such file or folder", "그런 파일이나 폴더가 없습니다"};
inline constexpr Message permission_denied{"permission denied", "권한이 없습니다"};
inline constexpr Message is_a_folder{"it is a folder", "파일이 아니라 폴더입니다"};
inline constexpr Message not_a_folder{"a part of the path is not a folder",
                                      "경로에 폴더가 아닌 것이 있습니다"};
inline constexpr Message disk_full{"the disk is full", "디스크 공간이 부족합니다"};
inline constexpr Message read_only{"the file system is read-only", "읽기 전용 파일 시스템입니다"};
inline constexpr Message name_too_long{"the name is too long", "이름이 너무 깁니다"};
inline constexpr Message out_of_memory{"out of memory", "메모리가 부족합니다"};
inline constexpr Message too_many_files{"too many files are open", "열려 있는 파일이 너무 많습니다"};
inline constexpr Message not_a_program{"it is not a program for this system",
                                       "이 시스템에서 실행할 수 있는 형식이 아닙니다"};

// What a signal means.
inline constexpr Message bad_memory_access{"invalid memory access or stack overflow",
                                           "잘못된 메모리 접근 또는 스택 오버플로"};
inline constexpr Message bad_address{"access to a misaligned or unmapped address",
                                     "정렬되지 않았거나 매핑되지 않은 주소에 접근"};
inline constexpr Message arithmetic{"integer division by zero, or a division that overflows",
                                    "0으로 나누기 또는 나눗셈 오버플로"};
inline constexpr Message aborted{"aborted by a failed assertion, an uncaught exception or corrupted memory",
                                 "assert 실패, 처리되지 않은 예외 또는 메모리 손상으로 중단"};
inline constexpr Message illegal_instruction{
    "illegal instruction, often from undefined behaviour such as a missing return",
    "잘못된 명령어 실행(주로 return 누락 같은 정의되지 않은 동작 때문)"};
inline constexpr Message killed{"killed, perhaps because the machine ran out of memory",
                                "강제 종료(시스템 메모리가 부족했을 수 있음)"};
inline constexpr Message asked_to_end{"told to end by a process", "프로세스의 종료 요청"};
inline constexpr Message broken_pipe{"write to a closed pipe", "닫힌 파이프에 쓰기"};
inline constexpr Message file_too_big{"wrote too large a file", "파일 크기 제한 초과"};
inline constexpr Message other_signal{"ended by a signal", "시그널을 받아 종료"};

}  // namespace banrye::run::messages
