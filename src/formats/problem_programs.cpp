#include "formats/problem_programs.hpp"

#include <algorithm>

#include "formats/messages.hpp"
#include "grade/parallel.hpp"

namespace banrye::formats {
namespace {

using judge::Verdict;

constexpr int icpc_accepts = 42;
constexpr int icpc_rejects = 43;
// Wrong answer, wrong format, extra output, and an early end of the output.
constexpr int testlib_rejects[] = {1, 2, 4, 8};

bool says_yes(const judge::RunResult& result, Convention convention) {
  const auto status = chosen_status(result);
  return status == icpc_accepts || (status == 0 && convention == Convention::testlib);
}

struct BuildJob {
  const ProgramFiles* files;
  const Message* role;
  std::vector<HelperProgram>* destination;
  bool optional;
  std::optional<HelperProgram> built;
  // Why it is not, where the user can mend that.
  Text remedy;
};

void build_all(std::vector<BuildJob>& jobs, const judge::ProblemLimits& limits) {
  grade::in_parallel(jobs.size(), [&](std::size_t index) {
    BuildJob& job = jobs[index];
    try {
      job.built.emplace(*job.files, *job.role, limits);
    } catch (const Failure& failure) {
      if (!job.optional) throw;
      if (failure.code().starts_with("missing-")) job.remedy = failure.text();
    }
    return true;
  });
}

}  // namespace

ProblemPrograms::ProblemPrograms(const OutsideProblem& problem) : problem_(problem) {
  std::vector<BuildJob> jobs;
  const auto add = [&](const std::vector<ProgramFiles>& programs, const Message& role,
                       std::vector<HelperProgram>& destination, bool optional) {
    for (const ProgramFiles& files : programs) jobs.push_back({&files, &role, &destination, optional});
  };
  add(problem.references, messages::reference, references, problem.stored_tests_suffice);
  add(problem.validators, messages::validator, validators, problem.stored_tests_suffice);
  add(problem.generators, messages::generator, generators, false);
  add(problem.single_generators, messages::generator, single_generators, false);
  add(problem.checkers, messages::checker, checkers_, false);
  build_all(jobs, problem.limits);
  for (BuildJob& job : jobs) {
    if (job.built) {
      job.destination->push_back(*std::move(job.built));
    } else {
      notes.push_back(messages::left_out(job.files->main.string()));
      if (!job.remedy.empty()) notes.push_back(job.remedy);
    }
  }
  // Each may check a different guarantee, so some of them are worth no more than none.
  if (validators.size() < problem.validators.size()) validators.clear();
}

std::optional<Text> ProblemPrograms::objection(std::string_view input, const Text& where) const {
  for (const HelperProgram& validator : validators) {
    const judge::RunResult result = validator.run(input);
    if (says_yes(result, problem_.convention)) continue;
    // A failed assertion or an exception is how most small validators say no.
    if (result.failure && (!result.crash || result.crash->is_fault)) validator.fail(result, where);
    return messages::refused(validator.name(), where, last_words(result));
  }
  return std::nullopt;
}

Verdict ProblemPrograms::ask_checker(const grade::Test& test, std::string_view output) const {
  const HelperProgram& checker = checkers_.back();
  const bool icpc = problem_.convention == Convention::icpc;
  judge::RunOptions options{.files = {{"test.in", test.input}, {"test.ans", test.expected}}};
  if (icpc) {
    options.arguments = {"test.in", "test.ans", "./"};
    options.arguments.insert(options.arguments.end(), problem_.checker_flags.begin(),
                             problem_.checker_flags.end());
  } else {
    options.arguments = {"test.in", "test.out", "test.ans"};
    options.files.push_back({"test.out", output});
  }
  const judge::RunResult result = checker.run(output, options);
  if (says_yes(result, problem_.convention)) return Verdict::accepted;
  const auto status = chosen_status(result);
  const bool testlib_says_no = status && std::ranges::count(testlib_rejects, *status) > 0;
  if (status != icpc_rejects && (icpc || !testlib_says_no)) checker.fail(result, test.shape);
  return Verdict::wrong_answer;
}

Verdict ProblemPrograms::check(const grade::Test& test, std::string_view output) const {
  if (!checkers_.empty()) return ask_checker(test, output);
  const Verdict verdict = compare(problem_.comparison, test.expected, output);
  if (!problem_.answers_vary) return verdict;
  if (verdict == Verdict::wrong_answer) throw HelperFailure(messages::cannot_tell(test.shape), "no-checker");
  return Verdict::accepted;
}

void ProblemPrograms::require_acceptable(const grade::Test& test, const HelperProgram& reference) const {
  if (checkers_.empty() || check(test, test.expected) == Verdict::accepted) return;
  throw HelperFailure(messages::crashed(checkers_.back().name(), test.shape,
                                        messages::rejects_reference(reference.name()), ""));
}

}  // namespace banrye::formats
