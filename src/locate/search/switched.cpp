#include "locate/search/switched.hpp"

#include <algorithm>
#include <cmath>

#include "core/strings.hpp"
#include "grade/parallel.hpp"
#include "locate/edits/switchboard.hpp"
#include "locate/probes/copy.hpp"
#include "locate/search/spectrum.hpp"
#include "run/cancellation.hpp"

namespace banrye::locate {
namespace {

CopyUse use_of(const Syntax& syntax, const Hurdle& failed) {
  constexpr std::int64_t steps_worth_optimising = 450'000;
  return syntax.is_native() && failed.most_steps > steps_worth_optimising ? CopyUse::long_runs
                                                                          : CopyUse::short_runs;
}

std::size_t most_tokens_in_a_batch(const Syntax& syntax, CopyUse use) {
  // A method may have 64 KB of code.
  if (syntax.is_java()) return 18'000;
  return use == CopyUse::long_runs ? 9'000 : 24'000;
}

std::deque<Edits> batches_of(const Switching& switching, const std::vector<Edit>& edits, std::size_t most,
                             CopyUse use) {
  const Syntax& syntax = switching.syntax;
  const std::size_t most_tokens = most_tokens_in_a_batch(syntax, use);
  // Compilers recurse on a chain of choices.
  constexpr int most_in_a_statement = 400;
  struct Load {
    std::size_t tokens = 0;
    std::map<int, int> by_statement;
  };
  std::deque<Edits> batches;
  std::vector<Load> loads;
  for (auto edit = edits.begin(); edit != edits.end() && most > 0; ++edit) {
    const auto cost = switching_cost(syntax, switching.sites, *edit);
    if (!cost || edit->is_indicated) continue;
    const int statement = syntax.statement_at(edit->changes.front().span.first);
    auto load = std::ranges::find_if(loads, [&](Load& one) {
      return one.tokens + *cost <= most_tokens && one.by_statement[statement] < most_in_a_statement;
    });
    if (load == loads.end()) {
      load = loads.emplace(load);
      batches.emplace_back();
    }
    load->tokens += *cost;
    ++load->by_statement[statement];
    batches[load - loads.begin()].push_back(&*edit);
    --most;
  }
  return batches;
}

}  // namespace

std::unique_ptr<SwitchedProgram> SwitchedProgram::build(const Switching& switching, Edits batch,
                                                        const Hurdle& failed) {
  // The edits of one place get neighbouring numbers, which the program tests as a range.
  Edits numbered = batch;
  std::ranges::stable_sort(numbered, {}, [](const Edit* edit) { return edit->changes.back().span.first; });
  const auto program = build_switchable(switching.source, switching.syntax, numbered, switching.stuck_loop,
                                        use_of(switching.syntax, failed));
  if (!program) return nullptr;
  auto built = std::make_unique<SwitchedProgram>(switching, *program);
  for (int i = 0; i < std::ssize(numbered); ++i) built->numbers_.emplace(numbered[i], i + 1);
  std::erase_if(batch, [&](const Edit* edit) { return !built->numbers_.contains(edit); });
  built->edits_ = std::move(batch);
  const grade::Trial unedited = built->run(failed, nullptr);
  if (built->clears(unedited)) return nullptr;
  const auto swept = built->sweep(failed, Edits(2));
  built->can_sweep_ =
      swept.size() == 2 && swept.back().verdict == unedited.verdict && swept.back().answer == unedited.answer;
  return built;
}

bool SwitchedProgram::clears(const grade::Trial& trial) const {
  return passes(trial, switching_.counterexample);
}

grade::Trial SwitchedProgram::run(const Hurdle& hurdle, const Edit* edit) {
  return tester_.probe(hurdle.test, 0.3 + 5 * hurdle.usual_seconds,
                       copy_options(numbers_.at(edit), hurdle.most_steps));
}

// Of the first few, where one ends the whole process or the time is up.
std::vector<grade::Trial> SwitchedProgram::sweep(const Hurdle& hurdle,
                                                 std::span<const Edit* const> edits) const {
  constexpr std::string_view mark = "\n@banrye ";
  std::string numbers = "BANRYE_SWEEP=";
  for (const Edit* edit : edits) numbers += std::to_string(numbers_.at(edit)) + " ";
  judge::RunOptions options = copy_options(0, hurdle.most_steps);
  const double limit = 0.05 + 5 * hurdle.usual_seconds;
  options.environment.push_back("BANRYE_MILLISECONDS=" + std::to_string(std::lround(1000 * limit)));
  options.environment.push_back(numbers + "-1");
  options.stop_after_seconds = 1 + 2 * limit;
  const std::string output =
      tester_.program().probe(hurdle.test.input, switching_.task.limits(), options).output;
  std::vector<grade::Trial> trials;
  for (std::string_view rest = output; trials.size() < edits.size() && contains(rest, mark);) {
    grade::Trial trial{judge::Verdict::runtime_error, {.output = std::string(before(rest, mark))}};
    rest = after(rest, mark);
    if (take_line(rest) == "0") check_output(switching_.task, hurdle.test, trial);
    trials.push_back(std::move(trial));
  }
  return trials;
}

Edits SwitchedProgram::clearing(const Hurdle& hurdle, std::span<const Edit* const> edits) {
  constexpr std::size_t longest_sweep = 100;
  const std::size_t length =
      can_sweep_ ? std::min(longest_sweep, edits.size() / grade::worker_count() + 1) : 1;
  std::vector<char> cleared(edits.size());
  grade::in_parallel((edits.size() + length - 1) / length, [&](std::size_t part) {
    const std::size_t end = std::min(edits.size(), (part + 1) * length);
    for (std::size_t next = part * length; next < end;) {
      auto trials = can_sweep_ ? sweep(hurdle, edits.subspan(next, end - next)) : std::vector<grade::Trial>();
      if (trials.empty()) trials.push_back(run(hurdle, edits[next]));
      for (const grade::Trial& trial : trials) cleared[next++] = static_cast<char>(clears(trial));
    }
    return true;
  });
  Edits found;
  for (std::size_t i = 0; i < edits.size(); ++i) {
    if (cleared[i] != 0) found.push_back(edits[i]);
  }
  return found;
}

SwitchedBuilds::SwitchedBuilds(const Switching& switching, const std::vector<Edit>& edits, std::size_t most,
                               Hurdle failed)
    : switching_(switching),
      failed_(std::move(failed)),
      waiting_(batches_of(switching, edits, most, use_of(switching.syntax, failed_))) {}

std::unique_ptr<SwitchedProgram> SwitchedBuilds::next() {
  start_builds();
  auto program = building_.front().get();
  building_.pop_front();
  start_builds();
  return program;
}

void SwitchedBuilds::start_builds() {
  // Elsewhere, building takes less time than trying.
  const std::size_t at_once = switching_.syntax.is_native() ? grade::worker_count() : 1;
  for (; !waiting_.empty() && building_.size() < at_once; waiting_.pop_front()) {
    building_.push_back(run::in_background([this, batch = std::move(waiting_.front())] {
      const run::StopScope scope(stop_.get_token());
      return SwitchedProgram::build(switching_, batch, failed_);
    }));
  }
}

}  // namespace banrye::locate
