// What Prime Sums says about its input, its tests and its answers.
#pragma once

#include "core/text.hpp"

namespace banrye::problems::prime_sums::messages {

inline constexpr Message sum{"the number N", "자연수 N"};

inline constexpr Message any_number{"a number of any size", "임의의 자연수"};
inline constexpr Message every_small{"each small number in turn", "작은 자연수 전부"};
inline constexpr Message short_run{"a prime, or a sum of a few consecutive primes",
                                   "소수 또는 연속한 소수 몇 개의 합"};
inline constexpr Message first_primes{"the sum of the first primes", "2부터 시작하는 연속한 소수의 합"};
inline constexpr Message prime_square{"the square of a prime", "소수의 제곱"};
inline constexpr Message many_runs{"a number with many runs", "나타내는 방법이 많은 수"};

inline constexpr Message itself{"{0} is a prime itself.", "{0:은/는} 그 자체로 소수입니다."};
inline constexpr Message run{"The {0} primes from {1} to {2} add up to {3}.",
                             "{1}부터 {2}까지 소수 {0}개의 합이 {3}입니다."};
inline constexpr Message total{"{0} is the sum of {1:run|runs} of consecutive primes.",
                               "{0:을/를} 연속한 소수의 합으로 나타내는 방법은 {1}가지입니다."};

inline constexpr Message primes{"The primes", "소수"};
inline constexpr Message window{"window", "구간"};
inline constexpr Message primes_found{"Primes up to {0}: {1}.", "{0} 이하의 소수는 {1}개입니다."};
inline constexpr Message only_first{
    "Only the first {0} are drawn. Runs that go beyond them are listed at the end.",
    "처음 {0}개만 그립니다. 그 범위를 넘는 구간은 마지막에 따로 적습니다."};
inline constexpr Message too_little{"The sum {0} is below {1}, so the right end moves on.",
                                    "합 {0:이/가} {1}보다 작으므로 오른쪽 끝을 옮깁니다."};
inline constexpr Message too_much{"The sum {0} is above {1}, so the left end moves on.",
                                  "합 {0:이/가} {1}보다 크므로 왼쪽 끝을 옮깁니다."};

}  // namespace banrye::problems::prime_sums::messages
