// A test that a condition lacks. It is mostly like one that the program makes elsewhere.
#include <algorithm>
#include <cstdlib>

#include "core/strings.hpp"
#include "locate/edits/proposals.hpp"

namespace banrye::locate {
namespace {

// `board[r][c]`, with nothing after it.
bool is_plain_element(const Syntax& syntax, const Operand& operand) {
  const std::size_t end = syntax.past_subscripts(operand.span.first + 1);
  return operand.variable != nullptr && operand.span.size() > 1 && end == operand.span.end &&
         !syntax.mentions(operand.span, ": ++ --");
}

class TestProposer {
 public:
  TestProposer(Proposals& proposals, const Site& site)
      : proposals_(proposals),
        syntax_(proposals.syntax),
        types_(proposals.types),
        site_(site),
        own_(proposals.text(site.span)),
        is_disjunction_(syntax_.find(site.span, "|| or") < site.span.end) {}

  void propose() {
    propose_nearby_tests();
    propose_other_bounds();
    propose_tests_of_cells();
    propose_tests_for_emptiness();
  }

 private:
  std::string as_demand() const { return is_disjunction_ ? "(" + own_ + ")" : own_; }

  void also(const std::string& test, double weight) {
    proposals_.replace(site_.span, as_demand() + (syntax_.is_python() ? " and " : " && ") + test, weight);
  }

  void or_else(const std::string& test, double weight) {
    proposals_.replace(site_.span, own_ + (syntax_.is_python() ? " or " : " || ") + test, weight);
  }

  // A guard that skips needs more reasons to skip, and a condition that admits needs more demands.
  void extend(const std::string& test, double weight) {
    const auto& body = syntax_.children_of(site_.statement);
    const bool skips = body.size() == 1 && syntax_.statement(body.front()).kind == Statement::Kind::jump;
    const bool is_guard = is_disjunction_ || skips;
    also(test, is_guard ? weight / 5 : weight);
    or_else(test, is_guard ? weight : weight / 5);
  }

  void propose_nearby_tests() {
    constexpr int most_borrowed = 8;
    std::vector<const Site*> others;
    for (const Site& other : proposals_.sites) {
      if (other.kind == Site::Kind::condition && syntax_.statement(other.statement).word != "for" &&
          !syntax_.is_within(site_.statement, other.statement))
        others.push_back(&other);
    }
    std::ranges::stable_sort(others, {},
                             [&](const Site* one) { return std::abs(one->statement - site_.statement); });
    int borrowed = 0;
    for (const Site* other : others) {
      for (const Span test : syntax_.split(other->span, connectives)) {
        const std::string text = proposals_.text(test);
        if (contains(own_, text) || !proposals_.can_be_read_at(test, site_.statement)) continue;
        if (++borrowed > most_borrowed) return;
        const double weight = 0.12 - 0.01 * borrowed;
        also(text, weight);
        also((syntax_.is_python() ? "not (" : "!(") + text + ")", 0.6 * weight);
        or_else(text, 0.6 * weight);
      }
    }
  }

  // Three of a cell's four bounds are tested.
  void propose_other_bounds() {
    std::vector<Span> bounds = syntax_.split(site_.span, connectives);
    std::erase_if(bounds, [&](Span test) {
      return test.size() < 3 || !syntax_.is_word(test.first) || !syntax_.is(test.first + 1, "< <= > >=");
    });
    if (bounds.size() != 3) return;
    for (const Span named : bounds) {
      for (const Span bound : bounds) {
        const std::string start =
            std::string(syntax_[named.first]) + " " + std::string(syntax_[bound.first + 1]) + " ";
        const auto is_tested = [&](Span test) {
          return syntax_[test.first] == syntax_[named.first] &&
                 syntax_[test.first + 1] == syntax_[bound.first + 1];
        };
        if (std::ranges::any_of(bounds, is_tested)) continue;
        const Span limit{bound.first + 2, bound.end};
        extend(start + proposals_.text(limit), 1);
        const Variable* size = syntax_.variable_named(syntax_[limit.first], site_.statement);
        if (size == nullptr) continue;
        for (const Variable& other : syntax_.variables()) {
          if (&other != size && std::abs(other.statement - size->statement) <= 1 &&
              types_.depth_of(other) == 0)
            extend(start + applied(syntax_, limit, exchange_of(syntax_, limit, *size, other)), 0.7);
        }
      }
    }
  }

