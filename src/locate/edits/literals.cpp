// One number, character or string for another, and values that are off by one.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "core/strings.hpp"
#include "locate/edits/proposals.hpp"

namespace banrye::locate {
namespace {

constexpr std::int64_t largest_int = std::numeric_limits<std::int32_t>::max();

// Also as `1_000`, `1'000`, `1000L`, `1e3` and `0x3f3f3f3f`.
std::optional<std::int64_t> value_of_literal(std::string_view literal) {
  std::string digits = lowercase(literal);
  std::erase_if(digits, [](char c) { return contains("_'lu", {&c, 1}); });
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  if (*end != '\0' || contains(digits, ".") || value > largest_int || value != std::floor(value))
    return std::nullopt;
  return static_cast<std::int64_t>(value);
}

bool is_bound_of_comparison(const Syntax& syntax, Span span) {
  return (syntax.is(span.first - 1, "< <= > >=") && !syntax.is(span.end, "+ - * / // %")) ||
         (syntax.is(span.end, "< <= > >=") && !syntax.is(span.first - 1, "+ - * / // %"));
}

// `a < b + 1` is `a <= b`, which is proposed as that.
bool repeats_other_comparison(const Syntax& syntax, Span span, int offset) {
  if (!is_bound_of_comparison(syntax, span)) return false;
  if (syntax.is(span.first - 1, "< <= > >=")) return syntax.is(span.first - 1, "< >=") == (offset > 0);
  return syntax.is(span.end, "< >=") == (offset < 0);
}

// The literals of one kind in the whole source, those nearest to the token first.
std::vector<std::string_view> other_literals(const Proposals& proposals, std::size_t token,
                                             std::size_t most) {
  const Syntax& syntax = proposals.syntax;
  const auto kind = [&](std::size_t at) {
    if (!syntax.is_string(at)) return syntax.is_number(at) && parse_integer(syntax[at]) > 1 ? '0' : ' ';
    const bool is_plain = syntax[at].size() <= 14 && !contains(syntax[at], "%") && !contains(syntax[at], "{");
    return !is_plain ? '?' : (syntax.is_python() ? '"' : syntax[at].front());
  };
  const char wanted = syntax.is_number(token) ? '0' : kind(token);
  std::vector<std::string_view> found;
  for (std::size_t distance = 1; distance < syntax.size() && found.size() < most && wanted != '?';
       ++distance) {
    for (const std::size_t at : {token - distance, token + distance}) {
      if (kind(at) == wanted && syntax[at] != syntax[token] &&
          site_holding(proposals.sites, {at, at + 1}) != nullptr &&
          std::find(found.begin(), found.end(), syntax[at]) == found.end())
        found.push_back(syntax[at]);
    }
  }
  return found;
}

void propose_strings(Proposals& proposals, const Site& site, std::size_t at) {
  const Syntax& syntax = proposals.syntax;
  const std::string_view literal = syntax[at];
  const char quote = literal.front();
  if ((quote != '"' && quote != '\'') || literal.size() < 2 || literal.size() > 60) return;
  const std::string content(literal.substr(1, literal.size() - 2));
  for (const std::string_view other : other_literals(proposals, at, 4))
    proposals.replace(at, std::string(other), 0.25);
  // A digit that was read as a number.
  if (parse_integer(content) && (syntax.is_python() || quote == '\'')) proposals.replace(at, content, 0.5);
  if (content == " " || content == "\\n") proposals.replace(at, "\"\"", 0.3);
  if (quote == '\'' && !syntax.is_python()) return;
  const auto with = [&](const std::string& text) { return quote + text + quote; };
  if (syntax.mentions(site.span, "scanf split")) return;
  if (content == " " || content == "\\n") proposals.replace(at, with(content == " " ? "\\n" : " "), 0.3);
  if (!content.ends_with("\\n")) proposals.replace(at, with(content + "\\n"), 0.4);
  if (!content.ends_with(' ')) proposals.replace(at, with(content + " "), 0.3);
  // A word of the answer that the program spells in its own way.
  if (contains(content, "%") || std::none_of(content.begin(), content.end(), is_ascii_letter)) return;
  for (const std::string_view word : words_of(std::string_view(proposals.hints.expected).substr(0, 60))) {
    if (std::all_of(word.begin(), word.end(), is_ascii_letter) && content != "\\n")
      proposals.replace(at, with(std::string(word) + (content.ends_with("\\n") ? "\\n" : "")),
                        lowercase(content).starts_with(lowercase(word)) ? 4 : 0.3);
  }
}

void propose_moduli(Proposals& proposals, std::size_t at) {
  if (!proposals.syntax.mentions({0, proposals.syntax.size()}, "% %=")) return;
  for (const std::int64_t modulus : usual_moduli) proposals.replace(at, std::to_string(modulus), 0.3);
}

void propose_number(Proposals& proposals, const Site& site, std::size_t at) {
  const Syntax& syntax = proposals.syntax;
  const bool follows_value = syntax.is(at - 2, ") ]") || syntax.is_number(at - 2) ||
                             (syntax.is_word(at - 2) && !syntax.is(at - 2, "return else in"));
  const bool is_negative = syntax[at - 1] == "-" && at > site.span.first && !follows_value;
  const bool is_term = syntax.is(at - 1, "+ -") && at > site.span.first && follows_value;
  const Span span{at - (is_negative ? 1 : 0), at + 1};
  const auto magnitude = value_of_literal(syntax[at]);
  if (!magnitude || *magnitude >= 1000) propose_moduli(proposals, at);
  if (!magnitude) return;
  const std::int64_t value = is_negative ? -*magnitude : *magnitude;
  const auto propose = [&](std::int64_t other, double weight) {
    const bool is_index = syntax[span.first - 1] == "[" && !syntax.is_python();
    if (std::abs(other) <= largest_int && (other >= 0 || (!is_term && !is_index)))
      proposals.replace(span, std::to_string(other), weight);
  };
  if (is_term && !syntax.is(at + 1, "* / // % **"))
    proposals.replace(Span{at - 2, at + 1}, std::string(syntax[at - 2]), value == 1 ? 1 : 0.4);
  for (const int offset : {1, -1}) {
    if (!repeats_other_comparison(syntax, span, offset) && !(is_term && value + offset == 0))
      propose(value + offset, value + offset < 0 ? 0.4 : 0.8);
  }
  if (value != 0 && !is_term) propose(-value, *magnitude == 1 ? 0.4 : 0.15);
  if (*magnitude > 1 && !is_term) propose(0, 0.1);
  if (*magnitude >= 10) {
    propose(value * 10, 0.4);
    propose(value / 10, 0.2);
    propose(value * 2, 0.15);
  }
  // "Not empty" where "a wall" is meant, and the reverse.
  if (syntax.is(span.first - 1, "== !=") && span.first > site.span.first && syntax[span.first - 2] == "]" &&
      *magnitude <= 2) {
    for (const int other : {0, 1, 2, -1}) {
      if (other != value)
        proposals.replace(Span{span.first - 1, span.end},
                          (syntax[span.first - 1] == "==" ? "!= " : "== ") + std::to_string(other),
                          other == 0 || other == 1 ? 0.3 : 0.1);
    }
  }
  // A digit that was read as a character.
  if (syntax.is(span.first - 1, "== !=") && syntax[span.first - 2] == "]" && (value == 0 || value == 1))
    proposals.replace(span, "'" + std::to_string(value) + "'", 0.15);
  // The start of a search for a least or a greatest value.
  if (syntax[span.first - 1] == "=" && (span.end == site.span.end || syntax[span.end] == ";")) {
    if (value <= 0 && syntax[syntax.statement(site.statement).span.first] != "for")
      propose(-2'000'000'000, 0.2);
    if (value >= 50) propose(2'000'000'000, 0.8);
  }
  if (*magnitude > 1) {
    for (const std::string_view other : other_literals(proposals, at, 2))
      proposals.replace(span, std::string(other), 0.12);
  }
}

}  // namespace

void propose_literals(Proposals& proposals, const Site& site) {
  const std::vector<bool> is_type = proposals.types.type_tokens_in(site.span, site.statement);
  const Syntax& syntax = proposals.syntax;
  const int function = syntax.enclosing(site.statement, Statement::Kind::function);
  if (syntax[site.span.first] == "return" && syntax.is_native() && function != no_statement &&
      syntax.statement(function).word == "main")
    return;
  for (std::size_t at = site.span.first; at < site.span.end; ++at) {
    if (is_type[at - site.span.first]) continue;
    if (syntax.is_number(at)) propose_number(proposals, site, at);
    if (syntax.is_string(at)) propose_strings(proposals, site, at);
  }
}

void propose_offsets(Proposals& proposals, const Site& site) {
  const Syntax& syntax = proposals.syntax;
  const bool joins_text = syntax.is_java() && contains(syntax.text(site.span), "\"");
  for (const Operand& operand : proposals.types.operands_in(site.span, site.statement)) {
    const Span span = operand.span;
    const bool is_statement = span.first == site.span.first &&
                              (site.kind == Site::Kind::statement || site.kind == Site::Kind::effect);
    const bool is_reference = syntax[span.first - 1] == "=" && syntax[span.first - 3] == "&";
    const bool is_swapped = syntax.is(span.first - 2, "swap sizeof tie") || syntax[site.span.first] == "swap";
    if (operand.sort != Sort::number || operand.is_written || is_statement || is_reference ||
        (is_swapped && syntax[span.first - 1] != "[") || syntax.is(span.first - 1, "! not del"))
      continue;
    const bool is_tested = site.kind == Site::Kind::condition &&
                           (span.first == site.span.first || syntax.is(span.first - 1, "&& || and or")) &&
                           (span.end == site.span.end || syntax.is(span.end, "&& || and or"));
    if (is_tested) continue;
    const std::string text = proposals.text(span);
    const bool in_product =
        syntax.is(span.end, "* / // % ** &") || syntax.is(span.first - 1, "* / // % ** &");
    const bool is_left_side =
        syntax.is(span.end, "+ - < <= > >= == !=") && !syntax.is(span.first - 1, "* / // %");
    const double weight = syntax[span.first - 1] == "[" ? 0.25 : 0.35;
    for (const int offset : {1, -1}) {
      const std::string moved = text + (offset > 0 ? " + 1" : " - 1");
      if (in_product) proposals.replace(span, "(" + moved + ")", 0.15);
      if (joins_text && (syntax[span.first - 1] == "+" || syntax[span.end] == "+")) {
        proposals.replace(span, "(" + moved + ")", weight);
      } else if (!is_left_side && !syntax.is(span.end, "* / // % ** &") &&
                 !repeats_other_comparison(syntax, span, offset)) {
        proposals.replace(span, moved, weight);
      }
    }
    if (syntax.is(span.first - 1, "= ( , < <= > >= == return") && !syntax.is(span.first - 2, "range"))
      proposals.replace(span, "-" + text, 0.05);
    if (span.size() == 1 && syntax[span.first - 1] != "[" && !is_left_side && !in_product) {
      const bool keeps_type = !syntax.is_native() || !syntax.mentions(site.span, "min max");
      if (keeps_type) proposals.replace(span, syntax.is(span.first - 1, "+= -= + -") ? "1" : "0", 0.1);
    }
  }
}

}  // namespace banrye::locate
