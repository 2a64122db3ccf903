// Any short statement before any other: a way out, an assignment, or one that the program has elsewhere.
#include <algorithm>
#include <cstdlib>

#include "core/strings.hpp"
#include "locate/edits/long_shots/long_shots.hpp"
#include "run/system.hpp"

namespace banrye::locate {
namespace {

class StatementProposer {
  using Kind = Statement::Kind;

 public:
  StatementProposer(Proposals& proposals, const Vocabulary& vocabulary)
      : proposals_(proposals), syntax_(proposals.syntax), types_(proposals.types), vocabulary_(vocabulary) {}

  void propose() {
    std::vector<int> all;
    for (int index = 0; index < std::ssize(syntax_.statements()); ++index) {
      if (can_have_neighbours(index)) all.push_back(index);
    }
    for (const int index : all) {
      run::throw_if_interrupted();
      propose_ways_out(index);
      for (const Change& gap : gaps_at(index)) {
        for (const int other : all) propose_borrowed(gap, index, other);
        propose_assignments(gap, index);
        propose_marks(gap, index);
        propose_sorts(gap, index);
      }
    }
  }

 private:
  bool can_have_neighbours(int index) const {
    const Statement& one = syntax_.statement(index);
    return syntax_.is_executable(index) && !one.continues && one.kind != Kind::label &&
           one.kind != Kind::directive && one.kind < Kind::function && syntax_[one.span.first - 1] != "->" &&
           !syntax_.is(one.span.first, "global nonlocal import from super this case") &&
           (!syntax_.is_python() || has_own_lines(syntax_, chain_of(syntax_, index)));
  }

  // Before it, and after it where it ends a body.
  std::vector<Change> gaps_at(int index) const {
    const Statement& one = syntax_.statement(index);
    const Span chain = chain_of(syntax_, index);
    std::vector<Change> gaps{{Change::Kind::insert_before, chain}};
    const bool is_last = syntax_.statement(syntax_.children_of(one.parent).back()).span.end == chain.end;
    if (is_last && one.kind != Kind::jump && proposals_.can_skip(index) &&
        !syntax_.is_unconditional_loop(index))
      gaps.push_back({Change::Kind::insert_after, chain});
    return gaps;
  }

  void insert(Change gap, std::string text, double weight) {
    gap.text = std::move(text);
    proposals_.add({{std::move(gap)}, weight});
  }

  std::vector<Phrase> jumps_at(int index) const {
    std::vector<Phrase> jumps;
    const int function = syntax_.enclosing(index, Kind::function);
    if (proposals_.can_break(index)) jumps = {{"continue", 1}, {"break", 0.5}};
    if (function == no_statement || syntax_.statement(function).word == "main") return jumps;
    const double weight = jumps.empty() ? 1 : 0.4;
    std::set<std::string> results;
    for (int inner = function; inner < syntax_.past(function); ++inner) {
      const Statement& one = syntax_.statement(inner);
      const Span value{one.span.first + 1, one.span.end - (syntax_.is_python() ? 0 : 1)};
      if (one.word != "return" || value.size() == 0) continue;
      if (!syntax_.is_java() || syntax_.mentions(syntax_.own_tokens(function), "int long"))
        results.insert({"0", "1"});
      if (value.size() <= 8 && vocabulary_.has_no_effect(value) &&
          proposals_.carries_over(value, syntax_.statement(index).span.first))
        results.insert(proposals_.text(value));
    }
    for (const std::string& result : results) jumps.push_back({"return " + result, 0.6 * weight});
    if (results.empty() && proposals_.can_return(index)) jumps.push_back({"return", weight});
    return jumps;
  }

  // A test that ends a round or a call mostly comes before its work.
  void propose_ways_out(int index) {
    const Statement& one = syntax_.statement(index);
    if (one.parent == no_statement || reads_input(syntax_, syntax_.own_tokens(index))) return;
    const Kind around = syntax_.statement(one.parent).kind;
    const bool is_first = index == one.parent + 1 && (around == Kind::loop || around == Kind::function);
    const bool sets_a_name = one.kind == Kind::declaration || syntax_.is(one.span.first + 1, "= ,");
    const double weight = is_first || one.has_body() ? 0.3 : (sets_a_name ? 0.05 : 0.15);
    const std::vector<Phrase> jumps = jumps_at(index);
    if (jumps.empty()) return;
    for (const Phrase& test : vocabulary_.tests_at(one.span.first)) {
      for (const Phrase& jump : jumps) {
        insert({Change::Kind::insert_before, chain_of(syntax_, index)},
               proposals_.guarded(test.text, proposals_.statement(jump.text)),
               weight * test.weight * jump.weight);
      }
    }
  }

  bool writes_only_what_it_may(Span span, int from, int to) const {
    return std::ranges::all_of(types_.operands_in(span, from), [&](const Operand& operand) {
      const Variable* there = syntax_.variable_named(syntax_[operand.span.first], to);
      return !operand.is_written || operand.span.size() > 1 || there == nullptr ||
             types_.can_write(*there, to);
    });
  }

