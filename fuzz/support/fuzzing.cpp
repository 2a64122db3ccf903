#include "support/fuzzing.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "registry.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

namespace banrye::fuzz {

void require(bool holds, std::string_view promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", std::string(promise).c_str());
  std::abort();
}

void require_printable(const Text& text) {
  for (const Locale locale : {Locale::en, Locale::ko}) {
    require(!contains(text.in(locale), "\x1b"), "no escape reaches a message");
  }
}

std::uint8_t Input::take_byte() {
  if (rest_.empty()) return 0;
  const auto byte = static_cast<std::uint8_t>(rest_.front());
  rest_.remove_prefix(1);
  return byte;
}

const Problem& Input::take_problem() {
  return problems::all()[take_byte() % problems::all().size()].problem();
}

std::string small_input(const Problem& problem, std::uint64_t seed) {
  const auto& families = problem.rules().families;
  std::size_t family = seed % families.size();
  while (families[family].plan.small == 0) family = (family + 1) % families.size();
  return problem.rules().generate(family, seed / families.size() + 1, Size::small);
}

std::size_t mutate(std::uint8_t* data, std::size_t size, std::size_t capacity, unsigned seed,
                   const std::function<std::string(Input)>& fresh) {
  constexpr unsigned one_in = 16;
  constexpr std::size_t choices = 2;
  if (seed % one_in != 0 || capacity < choices) return LLVMFuzzerMutate(data, size, capacity);
  data[0] = static_cast<std::uint8_t>(seed >> 8);
  data[1] = static_cast<std::uint8_t>(seed >> 16);
  const std::string text = fresh(Input(data, choices));
  const std::size_t length = std::min(text.size(), capacity - choices);
  std::copy_n(text.begin(), length, data + choices);
  return choices + length;
}

}  // namespace banrye::fuzz
