// Any value at hand for another, or joined to it.
#include <algorithm>
#include <map>

#include "core/strings.hpp"
#include "locate/edits/long_shots/long_shots.hpp"

namespace banrye::locate {
namespace {

constexpr std::string_view arithmetic = "+ - * / // %";

class ValueProposer {
 public:
  ValueProposer(Proposals& proposals, const Vocabulary& vocabulary, const Site& site)
      : proposals_(proposals),
        syntax_(proposals.syntax),
        vocabulary_(vocabulary),
        site_(site),
        operands_(proposals.types.operands_in(site.span, site.statement)),
        numbers_(vocabulary.numbers_at(site.span.first)) {}

  void propose() {
    const std::vector<bool> is_type = proposals_.types.type_tokens_in(site_.span, site_.statement);
    for (std::size_t at = site_.span.first; at < site_.span.end; ++at) {
      if (is_type[at - site_.span.first]) continue;
      if (parse_integer(syntax_[at]) && !is_in_table(at)) propose_substitutes({at, at + 1}, 0.3);
      if (syntax_.is(at, "min max") && syntax_[at + 1] == "(") propose_other_choices(at);
    }
    for (const Operand& operand : operands_) {
      if (is_read_as_number(operand)) propose_substitutes(operand.span, 0.4);
      if (operand.variable != nullptr) propose_other_arrays(operand);
    }
    propose_renamings();
    for (const Span sum : sums()) propose_terms(sum);
  }

 private:
  bool is_in_table(std::size_t at) const { return syntax_.is(at - 1, "[ { ( , -") && operands_.size() < 2; }

  bool is_read_as_number(const Operand& operand) const {
    const Span span = operand.span;
    const bool is_statement = span.first == site_.span.first && site_.kind != Site::Kind::condition &&
                              site_.kind != Site::Kind::value;
    const bool is_referred_to =
        syntax_[span.first - 1] != "[" &&
        (syntax_.mentions(site_.span, "swap tie sizeof del") || syntax_[span.first - 3] == "&");
    return operand.sort == Sort::number && !operand.is_written && !is_statement && !is_referred_to;
  }

  bool is_wide(Span span) const {
    return std::ranges::any_of(operands_, [&](const Operand& one) {
      return span.first <= one.span.first && one.span.end <= span.end && one.sort != Sort::other &&
             vocabulary_.is_wide(one);
    });
  }

  // Where an int stands, a wider number mostly does not compile.
  std::vector<Phrase> numbers_for(Span span) const {
    std::vector<Phrase> numbers = numbers_;
    if (!is_wide(span)) std::erase_if(numbers, [](const Phrase& one) { return one.is_wide; });
    return numbers;
  }

  void propose_substitutes(Span span, double weight) {
    if (!vocabulary_.has_no_effect(span)) return;
    for (const Phrase& number : numbers_for(span))
      proposals_.replace(span, number.text, weight * number.weight);
    for (const char* constant : {"0", "1"}) proposals_.replace(span, constant, weight / 2);
  }

  void propose_other_arrays(const Operand& operand) {
    const Types& types = proposals_.types;
    if (types.depth_of(*operand.variable) == 0 && !operand.is_written) return;
    for (const Variable& other : syntax_.variables()) {
      if (types.key_of(other) == types.key_of(*operand.variable) && other.name != "_" &&
          types.can_read(other, site_.statement, site_.span.first) &&
          (!operand.is_written || operand.span.size() > 1 || types.can_write(other, site_.statement)))
        proposals_.replace(operand.span.first, std::string(other.name), 0.12);
    }
  }

  // A name is often wrong each time that a line has it.
  void propose_renamings() {
    std::map<std::string_view, std::vector<Span>> uses;
    for (const Operand& operand : operands_) {
      if (operand.span.size() == 1 && is_read_as_number(operand))
        uses[syntax_[operand.span.first]].push_back(operand.span);
    }
    for (const auto& [name, spans] : uses) {
      if (spans.size() < 2) continue;
      for (const Phrase& number : numbers_for(spans.front())) {
        Edit edit{.weight = 0.4 * number.weight};
        for (const Span span : spans) edit.changes.push_back({Change::Kind::replace, span, number.text});
        proposals_.add(std::move(edit));
      }
    }
  }

  bool is_sum(Span span) const {
    const auto is_number = [&](Span term) {
      term = unbracketed(syntax_, term);
      if (syntax_.find(term, arithmetic) < term.end) return is_sum(term);
      const auto operand =
          std::ranges::find(operands_, term.first, [](const Operand& one) { return one.span.first; });
      if (operand == operands_.end())
        return term.size() == 0 || (term.size() == 1 && syntax_.is_number(term.first));
      const bool is_choice =
          operand->is_call && syntax_.mentions({term.first, term.first + 3}, "min max sum abs");
      return operand->span.end == term.end && (is_read_as_number(*operand) || is_choice);
    };
    return span.size() > 0 && std::ranges::all_of(syntax_.split(span, arithmetic), is_number);
  }

