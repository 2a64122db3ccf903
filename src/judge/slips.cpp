#include "judge/slips.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <functional>
#include <set>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "judge/adapt/code.hpp"
#include "judge/messages.hpp"

namespace banrye::judge {
namespace {

const Message* name_of_invisible(char32_t letter) {
  if (letter == 0xA0 || letter == 0x202F) return &messages::no_break_space;
  if ((letter >= 0x200B && letter <= 0x200F) || letter == 0x2060 || letter == 0xFEFF)
    return &messages::zero_width_space;
  if ((letter >= 0x2000 && letter <= 0x200A) || letter == 0x205F || letter == 0x3000)
    return &messages::special_space;
  return nullptr;
}

std::string code_point_digits(char32_t letter) {
  std::array<char, 16> digits{};
  std::snprintf(digits.data(), digits.size(), "%04X", static_cast<unsigned>(letter));
  return digits.data();
}

std::optional<Text> invisible_where(const SourceFile& source,
                                    const std::function<bool(const Token&, char32_t)>& matters) {
  constexpr std::size_t most_lines = 10;
  std::set<int> lines;
  char32_t first = 0;
  std::size_t column = 0;
  for (const Token& token : tokenize(source.text, source.language->family)) {
    const std::u32string letters = code_points(before(token.text, "\n"));
    for (std::size_t at = 0; at < letters.size() && lines.size() <= most_lines; ++at) {
      if (name_of_invisible(letters[at]) == nullptr || !matters(token, letters[at])) continue;
      lines.insert(token.line);
      if (first != 0) continue;
      const std::string_view earlier(source.text.data(), token.text.data());
      first = letters[at];
      column = code_points(earlier.substr(earlier.rfind('\n') + 1)).size() + at + 1;
    }
  }
  if (lines.empty()) return std::nullopt;
  std::vector<Text> listed(lines.begin(), lines.end());
  if (listed.size() > most_lines) listed.back() = "…";
  return messages::invisible_character(*lines.begin(), *name_of_invisible(first), code_point_digits(first),
                                       column, joined(listed));
}

// An answer such as YES may also be printed just before the next case is read.
bool looks_like_prompt(std::string_view text) {
  const auto is_letter = [](char c) { return is_ascii_letter(c) || !is_ascii(c); };
  const bool is_plain_word = std::ranges::all_of(text, is_ascii_letter);
  return !is_plain_word && (std::ranges::any_of(text, is_letter) || text.starts_with('>'));
}

// A string that goes on to show a value is a debug print.
bool shows_no_value(const Code& code, std::size_t at) {
  if (code[at].find_first_of("%{$") != std::string_view::npos) return false;
  const std::size_t streamed = code.matches(at + 3, {"std", "::"}) ? at + 5 : at + 3;
  return is_among(code[at + 1], ") ;") || code[at + 2] == "end" || is_among(code[streamed], "endl flush");
}

// The string is printed, and the next thing that the program does is to read.
bool is_printed_before_reading(const Code& code, std::size_t at) {
  constexpr std::size_t reach = 20;
  constexpr std::string_view printers = "printf puts cout print println write log Print Println Printf";
  constexpr std::string_view readers =
      "scanf scanf_s cin getline gets fgets getchar input readline readLine readln read_line nextInt "
      "nextLong "
      "next nextLine Scan Scanf Scanln Fscan";
  if (!code.mentions({at - std::min<std::size_t>(at, 3), at}, printers)) return false;
  for (std::size_t next = at + 1; next < at + reach && code[next] != "}"; ++next) {
    if (is_among(code[next], readers)) return true;
  }
  return false;
}

}  // namespace

std::optional<Text> invisible_in_code(const SourceFile& source) {
  return invisible_where(source, [](const Token& token, char32_t) {
    return token.kind == Token::Kind::word || token.kind == Token::Kind::number;
  });
}

std::optional<Text> invisible_in_output(const SourceFile& source, std::string_view output) {
  constexpr std::size_t longest = 10'000;
  const std::u32string printed = code_points(output.substr(0, longest));
  return invisible_where(source, [&](const Token& token, char32_t letter) {
    return token.kind == Token::Kind::string && printed.find(letter) != std::u32string::npos;
  });
}

std::optional<Prompt> prompt_in(const SourceFile& source, std::string_view output,
                                std::string_view expected) {
  constexpr std::size_t longest = 10'000;
  const Code code(source.text, source.language->family);
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::string_view literal = code.literal({at, at + 1}).value_or("");
    const std::string_view text = literal.substr(0, literal.find_first_of("\\%{$"));
    if (trimmed(text).empty()) continue;
    const bool asks = code.family() == LanguageFamily::python && code.matches(at - 2, {"input", "("});
    if (!asks &&
        !(looks_like_prompt(text) && shows_no_value(code, at) && is_printed_before_reading(code, at)))
      continue;
    if (contains(output.substr(0, longest), text) && !contains(expected.substr(0, longest), trimmed(text)))
      return Prompt{std::string(text), code.line(at)};
  }
  return std::nullopt;
}

Text describe(const Prompt& prompt) {
  constexpr std::size_t longest = 60;
  return messages::prints_prompt(prompt.line, printable(clipped(prompt.text, longest)));
}

}  // namespace banrye::judge
