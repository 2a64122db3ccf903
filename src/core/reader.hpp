// Reads the values of an input, each within its limit. Any white space separates them, whatever people's
// editors and browsers make of it. Every fault throws InputError.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/input_error.hpp"
#include "core/limit.hpp"
#include "core/parameters.hpp"
#include "core/source.hpp"

namespace banrye {

struct ReadOptions {
  bool extended = false;
  Parameters parameters;
  // Hears every value with its limit; for a word, its length.
  std::function<void(const Limit&, std::int64_t)> listener;
};

class Reader {
 public:
  explicit Reader(Source source, ReadOptions options = {});

  bool extended() const { return options_.extended; }
  const Parameters& parameters() const { return options_.parameters; }

  // The limit must fit Integer.
  template <class Integer = int>
  Integer integer(const Limit& limit) {
    std::int64_t value = 0;
    return static_cast<Integer>(short_integer(limit, value) ? value : any_integer(limit));
  }

  template <class Integer = int>
  std::vector<Integer> integers(std::size_t count, const Limit& limit) {
    std::vector<Integer> values;
    values.reserve(count);
    while (values.size() < count) values.push_back(integer<Integer>(limit));
    return values;
  }

  // One run of the letters first..last.
  std::string word(const Limit& length, char first, char last);

  // Where the value that was read last begins.
  Place place() const;
  // For a broken guarantee. `why` is a sentence that says what was found and what is allowed.
  [[noreturn]] void reject(const Text& why) const { reject_at(place(), why); }
  [[noreturn]] static void reject_at(Place place, const Text& why);
  // For a bound that --extended lifts: the error says so.
  [[noreturn]] void reject_as_too_large(const Text& why) const;

  void expect_end();

  // The start of the input, for a second look after a fault, and whether that may not be all of it.
  std::string_view head() const;
  bool head_is_partial() const { return !head_.empty() || !ended_; }

 private:
  std::int64_t lowest(const Limit& limit) const { return extended() ? limit.extended_min : limit.min; }
  std::int64_t highest(const Limit& limit) const { return extended() ? limit.extended_max : limit.max; }

  // The common case, without a branch that depends on the digits: one separator, then one to seven digits
  // within the limit. They are found and converted as one 64-bit word.
  bool short_integer(const Limit& limit, std::int64_t& value) {
    if (std::endian::native != std::endian::little || fast_end_ - at_ < 16) return false;
    const char* separator = at_ + (*at_ == '\r' ? 1 : 0);
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, separator + 1, sizeof bytes);
    bytes ^= 0x3030303030303030U;
    const std::uint64_t not_digits = ((bytes + 0x7676767676767676U) | bytes) & 0x8080808080808080U;
    const int digits = std::countr_zero(not_digits) / 8;
    const char* after = separator + 1 + digits;
    if (digits % 8 == 0 || !is_plain_blank(*separator) || !(is_plain_blank(*after) || *after == '\r'))
      return false;
    bytes <<= 64 - 8 * digits;
    bytes = (bytes * 10 + (bytes >> 8)) & 0x00FF00FF00FF00FFU;
    bytes = (bytes * 100 + (bytes >> 16)) & 0x0000FFFF0000FFFFU;
    value = static_cast<std::int64_t>((bytes * 10000 + (bytes >> 32)) & 0xFFFFFFFFU);
    if (value < lowest(limit) || value > highest(limit)) return false;
    line_ += *separator == '\n' ? 1 : 0;
    token_ = separator + 1;
    at_ = after;
    return true;
  }

  static bool is_plain_blank(char c) { return static_cast<int>(c == ' ') + static_cast<int>(c == '\n') != 0; }

  std::int64_t any_integer(const Limit& limit);
  void look_ahead();
  void skip_blanks();
  std::string_view next_token();
  std::int64_t column_of(const char* position) const;
  [[noreturn]] void reject_value(const Limit& limit, const Text& allowed, std::string_view token,
                                 const Text& found, const Text& advice) const;
  Text advice_for(const Limit& limit, std::int64_t value) const;

  Source source_;
  ReadOptions options_;
  std::unique_ptr<char[]> buffer_;
  const char* at_;
  const char* end_;
  // end_, except that a listener closes the fast path.
  const char* fast_end_;
  const char* token_;
  bool ended_ = false;
  std::int64_t line_ = 1;
  std::int64_t buffer_column_ = 1;
  std::string head_;
};

}  // namespace banrye
