#include "store/history.hpp"

#include <algorithm>

namespace banrye::store {
namespace {

// `where` is about the table of submissions, and has one parameter.
std::vector<Submission> submissions_where(Database& database, const std::string& where,
                                          const SqlValue& value) {
  std::vector<Submission> found;
  for (const Row& row : database.run(
           "SELECT s.id, time, problem, folder, file, language, cases, verdict, m.id, title_en, title_ko, "
           "strftime('%Y-%m-%d %H:%M', time, 'localtime') "
           "FROM submissions s LEFT JOIN mistakes m ON m.submission = s.id WHERE " +
               where + " ORDER BY s.id DESC, m.rowid",
           {value})) {
    if (found.empty() || found.back().id != row.integer(0)) {
      found.push_back({row.integer(0), row.text(1), row.text(11), row.text(2), row.text(3), row.text(4),
                       row.text(5), row.integer(6) != 0, row.text(7)});
    }
    if (!row.text(8).empty()) found.back().mistakes.push_back({row.text(8), row.text(9), row.text(10)});
  }
  return found;
}

}  // namespace

std::int64_t add_submission(Database& database, const Submission& submission) {
  database.run(
      "INSERT INTO submissions (problem, folder, file, language, cases, source) VALUES (?, ?, ?, ?, ?, ?)",
      {submission.problem, submission.folder, submission.file, submission.language,
       std::int64_t{submission.cases}, submission.source});
  return database.last_row_id();
}

void record_result(Database& database, const Submission& submission) {
  database.transaction([&] {
    database.run("UPDATE submissions SET language = ?, cases = ?, verdict = ?, report = ? WHERE id = ?",
                 {submission.language, std::int64_t{submission.cases}, submission.verdict, submission.report,
                  submission.id});
    for (const MistakeName& mistake : submission.mistakes) {
      database.run("INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?)",
                   {submission.id, mistake.id, mistake.title_en, mistake.title_ko});
    }
  });
}

std::vector<Submission> submissions(Database& database, std::string_view problem) {
  return submissions_where(database, "? IN ('', problem)", problem);
}

std::optional<Submission> submission_numbered(Database& database, std::int64_t id) {
  auto found = submissions_where(database, "s.id = ?", id);
  const auto texts = database.run("SELECT source, report FROM submissions WHERE id = ?", {id});
  if (found.empty() || texts.empty()) return std::nullopt;
  found.front().source = texts.front().text(0);
  found.front().report = texts.front().text(1);
  return std::move(found.front());
}

std::set<std::string> solved_problems(Database& database) {
  std::set<std::string> solved;
  for (const Row& row :
       database.run("SELECT DISTINCT problem FROM submissions WHERE folder = '' AND verdict = 'AC'"))
    solved.insert(row.text(0));
  return solved;
}

// Two problems may use one id for different things, so the title is part of a mistake's identity.
std::vector<RepeatedMistake> repeated_mistakes(Database& database, std::string_view problem) {
  std::vector<RepeatedMistake> found;
  for (const Row& row :
       database.run("SELECT m.id, title_en, title_ko, problem, count(DISTINCT source) FROM mistakes m "
                    "JOIN submissions s ON s.id = m.submission WHERE ? IN ('', problem) GROUP BY 1, 2, 4 "
                    "ORDER BY 1, 2, 4",
                    {problem})) {
    if (found.empty() || found.back().name.id != row.text(0) || found.back().name.title_en != row.text(1))
      found.push_back({{row.text(0), row.text(1), row.text(2)}});
    found.back().problems.push_back(row.text(3));
    found.back().times += static_cast<int>(row.integer(4));
  }
  std::erase_if(found, [](const RepeatedMistake& mistake) { return mistake.times < 2; });
  std::ranges::stable_sort(found, std::greater(), &RepeatedMistake::times);
  return found;
}

}  // namespace banrye::store
