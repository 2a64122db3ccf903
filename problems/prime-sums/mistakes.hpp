// The mistakes and conditions of Prime Sums.
#pragma once

#include "core/oracle.hpp"

namespace banrye::problems::prime_sums {

inline constexpr Message what_primes_are{"The primes are 2, 3, 5, 7, 11 and so on.",
                                         "소수는 2, 3, 5, 7, 11, ...입니다."};
inline constexpr Message each_run_once{
    "Every run of one or more consecutive primes that adds up to N counts once.",
    "합이 N인, 하나 이상의 연속한 소수를 모두 한 번씩 셉니다."};
inline constexpr Message one_is_allowed{"N can be 1, and no prime is that small.",
                                        "N은 1일 수도 있고, 1 이하의 소수는 없습니다."};

inline constexpr Mistake one_is_prime{
    "one-is-prime",
    {"1 counts as a prime", "1을 소수로 봄"},
    what_primes_are,
    {"Its list of primes starts with 1.", "소수 목록이 1부터 시작하는 것 같습니다."}};
inline constexpr Mistake two_left_out{
    "two-left-out",
    {"2 is left out", "2를 빠뜨림"},
    what_primes_are,
    {"It misses the runs that start with 2.", "2로 시작하는 합을 세지 않는 것 같습니다."}};
inline constexpr Mistake squares_are_prime{
    "squares-are-prime",
    {"Squares of primes count as primes", "소수의 제곱을 소수로 봄"},
    what_primes_are,
    {"It takes 4, 9, 25 and so on for primes, as a test does that stops short of the square root.",
     "4, 9, 25 등을 소수로 봅니다. 제곱근 바로 앞까지만 나누어 보면 이렇게 됩니다."}};
inline constexpr Mistake sieve_stops_early{
    "sieve-stops-early",
    {"The sieve stops one short", "체를 한 단계 덜 돌림"},
    what_primes_are,
    {"Its sieve leaves out the whole part of the square root of N, so some multiples of that number stay.",
     "체를 N의 제곱근의 정수 부분 바로 앞까지만 돌려, 그 수의 배수가 소수로 남는 것 같습니다."}};
inline constexpr Mistake root_not_sieved{"root-not-sieved",
                                         {"The sieve skips the square root", "체가 제곱근을 건너뜀"},
                                         what_primes_are,
                                         {"It takes N for a prime where N is the square of one.",
                                          "N이 소수의 제곱일 때 N을 소수로 보는 것 같습니다."}};
inline constexpr Mistake itself_missed{"itself-missed",
                                       {"N alone is not counted", "N 자신을 세지 않음"},
                                       each_run_once,
                                       {"Where N is a prime, it misses the run that is N alone.",
                                        "N이 소수일 때 N 하나로 이루어진 경우를 빠뜨리는 것 같습니다."}};
inline constexpr Mistake itself_twice{
    "itself-twice",
    {"N alone is counted twice", "N 자신을 두 번 셈"},
    each_run_once,
    {"Where N is a prime, it counts one run too many.", "N이 소수일 때 하나를 더 세는 것 같습니다."}};
inline constexpr Mistake only_to_half{
    "only-to-half",
    {"Primes above N / 2 are left out", "N / 2보다 큰 소수를 빠뜨림"},
    each_run_once,
    {"Apart from N itself it uses no prime above N / 2, so it misses the runs of two primes.",
     "N 자신 말고는 N / 2보다 큰 소수를 쓰지 않아, 소수 두 개의 합을 놓치는 것 같습니다."}};
inline constexpr Mistake first_run_only{
    "first-run-only",
    {"It stops at the first run", "하나를 찾으면 멈춤"},
    each_run_once,
    {"It never counts more than one run.", "방법이 여러 가지여도 하나만 세는 것 같습니다."}};
inline constexpr Mistake no_primes_crash{
    "no-primes-crash",
    {"An empty list of primes crashes", "소수가 하나도 없을 때 죽음"},
    one_is_allowed,
    {"It crashes at N = 1, as it would if it read the first prime of an empty list.",
     "N = 1에서 죽습니다. 빈 소수 목록의 첫 원소를 읽으면 이렇게 됩니다."}};
inline constexpr Mistake one_has_a_run{
    "one-has-a-run",
    {"N = 1 gives 1", "N = 1에서 1을 출력함"},
    one_is_allowed,
    {"It counts one run for N = 1.", "N = 1일 때 한 가지가 있다고 세는 것 같습니다."}};
inline constexpr Mistake square_overflows{
    "square-overflows",
    {"A prime's square overflows", "소수의 제곱이 오버플로됨"},
    {"N can be 4,000,000, and the square of a prime that large does not fit 32 bits.",
     "N은 4,000,000까지이고, 그만큼 큰 소수의 제곱은 32비트 정수 범위를 넘습니다."},
    {"It crashes from N = 46,349 on, the first prime whose square overflows.",
     "제곱이 오버플로되는 첫 소수인 46,349 이상의 N에서 죽습니다."}};

inline constexpr Condition is_one{"one", {"N = 1", "N = 1"}};
inline constexpr Condition is_two{"two", {"N = 2", "N = 2"}};
inline constexpr Condition no_run{"no-run", {"the answer is 0", "답이 0"}};
inline constexpr Condition some_run{"some-run", {"the answer is at least 1", "답이 1 이상"}};
inline constexpr Condition several_runs{"several-runs", {"the answer is at least 2", "답이 2 이상"}};
inline constexpr Condition is_prime{"prime", {"N is a prime", "N이 소수"}};
inline constexpr Condition is_prime_square{"prime-square", {"N is the square of a prime", "N이 소수의 제곱"}};
inline constexpr Condition run_from_two{"run-from-two", {"a run starts with 2", "2로 시작하는 합이 있음"}};
inline constexpr Condition run_of_two{"run-of-two",
                                      {"a run has two primes", "소수 두 개의 합으로 나타낼 수 있음"}};
inline constexpr Condition wide_square{"wide-square", {"N is at least 46,349", "N이 46,349 이상"}};
inline constexpr Condition largest{"largest", {"N is at its upper limit", "N이 최댓값"}};

}  // namespace banrye::problems::prime_sums