  // The numbers that stand by themselves: what is assigned, passed, compared or printed, and subscripts.
  std::vector<Span> sums() const {
    constexpr std::string_view borders = ", < <= > >= == != && || and or ? : << return = += -= if else";
    std::vector<Span> lists{expression_of(syntax_, site_)};
    for (std::size_t at = site_.span.first; at < site_.span.end; ++at) {
      if (syntax_.is(at, "( [ {") && syntax_.partner(at) < site_.span.end)
        lists.push_back(syntax_.inside(at));
    }
    std::vector<Span> found;
    for (const Span list : lists) {
      for (const Span part : syntax_.split(list, borders)) {
        const bool follows_type =
            !syntax_.is_python() && syntax_[part.first - 1] == ">" && syntax_[part.first] == "(";
        if (is_sum(part) && !follows_type && !(part.size() <= 2 && syntax_.is_number(part.end - 1)))
          found.push_back(part);
      }
    }
    return found;
  }

  void propose_better_of(Span sum, const Phrase& other, double weight) {
    // C++ wants two of one type.
    if (syntax_.is_native() && (is_wide(sum) || !contains(syntax_.source(), "namespace"))) return;
    for (const std::string best : {"min", "max"}) {
      if (!syntax_.is_java() && syntax_.variable_named(best, site_.statement) != nullptr) continue;
      proposals_.replace(
          sum,
          (syntax_.is_java() ? "Math." : "") + best + "(" + proposals_.text(sum) + ", " + other.text + ")",
          0.6 * weight * other.weight);
    }
  }

  void propose_terms(Span sum) {
    const bool is_result =
        syntax_.is(sum.first - 1, "= += return <<") || syntax_.is(sum.first - 2, "print println");
    const double weight = is_result ? 0.4 : 0.15;
    const std::string own = proposals_.text(sum);
    const std::string factor = syntax_.find(sum, "+ -") < sum.end ? "(" + own + ")" : own;
    const std::string quotient = factor + (syntax_.is_python() ? " // " : " / ");
    const auto join = [&](const Phrase& other) {
      const auto add = [&](const std::string& text, double share) {
        proposals_.replace(sum, text, weight * share * other.weight);
      };
      add(own + " + " + other.text, 1);
      add(factor + " * " + other.text, 0.4);
      if (other.text == own) return;
      add(own + " - " + other.text, 1);
      add(other.text + " - " + factor, 0.3);
      add(factor + " % " + other.text, 0.5);
      add(quotient + other.text, 0.2);
      if (is_result) propose_better_of(sum, other, weight);
    };
    for (const Phrase& number : numbers_for(sum)) join(number);
    join({"2", 2});
    propose_better_of(sum, {"0"}, weight);
    if (syntax_.find(sum, arithmetic) == sum.end) return;
    propose_substitutes(sum, 0.25);
    const auto terms = syntax_.split(sum, arithmetic);
    for (std::size_t i = 1; i < terms.size() && terms[i - 1].size() > 0 && terms[i].size() > 0; ++i) {
      const Span both{terms[i - 1].first, terms[i].end};
      for (const Span kept : {terms[i - 1], terms[i]}) proposals_.replace(both, proposals_.text(kept), 0.6);
      if (terms.size() > 2) proposals_.replace(both, "(" + proposals_.text(both) + ")", 0.5);
      for (const char* sign : {"+", "-", "*", "%"}) proposals_.replace(terms[i - 1].end, sign, 0.2);
    }
  }

  // `max(a, b)` with one to choose from more or less.
  void propose_other_choices(std::size_t name) {
    const Span call{name - (syntax_.is(name - 1, ". ::") ? 2 : 0), syntax_.next(name + 1)};
    const auto choices = syntax_.split(syntax_.inside(name + 1), ",");
    if (choices.size() < 2 || call.first < site_.span.first || call.end > site_.span.end) return;
    for (const Span kept : choices) proposals_.replace(call, "(" + proposals_.text(kept) + ")", 0.5);
  }

  Proposals& proposals_;
  const Syntax& syntax_;
  const Vocabulary& vocabulary_;
  const Site& site_;
  const std::vector<Operand> operands_;
  const std::vector<Phrase> numbers_;
};

}  // namespace

void propose_other_values(Proposals& proposals, const Vocabulary& vocabulary, const Site& site) {
  ValueProposer(proposals, vocabulary, site).propose();
}

}  // namespace banrye::locate
