// Reads the values of an input, each within its range. Any white space separates them, whatever people's
// editors and browsers make of it. Every fault throws InputError.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "core/input_error.hpp"
#include "core/name.hpp"
#include "core/parameters.hpp"
#include "core/range.hpp"
#include "core/source.hpp"

namespace banrye {

struct ReadOptions {
  bool extended = false;
  Parameters parameters;
};

class Reader {
 public:
  explicit Reader(ByteSource source, ReadOptions options = {});

  bool extended() const { return options_.extended; }
  const Parameters& parameters() const { return options_.parameters; }

  std::int64_t integer(Name name, const Range& range);

  // The numbers that come next, as far as they are plainly written and spaced, and then INT64_MIN. It does
  // not move past them. A loop of its own spares a call for each.
  const std::int64_t* peek_integers();
  // Moves past the first of those that were last peeked at.
  void skip_integers(std::size_t count);

  // One run of these ASCII letters.
  std::string word(Name name, const Range& length, std::string_view alphabet);

  // Where the value that was read last begins.
  TextPosition place() const;
  // For a broken guarantee. `why` is a sentence that says what was found and what is allowed.
  [[noreturn]] void reject(const Text& why) const { reject_at(place(), why); }
  [[noreturn]] static void reject_at(TextPosition place, const Text& why);
  // For a bound that --extended lifts: the error says so.
  [[noreturn]] void reject_as_too_large(const Text& why) const;

  void expect_end();

  // The start of the input, for a second look after a fault, and whether that may not be all of it.
  std::string_view head() const;
  bool head_is_partial() const { return !head_.empty() || !ended_; }

 private:
  struct Batch {
    std::size_t count = 0;
    const char* end = nullptr;
    int line_ends = 0;
  };

  std::int64_t lowest(const Range& range) const { return extended() ? range.extended_min : range.min; }
  std::int64_t highest(const Range& range) const { return extended() ? range.extended_max : range.max; }

  Batch convert(std::size_t most);
  void look_ahead();
  void skip_blanks();
  std::string_view next_token();
  std::int64_t column_of(const char* position) const;
  [[noreturn]] void reject_value(Name name, const Text& allowed, std::string_view token, const Text& found,
                                 const Text& advice) const;
  Text advice_for(const Range& range, std::int64_t value) const;

  ByteSource source_;
  ReadOptions options_;
  std::unique_ptr<char[]> buffer_;
  const char* at_;
  const char* end_;
  const char* token_;
  bool ended_ = false;
  std::int64_t line_ = 1;
  std::int64_t buffer_column_ = 1;
  std::string head_;

  static constexpr std::size_t most_peeked = 512;
  std::array<std::int64_t, most_peeked + 1> peeked_;
  Batch batch_;
};

}  // namespace banrye
