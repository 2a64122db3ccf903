#include "locate/coverage.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "locate/edits/operands.hpp"
#include "locate/messages.hpp"

namespace banrye::locate {
namespace {

// Of all the suspicion. On real programs, places with half of it missed the fault one time in four.
constexpr double least_share = 0.7;

constexpr std::string_view words_of_set_up = "sync_with_stdio tie import __name__ setrecursionlimit global";

// It reads the input or prints the answer, where few faults are that no small edit repairs.
bool is_plumbing(const Syntax& syntax, int index) {
  const Statement& one = syntax.statement(index);
  const auto is_loop = [&](int other) {
    return other != no_statement && syntax.statement(other).kind == Statement::Kind::loop;
  };
  const auto is_own_plumbing = [&](int other) {
    const Span own = syntax.own_tokens(other);
    return reads_input(syntax, own) || prints(syntax, own) || syntax.mentions(own, words_of_set_up);
  };
  if (is_own_plumbing(index) || syntax.text(one.span) == "return 0;") return true;
  if (is_loop(index)) {
    return std::ranges::any_of(one.children, [&](int child) {
      return is_loop(child) ? is_plumbing(syntax, child) : is_own_plumbing(child);
    });
  }
  const auto& siblings = syntax.children_of(one.parent);
  return is_loop(one.parent) &&
         std::ranges::any_of(siblings,
                             [&](int sibling) { return reads_input(syntax, syntax.own_tokens(sibling)); }) &&
         std::ranges::none_of(siblings, [&](int sibling) { return syntax.statement(sibling).has_body(); });
}

// How much there is to get wrong in it.
double substance_of(const Syntax& syntax, int index) {
  constexpr std::size_t most_tokens = 25;
  const Statement::Kind kind = syntax.statement(index).kind;
  if (!syntax.is_executable(index) || kind == Statement::Kind::otherwise) return 0;
  return std::sqrt(std::min(syntax.own_tokens(index).size(), most_tokens)) *
         (is_plumbing(syntax, index) ? 0.15 : 1) * (kind == Statement::Kind::declaration ? 0.4 : 1);
}

// Statements that follow each other in the source.
struct Stretch {
  int first = 0;
  int last = 0;
  double suspicion = 0;
};

Stretch most_suspect_stretch(const Syntax& syntax, const std::vector<double>& suspicion) {
  Stretch best;
  for (int first = 0; first < std::ssize(suspicion); ++first) {
    Stretch stretch{first, first};
    const int end = syntax.statement(first).first_line + most_lines_in_a_place;
    for (int index = first; index < std::ssize(suspicion) && syntax.statement(index).first_line < end;
         ++index) {
      if (suspicion[index] > 0) stretch = {first, index, stretch.suspicion + suspicion[index]};
    }
    if (suspicion[first] > 0 && stretch.suspicion > best.suspicion) best = stretch;
  }
  return best;
}

Text reason_for(const Syntax& syntax, const Spectrum& spectrum, Stretch stretch) {
  const int failing = static_cast<int>(spectrum.failing.size());
  const int passing = static_cast<int>(spectrum.passing.size());
  int telling = no_statement;
  int fewest = passing / 2;
  for (int index = stretch.first; index <= stretch.last; ++index) {
    const int passed = count_reaching(spectrum.passing, index);
    if (count_reaching(spectrum.failing, index) == failing && passed < fewest) {
      telling = index;
      fewest = passed;
    }
  }
  return telling == no_statement
             ? messages::most_of_the_work(failing)
             : messages::runs_when_failing(syntax.statement(telling).first_line, failing, fewest, passing);
}

}  // namespace

std::optional<Place> find_likely_lines(const Syntax& syntax, const Spectrum& spectrum,
                                       const std::map<int, double>& repairable,
                                       const std::vector<int>& wrong_step) {
  // A program that is hardly ever right may be one for another problem, or may misread all its input.
  if (spectrum.failing.size() < 2 || spectrum.passing.size() < 3) return std::nullopt;
  std::vector<double> suspicion = suspicion_of(syntax, spectrum);
  for (int index = 0; index < std::ssize(suspicion); ++index) {
    const auto repairs = repairable.find(index);
    const bool is_cleared =
        !wrong_step.empty() && std::ranges::count(wrong_step, syntax.statement(index).first_line) == 0;
    suspicion[index] *= substance_of(syntax, index) *
                        (repairs == repairable.end() ? 1 : 1 + 10 * repairs->second) * (is_cleared ? 0.2 : 1);
  }
  Stretch stretch = most_suspect_stretch(syntax, suspicion);
  if (stretch.suspicion < least_share * std::accumulate(suspicion.begin(), suspicion.end(), 0.0))
    return std::nullopt;
  const auto is_idle = [&](int index) {
    return suspicion[index] == 0 || (is_plumbing(syntax, index) && 10 * suspicion[index] < stretch.suspicion);
  };
  while (stretch.first < stretch.last && is_idle(stretch.first)) ++stretch.first;
  while (stretch.first < stretch.last && is_idle(stretch.last)) --stretch.last;
  if (is_plumbing(syntax, stretch.first) && is_plumbing(syntax, stretch.last) &&
      stretch.last - stretch.first < 2)
    return std::nullopt;
  const int first = syntax.statement(stretch.first).first_line;
  int last = first;
  for (int index = stretch.first; index <= stretch.last; ++index) {
    const Statement& one = syntax.statement(index);
    last = std::max(last, one.last_line - first < most_lines_in_a_place ? one.last_line : one.first_line);
  }
  return Place{first, last, "coverage",
               joined({reason_for(syntax, spectrum, stretch), messages::only_likely}, " ")};
}

}  // namespace banrye::locate