  // The subscripts, such as `[r][c]`, that the condition or the statement that it guards uses, by their
  // count.
  std::set<std::pair<int, std::string>> cells_at_hand() const {
    std::vector<Operand> operands = types_.operands_in(site_.span, site_.statement);
    const auto& body = syntax_.children_of(site_.statement);
    if (!body.empty()) {
      const bool skips = syntax_.statement(body.front()).kind == Statement::Kind::jump;
      const int guarded =
          skips ? syntax_.statement_at(syntax_.statement(site_.statement).span.end) : body.front();
      if (guarded != no_statement)
        std::ranges::copy(types_.operands_in(syntax_.own_tokens(guarded), guarded),
                          std::back_inserter(operands));
    }
    std::set<std::pair<int, std::string>> cells;
    for (const Operand& operand : operands) {
      const Span subscripts{operand.span.first + 1, operand.span.end};
      if (is_plain_element(syntax_, operand) && cells.size() < 2 &&
          proposals_.can_be_read_at(subscripts, site_.statement))
        cells.emplace(types_.depth_of(*operand.variable), proposals_.text(subscripts));
    }
    return cells;
  }

  // A wall or a mark that is overlooked: each value that the program gives to such a cell, or looks for
  // there.
  void propose_tests_of_cells() {
    constexpr std::size_t most_tests = 8;
    std::set<std::string> tests;
    const auto cells = cells_at_hand();
    for (const Site& other : proposals_.sites) {
      if (cells.empty() || tests.size() >= most_tests) break;
      for (const Operand& operand : types_.operands_in(other.span, other.statement)) {
        const std::size_t sign = operand.span.end;
        const std::size_t value = sign + (syntax_[sign + 1] == "-" ? 2 : 1);
        const bool is_constant = syntax_.is_number(value) || syntax_.is_string(value) ||
                                 syntax_.is(value, "true false True False");
        if (!is_plain_element(syntax_, operand) || !syntax_.is(sign, "= == !=") || !is_constant ||
            !types_.can_read(*operand.variable, site_.statement, site_.span.first))
          continue;
        for (const auto& [depth, subscripts] : cells) {
          const std::string cell = std::string(operand.variable->name) + subscripts;
          const std::string constant = proposals_.text({sign + 1, value + 1});
          if (depth != types_.depth_of(*operand.variable) || !tests.insert(cell + constant).second) continue;
          const double weight = contains(own_, cell) ? 0.04 : 0.12;
          for (const char* comparison : {" == ", " != "})
            extend(std::string(cell).append(comparison).append(constant), weight);
        }
      }
    }
  }

  // `stack.top()` and `stack[-1]` need something on the stack.
  void propose_tests_for_emptiness() {
    for (const Operand& operand : types_.operands_in(site_.span, site_.statement)) {
      const std::size_t at = operand.span.first;
      const bool peeks =
          syntax_.is_python()
              ? syntax_.text({at + 1, at + 5}) == "[-1]" || syntax_.text({at + 1, at + 4}) == "[0]"
              : syntax_[at + 1] == "." && syntax_.is(at + 2, "top front back peek peekFirst peekLast");
      if (operand.variable == nullptr || !peeks) continue;
      const std::string name(syntax_[at]);
      const std::string is_empty =
          syntax_.is_python() ? "not " + name : name + (syntax_.is_java() ? ".isEmpty()" : ".empty()");
      if (contains(own_, is_empty)) continue;
      const double weight = proposals_.hints.failing_statement == site_.statement ? 2 : 0.2;
      proposals_.replace(
          site_.span,
          syntax_.is_python() ? name + " and " + as_demand() : "!" + is_empty + " && " + as_demand(), weight);
      proposals_.replace(site_.span, is_empty + (syntax_.is_python() ? " or " : " || ") + own_, weight);
    }
  }

  Proposals& proposals_;
  const Syntax& syntax_;
  const Types& types_;
  const Site& site_;
  const std::string own_;
  const bool is_disjunction_;
};

}  // namespace

void propose_missing_tests(Proposals& proposals, const Site& site) {
  if (site.kind == Site::Kind::condition && proposals.syntax.statement(site.statement).word != "for")
    TestProposer(proposals, site).propose();
}

}  // namespace banrye::locate
