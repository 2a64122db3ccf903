#include "core/reader.hpp"

#include <algorithm>

#include "core/encoding.hpp"
#include "core/messages.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"

namespace banrye {
namespace {

// Copying through a buffer that stays in cache beats mapping the file, whose page faults cost more, and it
// keeps a huge input out of memory.
constexpr std::ptrdiff_t buffer_size = 1 << 16;
constexpr std::ptrdiff_t longest_token = 64;
constexpr int most_digits = 18;
constexpr std::int64_t most_blanks = 1 << 20;

// What web pages, word processors and Korean input methods leave where a space was meant.
bool is_wide_blank(char32_t c) {
  return c == 0x85 || c == 0xA0 || (c >= 0x2000 && c <= 0x200F) || c == 0x2028 || c == 0x2029 ||
         c == 0x202F || c == 0x205F || c == 0x2060 || c == 0x3000 || c == 0xFEFF;
}

// The length in bytes of the blank that the text starts with, or 0.
std::ptrdiff_t blank_length(const char* at, const char* end) {
  constexpr char end_of_file_mark = '\x1A';
  const auto first = static_cast<unsigned char>(*at);
  if (first < 0x80)
    return first == ' ' || (first >= '\t' && first <= '\r') || *at == end_of_file_mark ? 1 : 0;
  const std::string_view bytes(at, std::min<std::ptrdiff_t>(end - at, 3));
  if (bytes.starts_with("\xA1\xA1")) return 2;  // CP949's wide space
  if (first == 0xA0) return 1;                  // Latin-1's no-break space
  if (!is_wide_blank(code_points(bytes)[0])) return 0;
  return first < 0xE0 ? 2 : 3;
}

bool is_plain_blank(char c) { return c == ' ' || c == '\n'; }

// A branch on each digit is predicted well enough to beat converting eight at once, where every number must
// wait for the length of the one before.
[[gnu::always_inline]] inline const char* take_digits(const char* first, std::int64_t& number) {
  std::uint64_t value = *first - '0';
  int length = 1;
#pragma GCC unroll most_digits
  for (; length < most_digits; ++length) {
    const std::uint64_t digit = static_cast<unsigned char>(first[length]) - std::uint64_t{'0'};
    if (digit > 9) break;
    value = 10 * value + digit;
  }
  number = static_cast<std::int64_t>(value);
  return first + length;
}

bool continues_a_letter(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

std::optional<std::int64_t> number_in(std::string_view token) {
  constexpr std::string_view typeset_minus = "\u2212";
  if (token.starts_with(typeset_minus))
    return parse_integer("-" + std::string(token.substr(typeset_minus.size())));
  if (token.starts_with('+') && !token.starts_with("+-")) token.remove_prefix(1);
  return parse_integer(token);
}

Text shown(std::string_view token) {
  return token.empty() ? Text(messages::end_of_input) : messages::quoted(printable(clipped(token, 24)));
}

// Long runs of an alphabet are shown by their ends: "a-z 0-9 +".
Text described_word(std::int64_t shortest, std::int64_t longest, std::string_view alphabet) {
  constexpr std::size_t shortest_run = 5;
  std::vector<Text> parts;
  while (!alphabet.empty()) {
    std::size_t run = 1;
    while (run < alphabet.size() && alphabet[run] == alphabet[run - 1] + 1) ++run;
    if (run < shortest_run) run = 1;
    parts.emplace_back(run == 1 ? std::string(1, alphabet[0])
                                : std::string{alphabet[0], '-', alphabet[run - 1]});
    alphabet.remove_prefix(run);
  }
  const Text letters = joined(parts, " ");
  if (shortest != longest) return messages::letters(with_commas(shortest), with_commas(longest), letters);
  return longest == 1 ? messages::one_letter(letters)
                      : messages::so_many_letters(with_commas(longest), letters);
}

}  // namespace

InputError::InputError(Detail detail)
    : UsageError("invalid-input", messages::at_place(detail.place.line, detail.place.column, detail.why)),
      detail_(std::move(detail)) {}

Reader::Reader(ByteSource source, ReadOptions options)
    : source_(decoded(std::move(source))),
      options_(std::move(options)),
      buffer_(std::make_unique_for_overwrite<char[]>(buffer_size)),
      at_(buffer_.get()),
      end_(at_),
      token_(at_) {}

// Makes sure that a whole token can be seen from at_.
void Reader::look_ahead() {
  while (end_ - at_ <= longest_token && !ended_) {
    char* start = buffer_.get();
    if (end_ == start + buffer_size) {
      if (head_.empty()) head_.assign(start, buffer_size);
      buffer_column_ = column_of(at_);
      end_ = std::copy(at_, end_, start);
      token_ = at_ = start;
    }
    const std::ptrdiff_t filled = end_ - start;
    const std::size_t count = source_(start + filled, buffer_size - filled);
    ended_ = count == 0;
    end_ += count;
  }
}

void Reader::skip_blanks() {
  for (std::int64_t skipped = 0;; ++skipped) {
    look_ahead();
    token_ = at_;
    const std::ptrdiff_t length = at_ == end_ ? 0 : blank_length(at_, end_);
    if (length == 0) return;
    if (skipped == most_blanks) reject(messages::endless_blanks(with_commas(most_blanks)));
    const bool lone_return = *at_ == '\r' && (at_ + 1 == end_ || (at_[1] != '\n' && at_[1] != '\r'));
    if (*at_ == '\n' || lone_return) ++line_;
    at_ += length;
  }
}

// Empty at the end of the input. A token too long to be valid is cut.
std::string_view Reader::next_token() {
  skip_blanks();
  const char* last = at_ + std::min(end_ - at_, longest_token);
  while (at_ < last && blank_length(at_, end_) == 0) {
    const bool wide = static_cast<unsigned char>(*at_++) >= 0x80;
    while (wide && at_ < last && continues_a_letter(*at_)) ++at_;
  }
  return {token_, at_};
}

Reader::Batch Reader::convert(std::size_t most) {
  constexpr std::size_t widest = std::size("\r\n-") + most_digits;
  std::int64_t* const last = peeked_.data() + std::min(most, static_cast<std::size_t>(end_ - at_) / widest);
  std::int64_t* number = peeked_.data();
  const char* at = at_;
  int line_ends = 0;
  for (; number != last; ++number) {
    const char* first = at + 1;
    if (*at != ' ') {
      if (*at != '\n' && (*at != '\r' || *first++ != '\n')) break;
      ++line_ends;
    }
    if (is_digit(*first)) [[likely]] {
      at = take_digits(first, *number);
    } else if (*first == '-' && is_digit(first[1])) {
      at = take_digits(first + 1, *number);
      *number = -*number;
    } else {
      line_ends -= static_cast<int>(*at != ' ');
      break;
    }
  }
  return {static_cast<std::size_t>(number - peeked_.data()), at, line_ends};
}

const std::int64_t* Reader::peek_integers() {
  batch_ = convert(most_peeked);
  // Each of the others ends at the blank that starts the next.
  const bool last_runs_on = batch_.count > 0 && !is_plain_blank(*batch_.end) && *batch_.end != '\r';
  peeked_[batch_.count - (last_runs_on ? 1 : 0)] = INT64_MIN;
  return peeked_.data();
}

void Reader::skip_integers(std::size_t count) {
  if (count == 0) return;
  const Batch taken = count == batch_.count ? batch_ : convert(count);
  line_ += taken.line_ends;
  at_ = taken.end;
  for (token_ = at_; !is_plain_blank(token_[-1]);) --token_;
}

std::int64_t Reader::integer(Name name, const Range& range) {
  const std::string_view token = next_token();
  const auto value = std::ssize(token) < longest_token ? number_in(token) : std::nullopt;
  if (!value || *value < lowest(range) || *value > highest(range)) {
    reject_value(name, messages::range(with_commas(lowest(range)), with_commas(highest(range))), token,
                 shown(token), value ? advice_for(range, *value) : Text());
  }
  if (range.step > 1 && (*value - range.min) % range.step != 0) {
    reject(range.min % range.step == 0 ? messages::must_be_a_multiple(name.text(), *value, range.step)
                                       : messages::must_be_odd(name.text(), *value));
  }
  return *value;
}

std::string Reader::word(Name name, const Range& length, std::string_view alphabet) {
  const auto allowed = [&] { return described_word(lowest(length), highest(length), alphabet); };
  std::array<bool, 256> is_letter{};
  for (const char letter : alphabet) is_letter[static_cast<unsigned char>(letter)] = true;
  skip_blanks();
  std::string letters;
  for (bool more = true; more;) {
    const char* stop =
        std::find_if(at_, end_, [&](char c) { return !is_letter[static_cast<unsigned char>(c)]; });
    letters.append(at_, stop);
    more = stop == end_ && !ended_;
    at_ = stop;
    if (std::ssize(letters) > highest(length)) {
      token_ = at_ - (std::ssize(letters) - highest(length));
      reject_value(name, allowed(), letters, messages::too_many_letters(with_commas(highest(length))),
                   advice_for(length, highest(length) + 1));
    }
    look_ahead();
  }
  if (letters.empty() || (at_ != end_ && blank_length(at_, end_) == 0)) {
    const std::string_view token = next_token();
    reject_value(name, allowed(), token, shown(token), {});
  }
  if (std::ssize(letters) < lowest(length))
    reject_value(name, allowed(), letters, messages::few_letters(letters.size()), {});
  return letters;
}

void Reader::expect_end() {
  const std::string_view token = next_token();
  if (token.empty()) return;
  throw InputError({.place = place(), .why = messages::leftover(shown(token)), .found = clipped(token, 24)});
}

std::int64_t Reader::column_of(const char* position) const {
  std::int64_t letters = 0;
  for (; position != buffer_.get(); --position) {
    if (position[-1] == '\n' || position[-1] == '\r') return letters + 1;
    if (!continues_a_letter(position[-1])) ++letters;
  }
  return buffer_column_ + letters;
}

TextPosition Reader::place() const { return {line_, column_of(token_)}; }

std::string_view Reader::head() const {
  return head_.empty() ? std::string_view(buffer_.get(), end_) : head_;
}

void Reader::reject_at(TextPosition place, const Text& why) {
  throw InputError({.place = place, .why = why});
}

void Reader::reject_as_too_large(const Text& why) const {
  reject(messages::two_sentences(why, extended() ? messages::past_extended : messages::try_extended));
}

Text Reader::advice_for(const Range& range, std::int64_t value) const {
  const bool within_extended = value >= range.extended_min && value <= range.extended_max;
  if (!extended()) return within_extended ? Text(messages::try_extended) : Text();
  const bool lifted = value > range.max ? range.extended_max > range.max : range.extended_min < range.min;
  return lifted ? Text(messages::past_extended) : Text();
}

void Reader::reject_value(Name name, const Text& allowed, std::string_view token, const Text& found,
                          const Text& advice) const {
  const Text why = messages::unexpected(name.text(), found, allowed);
  throw InputError({.place = place(),
                    .why = advice.empty() ? why : messages::two_sentences(why, advice),
                    .name = name.text(),
                    .found = clipped(token, 24),
                    .allowed = allowed,
                    .ran_out = at_ == end_});
}

}  // namespace banrye
