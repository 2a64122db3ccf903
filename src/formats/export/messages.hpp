// What `export` says.
#pragma once

#include "core/text.hpp"

namespace banrye::formats::messages {

inline constexpr Message would_overwrite{
    "{0} exists, with other content. Nothing was written. --force replaces it.",
    "{0} 파일이 이미 있고 내용이 다릅니다. 아무것도 쓰지 않았습니다. 덮어쓰려면 --force를 붙이세요."};
inline constexpr Message folder_in_the_way{
    "{0} is a folder or a device, where a file should go. Nothing was written.",
    "파일을 쓸 자리인 {0:이/가} 폴더나 장치입니다. 아무것도 쓰지 않았습니다."};
inline constexpr Message file_in_the_way{"{0} is not a folder. Nothing was written.",
                                         "{0:은/는} 폴더가 아닙니다. 아무것도 쓰지 않았습니다."};
inline constexpr Message cannot_move{"Cannot write {0}: {1}. Nothing was changed.",
                                     "{0}에 쓸 수 없습니다: {1}. 바뀐 것은 없습니다."};
inline constexpr Message cannot_zip{"Cannot write the zip file {0}.", "zip 파일 {0}에 쓸 수 없습니다."};
inline constexpr Message not_a_source{
    "{0} is not a file. For cph, --to names your source file.",
    "{0:은/는} 파일이 아닙니다. cph 형식에서는 --to에 소스 파일을 지정합니다."};
inline constexpr Message not_a_cph_file{
    "{0} is not a cph problem that can be read, and was left alone. --force replaces it.",
    "{0:은/는} 읽을 수 있는 cph 문제 파일이 아니어서 그대로 두었습니다. 덮어쓰려면 --force를 붙이세요."};
inline constexpr Message too_large_for_cph{"{0} is too large for an editor's panel, and was left out.",
                                           "{0:은/는} 편집기에 띄우기에 너무 커서 제외했습니다."};
inline constexpr Message foreign_test{
    "The folder also holds tests that are not part of this export, such as {0}. They were left there.",
    "폴더에 이번에 내보내지 않은 테스트도 있습니다({0} 등). 지우지 않고 그대로 두었습니다."};
inline constexpr Message other_export{
    "{0} is from an export of another problem or form, and oj would run those tests too. Nothing was "
    "written. "
    "--force removes them, or give another folder.",
    "{0:은/는} 다른 문제나 다른 입력 형식으로 내보낸 파일이라 oj가 함께 실행하게 됩니다. 아무것도 쓰지 "
    "않았습니다. 다른 폴더를 지정하거나, 그 파일들을 지우려면 --force를 붙이세요."};
inline constexpr Message set_aside{
    "The folder held another problem's package. What was left of it is now in {0}.",
    "폴더에 다른 문제의 패키지가 있어서, 남은 파일을 {0} 폴더로 옮겼습니다."};
inline constexpr Message several_answers{
    "This problem has several right answers, and {0} compares with just one, so it may reject a right "
    "program. `banrye judge` accepts them all.",
    "답이 여러 개인 문제인데 {0}에서는 그중 하나와만 비교하므로, 맞는 코드도 틀렸다고 나올 수 있습니다. "
    "`banrye judge`는 맞는 답을 모두 인정합니다."};

}  // namespace banrye::formats::messages
