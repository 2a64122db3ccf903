#include "locate/edits/long_shots/vocabulary.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace banrye::locate {
namespace {

constexpr std::string_view calls_without_effect =
    "len size length abs min max sum empty isEmpty count contains containsKey equals get charAt top front "
    "back "
    "peek in not and or";

// A lambda or a comprehension.
bool binds_own_names(const Syntax& syntax, Span span) {
  return syntax.mentions({span.first + 1, span.end}, syntax.is_java() ? "return ->" : "return lambda for");
}

}  // namespace

Vocabulary::Vocabulary(const Proposals& proposals) : proposals_(proposals), syntax_(proposals.syntax) {
  const Types& types = proposals.types;
  for (const Variable& variable : syntax_.variables()) {
    const Operand name{.span = {variable.token, variable.token + 1}, .variable = &variable};
    if (types.depth_of(variable) == 0 && variable.name != "_")
      mentions_.push_back({name.span, types.element_of(variable), is_wide(name)});
  }
  for (const Site& site : proposals.sites) {
    if (binds_own_names(syntax_, site.span)) continue;
    add_sums(site);
    for (const Operand& operand : types.operands_in(site.span, site.statement)) {
      if (has_no_effect(operand.span)) mentions_.push_back({operand.span, operand.sort, is_wide(operand)});
    }
    if (site.kind != Site::Kind::condition || syntax_.statement(site.statement).word == "for") continue;
    for (const Span test : syntax_.split(site.span, connectives)) {
      if (syntax_.find(test, comparisons) < test.end || syntax_.find(test, "in") < test.end) {
        if (has_no_effect(test)) mentions_.push_back({test, Sort::truth});
      }
    }
  }
}

// `(d + 2) % 4`, as an argument or a subscript.
void Vocabulary::add_sums(const Site& site) {
  constexpr std::size_t longest = 7;
  for (std::size_t open = site.span.first; open < site.span.end; ++open) {
    if (!syntax_.is(open, "( [") || syntax_.partner(open) >= site.span.end) continue;
    for (const Span part : syntax_.split(syntax_.inside(open), ",")) {
      const auto operands = proposals_.types.operands_in(part, site.statement);
      const auto is_int = [&](const Operand& one) { return one.sort == Sort::number && !is_wide(one); };
      if (part.size() <= longest && syntax_.find({part.first + 1, part.end}, "+ - * % ^") < part.end &&
          !syntax_.mentions(part, comparisons) && !syntax_.mentions(part, ":") && has_no_effect(part) &&
          !operands.empty() && std::ranges::all_of(operands, is_int) &&
          !contains_any(syntax_.text(part), {"\"", "'"}))
        mentions_.push_back({.span = part, .sort = Sort::number, .is_sum = true});
    }
  }
}

bool Vocabulary::is_wide(const Operand& operand) const {
  if (syntax_.is_python()) return false;
  const std::size_t last = operand.span.end - 1;
  if (operand.is_call) return syntax_.is_native() || !syntax_.is(syntax_.partner(last) - 1, "size length");
  const Variable* named =
      syntax_.is(last - 1, ". ->") ? proposals_.types.field_named(syntax_[last]) : operand.variable;
  if (named == nullptr) named = operand.variable;
  return named != nullptr &&
         (!syntax_.mentions(named->type, "int pii") || syntax_.mentions(named->type, "long unsigned double"));
}

bool Vocabulary::has_no_effect(Span span) const {
  for (std::size_t at = span.first; at < span.end; ++at) {
    if (syntax_.is(at, assignments) || syntax_.is(at, "++ -- cin for lambda :=") ||
        (syntax_.is_word(at) && syntax_[at + 1] == "(" && !syntax_.is(at, calls_without_effect)))
      return false;
  }
  return span.size() > 0;
}

std::vector<Phrase> Vocabulary::nearest(std::size_t token, Sort sort, std::size_t most) const {
  // A plain name is at hand from farther away, and so is what comes before.
  const auto distance = [&](const Mention& one) {
    const std::size_t at = one.span.first;
    return (20 + (at < token ? token - at : 2 * (at - token))) * (one.span.size() == 1 ? 1 : 2);
  };
  std::vector<Mention> all = mentions_;
  std::erase_if(all, [&](const Mention& one) { return one.sort != sort; });
  std::ranges::stable_sort(all, {}, distance);
  std::set<std::string> seen;
  std::vector<Phrase> phrases;
  for (const Mention& one : all) {
    if (phrases.size() == most) break;
    const std::string text = proposals_.text(one.span);
    const std::string key = replaced(text, " ", "");
    if (contains(text, "\n") || seen.contains(key) || !proposals_.carries_over(one.span, token)) continue;
    seen.insert(key);
    const bool is_size = syntax_.is_native() && (key.ends_with(".size()") || key.ends_with(".length()"));
    phrases.push_back({one.is_sum ? "(" + text + ")" : (is_size ? "(int)" : "") + text,
                       4.0 / static_cast<double>(4 + phrases.size()), one.is_wide && !is_size});
  }
  return phrases;
}

std::vector<Phrase> Vocabulary::numbers_at(std::size_t token) const {
  constexpr std::size_t most = 20;
  return nearest(token, Sort::number, most);
}

std::vector<Phrase> Vocabulary::tests_at(std::size_t token) const {
  constexpr std::size_t most_borrowed = 12;
  constexpr std::size_t most = 200;
  std::vector<Phrase> tests;
  for (const Phrase& test : nearest(token, Sort::truth, most_borrowed)) {
    const std::string whole =
        contains_any(test.text, {" ", "=", "<", ">"}) ? "(" + test.text + ")" : test.text;
    tests.push_back(test);
    tests.push_back({(syntax_.is_python() ? "not " : "!") + whole, test.weight});
  }
  const std::vector<Phrase> numbers = numbers_at(token);
  for (auto one = numbers.begin(); one != numbers.end(); ++one) {
    for (const auto& [rest, weight] : {std::pair(" == 0", 0.7),
                                       {" != 0", 0.7},
                                       {" == 1", 0.4},
                                       {" != 1", 0.4},
                                       {" < 0", 0.3},
                                       {" >= 0", 0.3},
                                       {" > 0", 0.3},
                                       {" <= 0", 0.3}})
      tests.push_back({one->text + rest, one->weight * weight});
    for (auto other = one + 1; other != numbers.end(); ++other) {
      for (const char* sign : {" == ", " != ", " < ", " > ", " <= ", " >= "})
        tests.push_back({one->text + sign + other->text, 0.6 * one->weight * other->weight});
      // A tree has one edge less than it has vertices, and a last index is one less than a size.
      for (const char* sign : {" == ", " != "}) {
        for (const auto& [less, more] : {std::pair(one, other), std::pair(other, one)})
          tests.push_back({less->text + sign + more->text + " - 1", 0.4 * one->weight * other->weight});
      }
    }
  }
  std::ranges::stable_sort(tests, std::greater(), &Phrase::weight);
  tests.resize(std::min(tests.size(), most));
  return tests;
}

}  // namespace banrye::locate
