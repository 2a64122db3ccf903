#include "locate/symptoms.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "core/strings.hpp"
#include "grade/sanitize.hpp"
#include "locate/edits/sites.hpp"
#include "locate/messages.hpp"
#include "locate/probes/activity.hpp"
#include "locate/probes/copy.hpp"

namespace banrye::locate {
namespace {

using StatementKind = Statement::Kind;

bool fits_a_place(const Statement& one) { return one.last_line - one.first_line < most_lines_in_a_place; }

// The largest statement around this one that a place can hold.
int widest_around(const Syntax& syntax, int index) {
  for (int outer = syntax.statement(index).parent; outer != no_statement;
       outer = syntax.statement(outer).parent) {
    if (syntax.statement(outer).kind == StatementKind::type || !fits_a_place(syntax.statement(outer))) break;
    index = outer;
  }
  return index;
}

Place first_lines_of(const Statement& one, std::string_view how, Text why) {
  return {one.first_line, std::min(one.last_line, one.first_line + most_lines_in_a_place - 1), how,
          std::move(why)};
}

// What led to a crash is mostly just above it: in the loop or the function around it, or a few lines up.
Symptom crash_at(const Syntax& syntax, int line, Text why) {
  constexpr int lines_above = 6;
  constexpr int lines_below = 4;
  const int index = syntax.statement_on(line);
  if (index == no_statement) return {{line, line, "crash", std::move(why)}};
  const Statement& around = syntax.statement(widest_around(syntax, index));
  if (!fits_a_place(around)) return {{line, line, "crash", std::move(why)}, index};
  if (const int loop = syntax.enclosing(index, StatementKind::loop);
      loop != no_statement && !fits_a_place(syntax.statement(loop))) {
    const int function = syntax.enclosing(index, StatementKind::function);
    const Statement& whole = syntax.statement(function == no_statement ? loop : function);
    const int last = std::min(whole.last_line, std::max(around.last_line, line + lines_below));
    return {{std::max(whole.first_line, last - most_lines_in_a_place + 1), last, "crash", std::move(why)},
            index};
  }
  int first = around.first_line;
  for (const int sibling : syntax.children_of(around.parent)) {
    const Statement& one = syntax.statement(sibling);
    if (!around.has_body() && !one.has_body() && syntax.is_executable(sibling) &&
        one.first_line >= line - lines_above && around.last_line - one.first_line < most_lines_in_a_place)
      first = std::min(first, one.first_line);
  }
  return {{first, around.last_line, "crash", std::move(why)}, index};
}

// Of a long `while (true)`, the part that should end it says more than its first lines.
Symptom stuck_in(const Syntax& syntax, int index, Text why) {
  const Statement& loop = syntax.statement(index);
  Symptom symptom{first_lines_of(loop, "loop", std::move(why)), index};
  if (fits_a_place(loop) || !is_unconditional_loop(syntax, index)) return symptom;
  for (int inner = index + 1; inner < syntax.past(index); ++inner) {
    const Statement& one = syntax.statement(inner);
    if (one.word != "return" &&
        (one.word != "break" || syntax.enclosing(inner, StatementKind::loop) != index))
      continue;
    const int first =
        std::min(syntax.statement(one.parent).first_line, loop.last_line - most_lines_in_a_place + 1);
    if (one.last_line - first < most_lines_in_a_place && one.last_line > symptom.place.last_line)
      symptom.place = {first, first + most_lines_in_a_place - 1, "loop",
                       joined({symptom.place.why, messages::way_out(one.first_line)}, " ")};
    break;
  }
  return symptom;
}

std::vector<int> functions_named(const Syntax& syntax, std::string_view names) {
  std::vector<int> found;
  for (int index = 0; index < std::ssize(syntax.statements()); ++index) {
    const Statement& one = syntax.statement(index);
    if (one.kind == StatementKind::function && is_among(one.word, names)) found.push_back(index);
  }
  return found;
}

// The statement in which a function first calls another; none if it does not.
int call_in(const Syntax& syntax, int caller, int callee) {
  const Span body = syntax.statement(caller).body;
  for (std::size_t at = body.first; at < body.end; ++at) {
    const bool is_other_object = syntax[at - 1] == "." && !syntax.is(at - 2, "this self");
    if (syntax[at] == syntax.statement(callee).word && syntax[at + 1] == "(" && !is_other_object)
      return syntax.statement_at(at);
  }
  return no_statement;
}

// The function with all that it calls, directly or not.
std::set<int> reachable_from(const Syntax& syntax, int function) {
  std::set<int> reached{function};
  for (std::vector<int> pending{function}; !pending.empty();) {
    const int caller = pending.back();
    pending.pop_back();
    for (int callee = 0; callee < std::ssize(syntax.statements()); ++callee) {
      if (syntax.statement(callee).kind == StatementKind::function && !reached.contains(callee) &&
          call_in(syntax, caller, callee) != no_statement) {
        reached.insert(callee);
        pending.push_back(callee);
      }
    }
  }
  return reached;
}

class TimeShares {
 public:
  TimeShares(const Syntax& syntax, std::vector<double> shares)
      : syntax_(syntax), shares_(std::move(shares)) {}

