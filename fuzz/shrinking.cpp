// The shrinker's steps on any text, and a problem's own steps and trace on any valid input.
#include "core/trace.hpp"
#include "diagnose/shrink.hpp"
#include "support/fuzzing.hpp"

namespace banrye::fuzz {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr int most_offers = 100;
  Input input(data, size);
  const Problem& problem = input.take_problem();
  const unsigned choice = input.take_byte();
  const auto instance = problem.parse_if_valid(input.text());
  const std::string text = instance ? instance->text() : std::string(input.text());
  const auto steps = instance ? diagnose::steps_of(problem) : diagnose::text_steps();
  int offers = 0;
  steps[choice % steps.size()](text, [&](const std::string& candidate) {
    require(offers < most_offers, "a step stops when it is told to");
    diagnose::cost_of(candidate);
    if (instance) problem.parse_if_valid(candidate);
    return ++offers == most_offers;
  });
  if (instance && text.size() < 300 && instance->extent(0) < 300) {
    Trace trace;
    instance->trace(trace);
    require(trace.answer == instance->solve({}), "a trace ends on the answer");
  }
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
  return mutate(data, size, capacity, seed,
                [seed](Input input) { return small_input(input.take_problem(), seed >> 4); });
}

}  // namespace banrye::fuzz
