// What the fuzz targets share. Any exception that a target lets out is a finding too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "core/problem.hpp"

namespace banrye::fuzz {

// Ends the process, so that libFuzzer keeps the input.
void require(bool holds, std::string_view promise);

// It can be spelled in both languages, and a terminal would take it as text.
void require_printable(const Text& text);

// A fuzzer's input: first some bytes that choose, and then a text.
class Input {
 public:
  Input(const std::uint8_t* data, std::size_t size) : rest_(reinterpret_cast<const char*>(data), size) {}

  std::uint8_t take_byte();
  const Problem& take_problem();
  std::string_view text() const { return rest_; }

 private:
  std::string_view rest_;
};

std::string small_input(const Problem& problem, std::uint64_t seed);

// For LLVMFuzzerCustomMutator. Blind changes seldom make a valid text, so now and then all that follows the
// first two bytes is replaced by what `fresh` makes of them.
std::size_t mutate(std::uint8_t* data, std::size_t size, std::size_t capacity, unsigned seed,
                   const std::function<std::string(Input)>& fresh);

}  // namespace banrye::fuzz
