// What sugar delivery says about its input, its tests and its answers.
#pragma once

#include "core/text.hpp"

namespace banrye::problems::sugar_delivery::messages {

inline constexpr Message weight{"the weight N", "설탕의 무게 N"};

inline constexpr Message any_order{"an order of any weight", "임의의 무게"};
inline constexpr Message every_light_order{"each light order in turn", "가벼운 무게 전부"};
inline constexpr Message heaviest_orders{"the heaviest orders", "가장 무거운 무게"};

inline constexpr Message packed{"{0:bag|bags} of 5 kg and {1:bag|bags} of 3 kg weigh {2} kg.",
                                "5킬로그램 봉지 {0}개와 3킬로그램 봉지 {1}개로 {2}킬로그램이 됩니다."};
inline constexpr Message not_packed{"No choice of bags weighs exactly {0} kg.",
                                    "어떻게 골라도 정확히 {0}킬로그램을 맞출 수 없습니다."};

inline constexpr Message table{"Bags in all, for each number of 5 kg bags",
                               "5킬로그램 봉지 수에 따른 전체 봉지 수"};
inline constexpr Message bags{"bags", "봉지 수"};
inline constexpr Message focus{"looked at", "보는 칸"};
inline constexpr Message skipped{
    "Choices with fewer than {0:large bag|large bags} are not shown: they need more bags.",
    "큰 봉지가 {0}개보다 적은 경우는 봉지가 더 많이 들어 표시하지 않습니다."};
inline constexpr Message no_fit{
    "With {0:bag|bags} of 5 kg, 3 kg bags cannot make up the other {1} kg.",
    "5킬로그램 봉지를 {0}개 쓰면 남는 {1}킬로그램을 3킬로그램 봉지로 채울 수 없습니다."};
inline constexpr Message answer{"The answer is {0}.", "답은 {0}입니다."};

}  // namespace banrye::problems::sugar_delivery::messages
