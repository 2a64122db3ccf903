#include "locate/symptoms.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "grade/sanitize.hpp"
#include "locate/messages.hpp"
#include "locate/probes/activity.hpp"
#include "locate/probes/copy.hpp"

namespace banrye::locate {
namespace {

using StatementKind = Statement::Kind;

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
  if (fits_a_place(loop) || !syntax.is_unconditional_loop(index)) return symptom;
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

// It runs over a range or a collection, so it does end.
bool is_bounded(const Syntax& syntax, const Statement& loop) {
  return loop.word == "for" && syntax.find(loop.head, ";") == loop.head.end;
}

}  // namespace

bool fits_a_place(const Statement& one) { return one.last_line - one.first_line < most_lines_in_a_place; }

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

}  // namespace banrye::locate
