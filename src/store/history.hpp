// One's own submissions, and what follows from them: solved problems and repeated mistakes.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "store/database.hpp"

namespace banrye::store {

struct MistakeName {
  std::string id;
  std::string title_en;
  std::string title_ko;

  const std::string& title_in(Locale locale) const { return locale == Locale::ko ? title_ko : title_en; }
};

struct Submission {
  std::int64_t id = 0;
  // In UTC, as "2026-12-30T02:00:00Z".
  std::string time;
  // In this machine's time zone, as "2026-12-30 11:00".
  std::string local_time;
  std::string problem;
  // The problem's folder; empty for one that is built in.
  std::string folder;
  std::string file;
  std::string language;
  bool cases = false;
  // Empty where the judging did not get as far.
  std::string verdict;
  std::vector<MistakeName> mistakes;
  // These two are left empty in a list. The report is JSON, in both languages.
  std::string source;
  std::string report;

  // Two folders may have one name, and their paths tell them apart.
  const std::string& key() const { return folder.empty() ? problem : folder; }
};

struct RepeatedMistake {
  MistakeName name;
  // How many different sources had it, and for which problems.
  int times = 0;
  std::vector<std::string> problems;
};

// Keeps the source before it is judged, so that nothing is lost whatever comes. Returns its id.
std::int64_t add_submission(Database& database, const Submission& submission);
// Sets the language, form, verdict, mistakes and report of the one with this id.
void record_result(Database& database, const Submission& submission);

// The newest first. An empty `problem` means all.
std::vector<Submission> submissions(Database& database, std::string_view problem = {});
std::optional<Submission> submission_numbered(Database& database, std::int64_t id);

// The built-in problems that have an accepted submission.
std::set<std::string> solved_problems(Database& database);
// Those in two different sources or more, the most frequent first.
std::vector<RepeatedMistake> repeated_mistakes(Database& database, std::string_view problem = {});

}  // namespace banrye::store
