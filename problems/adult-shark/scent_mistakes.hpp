// Misreadings of how scent is laid and how it fades.
#pragma once

#include <array>

#include "core/oracle.hpp"

namespace banrye::problems::adult_shark {

inline constexpr Message duration_rule{
    "A scent laid in second t is still there when the sharks choose in second t + k, and is gone after that.",
    "t초에 남긴 냄새는 t + k초에 상어가 칸을 고를 때까지 남아 있고, 그 뒤에 사라집니다."};
inline constexpr Message marking_rule{
    "Each shark marks its cell at the start and after every move, always with the full k seconds.",
    "상어는 처음에, 그리고 이동할 때마다 자기 칸에 k초짜리 냄새를 새로 남깁니다."};
inline constexpr Message legacy_rule{
    "A shark that is driven out marks nothing more, and its older scents fade as usual.",
    "쫓겨난 상어는 더 이상 냄새를 남기지 않고, 전에 남긴 냄새는 평소대로 줄어듭니다."};

inline constexpr Mistake scent_too_short{
    "scent-too-short",
    {"Scents vanish a second early", "냄새가 1초 일찍 사라짐"},
    duration_rule,
    {"Every scent lasts k - 1 seconds, as when scents are aged between marking and choosing.",
     "모든 냄새가 k - 1초만 남는 것 같습니다. 냄새를 뿌린 뒤 칸을 고르기 전에 시간을 줄이면 이렇게 됩니다."}};
inline constexpr Mistake fresh_scent_aged{
    "fresh-scent-aged",
    {"A fresh scent is aged at once", "방금 뿌린 냄새까지 줄임"},
    duration_rule,
    {"The starting scents last k seconds, but those laid after a move last only k - 1.",
     "처음 냄새는 k초 동안 남지만, 이동한 뒤에 뿌린 냄새는 k - 1초만 남는 것 같습니다."}};
inline constexpr Mistake first_scent_too_short{
    "first-scent-too-short",
    {"The starting scents vanish a second early", "처음 냄새가 1초 일찍 사라짐"},
    duration_rule,
    {"The starting scents last k - 1 seconds, though later ones last k.",
     "나중에 뿌린 냄새는 k초 동안 남지만, 처음 냄새는 k - 1초만 남는 것 같습니다."}};
inline constexpr Mistake scent_too_long{
    "scent-too-long",
    {"Scents last a second too long", "냄새가 1초 더 남음"},
    duration_rule,
    {"Every scent lasts k + 1 seconds.", "모든 냄새가 k + 1초 동안 남는 것 같습니다."}};
inline constexpr Mistake first_scent_too_long{
    "first-scent-too-long",
    {"The starting scents last a second too long", "처음 냄새가 1초 더 남음"},
    duration_rule,
    {"The starting scents last k + 1 seconds, though later ones last k.",
     "나중에 뿌린 냄새는 k초 동안 남지만, 처음 냄새는 k + 1초 동안 남는 것 같습니다."}};
inline constexpr Mistake later_scent_too_long{
    "later-scent-too-long",
    {"Scents laid after a move last a second too long", "이동 후에 뿌린 냄새가 1초 더 남음"},
    duration_rule,
    {"The starting scents last k seconds, but those laid after a move last k + 1.",
     "처음 냄새는 k초 동안 남지만, 이동한 뒤에 뿌린 냄새는 k + 1초 동안 남는 것 같습니다."}};
inline constexpr Mistake scent_never_fades{
    "scent-never-fades",
    {"Scents never vanish", "냄새가 사라지지 않음"},
    duration_rule,
    {"A marked cell stays scented for good, as when its owner is not cleared at 0.",
     "한번 냄새가 묻은 칸은 끝까지 냄새가 있는 칸으로 보는 것 같습니다. 시간이 0이 되어도 주인을 지우지 "
     "않으면 이렇게 됩니다."}};
inline constexpr Mistake brief_scent_never_fades{
    "brief-scent-never-fades",
    {"With k = 1, scents never vanish", "k = 1일 때 냄새가 사라지지 않음"},
    duration_rule,
    {"When k = 1, a cell that a shark has left stays scented for good.",
     "k = 1이면 상어가 떠난 칸에 냄새가 끝까지 남는 것 같습니다."}};
inline constexpr Mistake lost_with_scent{
    "lost-with-scent",
    {"With k = 1, the sharks are lost", "k = 1일 때 상어를 놓침"},
    duration_rule,
    {"When k = 1 it always prints -1, as it would if it found the sharks by the age of their scents.",
     "k = 1이면 항상 -1을 출력합니다. 냄새의 남은 시간으로 상어의 위치를 찾으면 이렇게 됩니다."}};

inline constexpr Mistake no_first_scent{"no-first-scent",
                                        {"The starting cells are not marked", "처음 칸에 냄새를 뿌리지 않음"},
                                        marking_rule,
                                        {"Sharks begin to mark only after their first move.",
                                         "첫 이동을 마친 뒤부터 냄새를 뿌리는 것 같습니다."}};
inline constexpr Mistake scent_not_renewed{
    "scent-not-renewed",
    {"A shark does not renew its own scent", "자기 냄새를 새로 뿌리지 않음"},
    marking_rule,
    {"When a shark returns to its own scent, the old counter keeps running.",
     "자기 냄새가 있는 칸으로 돌아가도 남은 시간이 k로 돌아가지 않는 것 같습니다."}};

inline constexpr Mistake loser_marks{
    "loser-marks",
    {"A shark that is driven out marks the cell", "쫓겨난 상어가 냄새를 남김"},
    legacy_rule,
    {"Where sharks meet, the cell gets the scent of the largest number.",
     "상어가 만난 칸에 번호가 가장 큰 상어의 냄새가 남는 것 같습니다."}};
inline constexpr Mistake loser_scents_erased{
    "loser-scents-erased",
    {"A departed shark's scents are erased", "쫓겨난 상어의 냄새를 지움"},
    legacy_rule,
    {"All of a shark's scents vanish as soon as it is driven out.",
     "상어가 쫓겨나면 그 상어의 냄새를 바로 모두 지우는 것 같습니다."}};
inline constexpr Mistake loser_scents_stay{
    "loser-scents-stay",
    {"A departed shark's scents never fade", "쫓겨난 상어의 냄새가 줄지 않음"},
    legacy_rule,
    {"A shark's scents stop counting down once it is driven out.",
     "상어가 쫓겨난 뒤로는 그 상어의 냄새가 줄어들지 않는 것 같습니다."}};

inline constexpr std::array scent_mistakes{
    &scent_too_short,      &fresh_scent_aged,     &first_scent_too_short, &scent_too_long,
    &first_scent_too_long, &later_scent_too_long, &scent_never_fades,     &brief_scent_never_fades,
    &no_first_scent,       &scent_not_renewed,    &loser_marks,           &loser_scents_erased,
    &loser_scents_stay,    &lost_with_scent};

}  // namespace banrye::problems::adult_shark
