// The mock exam. Answers are only stored while it runs, and judged when it is over.
#include <algorithm>
#include <chrono>
#include <random>

#include "core/catalogue.hpp"
#include "core/error.hpp"
#include "core/strings.hpp"
#include "registry.hpp"
#include "store/history.hpp"
#include "web/calls/calls.hpp"
#include "web/messages.hpp"

namespace banrye::web {
namespace {

std::int64_t seconds_now() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::seconds(1);
}

std::optional<store::Exam> running_exam(store::Database& database) {
  for (store::Exam& exam : store::exams(database)) {
    if (exam.is_running(seconds_now())) return std::move(exam);
  }
  return std::nullopt;
}

bool is_set_in(const store::Exam& exam, std::string_view key) {
  return std::ranges::any_of(exam.problems,
                             [key](const store::ExamProblem& one) { return one.problem == key; });
}

// At random: unsolved ones if there are enough, and of those the ones as hard as today's test. The easier
// first.
std::vector<std::string_view> draw_two_problems(const std::set<std::string>& solved) {
  std::vector<const Info*> drawn;
  for (const auto& entry : problems::all()) {
    if (is_in_a_samsung_set(entry.info)) drawn.push_back(&entry.info);
  }
  std::shuffle(drawn.begin(), drawn.end(), std::random_device());
  std::ranges::stable_sort(drawn, {}, [&](const Info* info) {
    return std::pair(solved.contains(std::string(info->id)), tier_rank(info->tier) < tier_rank("Gold V"));
  });
  if (tier_rank(drawn.at(1)->tier) < tier_rank(drawn.at(0)->tier)) std::swap(drawn[0], drawn[1]);
  return {drawn[0]->id, drawn[1]->id};
}

JsonValue exam_json(const store::Exam& exam) {
  const auto problem_json = [](const store::ExamProblem& one) {
    return JsonValue{{"key", one.problem},
                     {"answered", one.answered},
                     {"submission", one.submission},
                     {"verdict", one.verdict}};
  };
  const std::int64_t now = seconds_now();
  return {{"id", exam.id},
          {"started", exam.started},
          {"ends", exam.ends},
          {"running", exam.is_running(now)},
          {"seconds_left", exam.is_running(now) ? exam.ends - now : 0},
          {"problems", list_of(exam.problems, problem_json)}};
}

JsonValue judge_answers(std::int64_t id, Job& job) {
  store::Database database;
  for (const store::Exam& exam : store::exams(database)) {
    for (const store::ExamProblem& one : exam.problems) {
      if (exam.id != id || one.answer == 0 || one.submission != 0) continue;
      const Problem* problem = problems::find(one.problem);
      if (problem == nullptr) throw UsageError("unknown-problem", messages::no_such_problem(one.problem));
      const store::ExamAnswer answer = store::answer_numbered(database, one.answer);
      const JsonValue result = examined({typed_source(answer.source, answer.language, true),
                                         std::make_shared<grade::ProblemTask>(*problem, true)},
                                        job);
      if (result["submission"].is_null()) throw Failure("history", messages::not_recorded);
      store::set_submission_of_answer(database, one.answer, result["submission"]);
    }
  }
  return JsonValue::object();
}

}  // namespace

bool is_being_examined(store::Database& database, const ListedProblem& listed) {
  const auto exam = running_exam(database);
  return exam && is_set_in(*exam, listed.key);
}

void refuse_during_exam(store::Database& database, const ListedProblem& listed) {
  if (is_being_examined(database, listed)) throw UsageError("in-exam", messages::in_exam);
}

JsonValue list_exams(Call& call) { return {{"exams", list_of(store::exams(call.database()), exam_json)}}; }

JsonValue start_exam(Call& call) {
  constexpr std::int64_t most_minutes = 24 * 60;
  const std::int64_t minutes = call.number("minutes");
  if (minutes < 1 || minutes > most_minutes) throw UsageError("minutes", messages::bad_minutes(most_minutes));
  store::Database& database = call.database();
  database.transaction([&] {
    if (running_exam(database)) throw UsageError("in-exam", messages::exam_is_running);
    const std::int64_t now = seconds_now();
    store::add_exam(database, draw_two_problems(store::solved_problems(database)), now, now + 60 * minutes);
  });
  return list_exams(call);
}

JsonValue hand_in(Call& call) {
  const ListedProblem listed = call.listed();
  const judge::SourceFile source = call.source();
  store::Database& database = call.database();
  database.transaction([&] {
    const auto exam = running_exam(database);
    if (!exam || exam->id != call.number("exam") || !is_set_in(*exam, listed.key))
      throw UsageError("exam-over", messages::exam_is_over);
    store::add_answer(database, exam->id, listed.key, {std::string(source.language->id), source.text},
                      seconds_now());
  });
  return list_exams(call);
}

// Ends it if it is still running, and judges the answers that have no verdict yet.
JsonValue finish_exam(Call& call) {
  const std::int64_t id = call.number("exam");
  store::close_exam(call.database(), id, seconds_now());
  return {{"job", call.room.jobs.start("exam " + std::to_string(id), "",
                                       [id](Job& job) { return judge_answers(id, job); })}};
}

}  // namespace banrye::web