  int hottest() const {
    return static_cast<int>(std::max_element(shares_.begin(), shares_.end()) - shares_.begin());
  }

  // A search is slow for the number of its calls, wherever each of them spends its time.
  std::optional<Symptom> in_recursion() const {
    std::optional<Symptom> found;
    double most = least_share;
    for (int function = 0; function < std::ssize(shares_); ++function) {
      const Statement& one = syntax_.statement(function);
      const int call =
          one.kind == StatementKind::function ? call_in(syntax_, function, function) : no_statement;
      if (call == no_statement) continue;
      const std::set<int> reached = reachable_from(syntax_, function);
      const double share = sum_where([&](int index) {
        return reached.contains(index) || reached.contains(syntax_.enclosing(index, StatementKind::function));
      });
      if (share <= most) continue;
      most = share;
      const int call_line = syntax_.statement(call).last_line;
      const int last =
          std::min(one.last_line, std::max(call_line + 3, one.first_line + most_lines_in_a_place - 1));
      found = {{std::max(one.first_line, last - most_lines_in_a_place + 1), last, "hot",
                messages::hot_recursion(percent(share), one.word)},
               hottest()};
    }
    return found;
  }

  std::optional<Symptom> in_lines() const {
    const auto share_of = [&](int first, int last) {
      return sum_where([&](int index) {
        return first <= syntax_.statement(index).first_line && syntax_.statement(index).first_line <= last;
      });
    };
    const Statement& around = syntax_.statement(widest_around(syntax_, hottest()));
    Place best = first_lines_of(around, "hot", {});
    double most = share_of(best.first_line, best.last_line);
    // The time is spread over a long loop.
    for (int outer = hottest(); most < ample_share && outer != no_statement;
         outer = syntax_.statement(outer).parent) {
      for (const int child : syntax_.children_of(syntax_.statement(outer).parent)) {
        const int first = syntax_.statement(child).first_line;
        const int parent = syntax_.statement(child).parent;
        const int end =
            parent == no_statement ? syntax_.line(syntax_.size() - 1) : syntax_.statement(parent).last_line;
        const int last = std::min(first + most_lines_in_a_place - 1, end);
        if (const double share = share_of(first, last); share > most + 0.1) {
          most = share;
          best = {first, last, "hot"};
        }
      }
    }
    if (most <= least_share) return std::nullopt;
    best.why = messages::hot(percent(most));
    return Symptom{best, hottest()};
  }

 private:
  static constexpr double least_share = 0.5;
  static constexpr double ample_share = 0.8;

  // A few hundred samples say no more than this.
  static long percent(double share) { return 10 * std::lround(share * 10); }

  template <class Test>
  double sum_where(const Test& test) const {
    double sum = 0;
    for (int index = 0; index < std::ssize(shares_); ++index)
      sum += shares_[index] > 0 && test(index) ? shares_[index] : 0;
    return sum;
  }

