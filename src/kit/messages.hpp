// What the kit says for every problem.
#pragma once

#include <array>

#include "core/text.hpp"

namespace banrye::kit::messages {

inline constexpr std::array compass{Message("up", "위쪽"),      Message("up-right", "오른쪽 위"),
                                    Message("right", "오른쪽"), Message("down-right", "오른쪽 아래"),
                                    Message("down", "아래쪽"),  Message("down-left", "왼쪽 아래"),
                                    Message("left", "왼쪽"),    Message("up-left", "왼쪽 위")};

inline constexpr Message board{"Board", "격자"};
inline constexpr Message start{"Start", "시작"};
inline constexpr Message start_rule{"The state that the input describes.",
                                    "입력으로 주어진 처음 상태입니다."};
inline constexpr Message marks{"this step", "이번 단계"};
inline constexpr Message more_notes{"{0:more reason is|more reasons are} not listed.",
                                    "그 밖의 설명 {0}개는 생략했습니다."};
inline constexpr Message in_second{"Second {0}: {1}", "{0}초: {1}"};
inline constexpr Message in_step{"Step {0}: {1}", "{0}단계: {1}"};
inline constexpr Message no_replay{
    "This problem has no replay: its method has no state that is worth following.",
    "이 문제는 따라가 볼 만한 상태가 없어 리플레이를 제공하지 않습니다."};
inline constexpr Message too_large_to_replay{
    "This input is too large to replay. Try a smaller one.",
    "입력이 너무 커서 리플레이를 만들 수 없습니다. 더 작은 입력으로 해 보세요."};

}  // namespace banrye::kit::messages
