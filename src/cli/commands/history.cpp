// `history`: one's own submissions, solved problems and repeated mistakes.
#include "store/history.hpp"

#include <limits>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/problems.hpp"
#include "core/unicode.hpp"
#include "registry.hpp"
#include "replay/json_parts.hpp"

namespace banrye::cli {
namespace {

using store::Submission;

constexpr Option all_option{
    "all", "", {"list every submission, not only the latest 20", "최근 20개만이 아니라 모든 제출 보기"}};
constexpr Option source_option{"source", "N", {"print the source of submission N", "N번 제출의 소스 출력"}};
constexpr Option history_options[] = {all_option, source_option};

constexpr Message nothing_yet{"No submissions yet. `banrye judge FILE` records one.",
                              "아직 제출 기록이 없습니다. `banrye judge 파일`로 채점하면 기록됩니다."};
constexpr Message no_such_submission{"There is no submission {0}.", "{0}번 제출은 없습니다."};
constexpr Message older_ones{"... and {0} older; --all lists them.",
                             "... 그 전의 {0}개는 --all로 볼 수 있습니다."};
constexpr Message unfinished{"stopped before a verdict", "채점이 끝나기 전에 중단됨"};
constexpr Message solved_count{"Solved: {0} of {1}", "푼 문제: {1}개 중 {0}개"};
constexpr Message repeated_title{"Mistakes that you keep making", "자주 하는 실수"};
constexpr Message so_many_times{"{0} times", "{0}번"};
constexpr Message in_problems{"{0} ({1})", "{0} ({1})"};

struct Past {
  std::vector<Submission> submissions;
  std::set<std::string> solved;
  std::vector<store::RepeatedMistake> repeated;
};

// Looking makes no file.
std::optional<store::Database> existing_database() {
  std::error_code unknown;
  if (!std::filesystem::exists(store::database_path(), unknown) && !unknown) return std::nullopt;
  return store::Database();
}

Past past_of(const std::optional<std::string>& named) {
  auto database = existing_database();
  // A problem's folder goes by its name, which only the history knows.
  const bool as_typed = !named || (database && !store::submissions(*database, *named).empty());
  const std::string id = as_typed ? named.value_or("") : std::string(problem_named(*named).info().id);
  if (!database) return {};
  return {store::submissions(*database, id), store::solved_problems(*database),
          store::repeated_mistakes(*database, id)};
}

JsonValue submission_json(const Submission& submission) {
  return {{"problem", submission.problem},
          {"verdict", or_null(submission.verdict)},
          {"language", submission.language},
          {"time", submission.time},
          {"id", submission.id},
          {"file", submission.file},
          {"folder", or_null(submission.folder)},
          {"cases", submission.cases},
          {"mistakes", list_of(submission.mistakes, &store::MistakeName::id)}};
}

JsonValue past_json(const Past& past, Locale locale) {
  JsonValue object{{"submissions", JsonValue::array()},
                   {"unfinished", JsonValue::array()},
                   {"solved", past.solved},
                   {"repeated_mistakes", JsonValue::array()}};
  for (const Submission& submission : past.submissions)
    object[submission.verdict.empty() ? "unfinished" : "submissions"].push_back(submission_json(submission));
  for (const auto& mistake : past.repeated) {
    object["repeated_mistakes"].push_back({{"id", mistake.name.id},
                                           {"title", mistake.name.title_in(locale)},
                                           {"times", mistake.times},
                                           {"problems", mistake.problems}});
  }
  return object;
}

std::vector<Text> row_of(const Submission& submission, Locale locale) {
  const Problem* problem = submission.folder.empty() ? problems::find(submission.problem) : nullptr;
  std::vector<Text> remarks;
  for (const auto& mistake : submission.mistakes) remarks.emplace_back(mistake.title_in(locale));
  if (submission.verdict.empty()) remarks.emplace_back(unfinished);
  std::vector<Text> row{submission.id, submission.local_time,
                        problem != nullptr ? heading_of(problem->info()) : Text(submission.problem),
                        submission.verdict.empty() ? "-" : submission.verdict,
                        clipped(std::filesystem::path(submission.file).filename().string(), 30)};
  if (!remarks.empty()) row.push_back(joined(remarks, "; "));
  return row;
}

void print_past(const Past& past, std::size_t most, Console& console) {
  if (past.submissions.empty()) return console.paragraph(nothing_yet);
  Rows rows;
  for (std::size_t i = 0; i < std::min(most, past.submissions.size()); ++i)
    rows.push_back(row_of(past.submissions[i], console.locale()));
  console.table(rows);
  if (past.submissions.size() > most) console.say(older_ones(past.submissions.size() - most), Style::faint);
  console.say();
  console.say(solved_count(past.solved.size(), problems::all().size()));
  if (past.repeated.empty()) return;
  console.say();
  console.say(repeated_title, Style::bold);
  rows.clear();
  for (const auto& mistake : past.repeated) {
    rows.push_back({so_many_times(mistake.times),
                    in_problems(mistake.name.title_in(console.locale()),
                                joined({mistake.problems.begin(), mistake.problems.end()}))});
  }
  console.table(rows, 2);
}

void print_submitted_source(std::int64_t id, Console& console) {
  auto database = existing_database();
  const auto submission = database ? store::submission_numbered(*database, id) : std::nullopt;
  if (!submission) refuse_usage(no_such_submission(id));
  if (!console.wants_json()) return console.write_text(submission->source);
  JsonValue object = submission_json(*submission);
  object["source"] = submission->source;
  object["report"] =
      submission->report.empty() ? JsonValue() : parse_json(submission->report).at(code_of(console.locale()));
  console.print(object);
}

Exit history(const Arguments& arguments, Console& console) {
  constexpr std::size_t latest = 20;
  if (const auto id = arguments.integer(source_option, 1, std::numeric_limits<std::int64_t>::max())) {
    print_submitted_source(*id, console);
    return Exit::done;
  }
  const Past past = past_of(arguments.optional_operand(0));
  print_past(past, arguments.has(all_option) ? past.submissions.size() : latest, console);
  console.print(past_json(past, console.locale()));
  return Exit::done;
}

}  // namespace

extern constexpr Subcommand history_command{
    "history",
    "[ID]",
    {"show your submissions, and the mistakes that you keep making", "내 제출 기록과 자주 하는 실수 보기"},
    history_options,
    "history 19237",
    history};

}  // namespace banrye::cli