  const Syntax& syntax_;
  std::vector<double> shares_;
};

// It runs over a range or a collection, so it does end.
bool is_bounded(const Syntax& syntax, const Statement& loop) {
  return loop.word == "for" && syntax.find(loop.head, ";") == loop.head.end;
}

}  // namespace

std::optional<judge::Crash> crash_with_line(const diagnose::Diagnosis& diagnosis) {
  for (const auto* crash : {&diagnosis.counterexample.trial.run.crash, &diagnosis.undefined_behaviour}) {
    if (*crash && (*crash)->line > 0) return *crash;
  }
  return std::nullopt;
}

std::optional<Symptom> find_crash(const Syntax& syntax, const diagnose::Diagnosis& diagnosis) {
  const grade::Trial& trial = diagnosis.counterexample.trial;
  const auto crash = crash_with_line(diagnosis);
  if (!crash || trial.verdict != judge::Verdict::runtime_error) return std::nullopt;
  if (!contains(trial.run.errors, "Comparison method violates its general contract"))
    return crash_at(syntax, crash->line, messages::crashed(crash->line, crash->what));
  const auto comparators = functions_named(syntax, "compare compareTo");
  if (comparators.size() != 1) return std::nullopt;
  return Symptom{first_lines_of(syntax.statement(comparators.front()), "crash",
                                messages::inconsistent_order(crash->line))};
}

std::optional<Symptom> find_proved_loop(const Syntax& syntax, const diagnose::Diagnosis& diagnosis) {
  const auto& crash = diagnosis.counterexample.trial.run.crash;
  if (!crash || crash->kind != judge::endless_loop_kind || crash->line == 0) return std::nullopt;
  int loop = syntax.statement_on(crash->line);
  if (loop != no_statement && syntax.statement(loop).kind != StatementKind::loop)
    loop = syntax.enclosing(loop, StatementKind::loop);
  if (loop == no_statement) return std::nullopt;
  return stuck_in(syntax, loop, messages::endless(syntax.statement(loop).first_line));
}

std::optional<Symptom> find_misbehaviour(const grade::Judgement& judgement, const Syntax& syntax,
                                         const diagnose::Diagnosis& diagnosis) {
  constexpr std::size_t most_tests = 12;
  const auto& found = diagnosis.undefined_behaviour;
  if (!found || found->line == 0) return std::nullopt;
  const auto& passed = judgement.suite.light_tests;
  const std::vector<grade::Test> tests(passed.end() - static_cast<long>(std::min(passed.size(), most_tests)),
                                       passed.end());
  const auto harmless = grade::find_undefined_behaviour(judgement.source, *judgement.task, tests);
  if (harmless && harmless->crash.line == found->line) return std::nullopt;
  return crash_at(syntax, found->line, messages::misbehaved(found->line, found->what));
}

std::optional<Symptom> find_stuck_loop(const grade::Judgement& judgement, const Syntax& syntax,
                                       const grade::Test& test) {
  constexpr std::int64_t fewest_rounds = 4096;
  const judge::Build build = build_copy(judgement.source, counting_copy(syntax));
  if (!build.program) return std::nullopt;
  judge::RunOptions options = counting_options();
  options.stop_after_seconds = 1;
  const judge::RunResult run = build.program->run(test.input, judgement.task->limits(), options);
  if (!run.failure || run.failure == judge::Verdict::runtime_error) return std::nullopt;
  const Counts counts = read_counts(syntax, run.errors);
  for (int index = 0; index < std::ssize(syntax.statements()); ++index) {
    const Statement& one = syntax.statement(index);
    // Its body keeps running, though the loop is not started again.
    if (one.kind == StatementKind::loop && !is_bounded(syntax, one) &&
        counts.is_recent(counts.entered[index]) && !counts.is_recent(counts.reached[index]) &&
        counts.entered[index].count >= fewest_rounds * counts.reached[index].count) {
      const std::int64_t rounds = counts.entered[index].count;
      return stuck_in(syntax, index, messages::still_looping(one.first_line, with_commas(rounds)));
    }
  }
  return std::nullopt;
}

std::optional<Symptom> find_hot_lines(const grade::Judgement& judgement, const Syntax& syntax,
                                      const grade::Test& test) {
  const judge::Build build = build_copy(judgement.source, sampling_copy(syntax), CopyUse::timing);
  if (!build.program) return std::nullopt;
  // Long enough that reading the input is not all that is seen.
  judge::RunOptions options = sampling_options();
  options.stop_after_seconds =
      std::clamp(judgement.tester->seconds_allowed(), 1.0, test.input.size() > 100'000 ? 4.0 : 1.0);
  const judge::RunResult run = build.program->run(test.input, judgement.task->limits(), options);
  if (run.failure == judge::Verdict::runtime_error) return std::nullopt;
  const TimeShares shares(syntax, read_time_shares(syntax, run.errors));
  auto found = shares.in_recursion();
  return found ? found : shares.in_lines();
}

}  // namespace banrye::locate