  void propose_borrowed(const Change& gap, int index, int other) {
    constexpr std::size_t longest = 45;
    const Statement& one = syntax_.statement(other);
    const Span span = chain_of(syntax_, other);
    if (span.size() > longest || syntax_.is_within(index, other) || one.kind == Kind::declaration ||
        one.kind == Kind::jump || reads_input(syntax_, span) ||
        (syntax_.mentions(span, "break continue") && !proposals_.can_break(index)))
      return;
    const bool is_same_function =
        syntax_.enclosing(index, Kind::function) == syntax_.enclosing(other, Kind::function);
    if ((!is_same_function && (syntax_.mentions(span, "return") || one.has_body())) ||
        (syntax_.is_java() && one.kind == Kind::loop) || !proposals_.carries_over(span, gap.span.first) ||
        !writes_only_what_it_may(span, other, index))
      return;
    const double weight = 0.3 * 6 / (6 + std::abs(index - other));
    Change insertion = gap;
    insertion.text = dedented(syntax_, span, syntax_.text(span));
    proposals_.add({{insertion}, weight});
    // A copy that is kept is there to be copied back.
    if (const auto parts = syntax_.split(syntax_.inside(span.first + 1), ",");
        syntax_[span.first] == "memcpy" && parts.size() == 3) {
      insert(gap,
             applied(syntax_, span,
                     {{Change::Kind::replace, parts[0], proposals_.text(parts[1])},
                      {Change::Kind::replace, parts[1], proposals_.text(parts[0])}}),
             0.6);
    }
    const bool is_in_its_else = span.first <= gap.span.first && gap.span.end <= span.end;
    if (is_same_function && proposals_.can_skip(other) && !syntax_.is_within(other, index) && !is_in_its_else)
      proposals_.add({{{Change::Kind::drop, span}, insertion}, weight});
  }

  void propose_assignments(const Change& gap, int index) {
    constexpr std::size_t most_targets = 6;
    std::vector<Phrase> numbers = vocabulary_.numbers_at(gap.span.first);
    std::erase_if(numbers,
                  [](const Phrase& one) { return one.text.ends_with(')') || one.text.ends_with("length"); });
    std::size_t targets = 0;
    for (const Phrase& target : numbers) {
      const Variable* name = syntax_.variable_named(target.text, index);
      const bool is_counter = name != nullptr && syntax_.statement(name->statement).kind == Kind::loop;
      if ((name == nullptr ? !contains_any(target.text, {"[", "."})
                           : is_counter || !types_.can_write(*name, index)))
        continue;
      if (++targets > most_targets) break;
      const auto add = [&](const std::string& rest, double weight) {
        insert(gap, proposals_.statement(target.text + rest), 0.15 * target.weight * weight);
      };
      for (const char* rest : {" = 0", " = 1", " += 1", " -= 1"}) add(rest, 1);
      for (const Phrase& value : numbers) {
        if (&value == &target || (value.is_wide && !target.is_wide)) continue;
        add(" = " + value.text, 0.7 * value.weight);
        add(" += " + value.text, 0.3 * value.weight);
        add(" -= " + value.text, 0.2 * value.weight);
      }
    }
  }

  // What the program writes into a cell of an array anywhere, it may have to write into a cell at hand.
  void propose_marks(const Change& gap, int index) {
    std::set<std::string> cells;
    for (const auto& [row, column] : name_pairs_in(syntax_, syntax_.own_tokens(index))) {
      if (proposals_.carries_over({row, column + 1}, gap.span.first))
        cells.insert("[" + proposals_.text({row, row + 1}) + "][" + proposals_.text({column, column + 1}) +
                     "]");
    }
    for (const Operand& one : types_.operands_in(syntax_.own_tokens(index), index)) {
      if (one.span.size() == 1 && one.sort == Sort::number &&
          proposals_.carries_over(one.span, gap.span.first))
        cells.insert("[" + proposals_.text(one.span) + "]");
    }
    for (const Site& site : proposals_.sites) {
      const Span value = value_of(syntax_, site);
      const Variable* array = syntax_.variable_named(syntax_[site.span.first], index);
      if (array == nullptr || syntax_[value.first - 1] != "=" || syntax_[value.first - 2] != "]" ||
          value.size() > 2 || !proposals_.carries_over(value, gap.span.first) ||
          !types_.can_read(*array, index, gap.span.first))
        continue;
      for (const std::string& cell : cells) {
        if (std::ranges::count(cell, '[') == types_.depth_of(*array))
          insert(gap, proposals_.statement(std::string(array->name) + cell + " = " + proposals_.text(value)),
                 0.3);
      }
    }
  }

  // A list that the next statement takes to be in order.
  void propose_sorts(const Change& gap, int index) {
    const Statement& one = syntax_.statement(index);
    for (const Variable& list : syntax_.variables()) {
      const std::string name(list.name);
      const bool is_used = syntax_.mentions({one.span.first, syntax_.size()}, name);
      const int depth = types_.depth_of(list);
      if (!is_used || (one.parent != no_statement && syntax_.statement(one.parent).kind != Kind::function) ||
          !types_.can_read(list, index, one.span.first) || gap.kind != Change::Kind::insert_before)
        continue;
      if (syntax_.is_python() && depth > 0) insert(gap, name + ".sort()", 0.3);
      if (syntax_.is_python() && depth > 1) insert(gap, "for each in " + name + ": each.sort()", 0.3);
      if (syntax_.is_java() && depth == 1 && types_.element_of(list) == Sort::number)
        insert(gap, "java.util.Arrays.sort(" + name + ");", 0.3);
      if (syntax_.is_native() && syntax_.mentions(list.type, "vector") && depth <= 2 &&
          contains_any(syntax_.source(), {"algorithm", "bits/"}) && types_.element_of(list) == Sort::number) {
        const std::string_view sort =
            depth == 1 ? "sort(@.begin(), @.end());" : "for (auto& each : @) sort(each.begin(), each.end());";
        insert(gap, replaced(sort, "@", name), 0.3);
      }
    }
  }

  Proposals& proposals_;
  const Syntax& syntax_;
  const Types& types_;
  const Vocabulary& vocabulary_;
};

}  // namespace

void propose_other_statements(Proposals& proposals, const Vocabulary& vocabulary) {
  StatementProposer(proposals, vocabulary).propose();
}

}  // namespace banrye::locate
