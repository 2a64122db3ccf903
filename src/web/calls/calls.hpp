// What the page can ask: POST /api/NAME with a JSON object, answered by one. page/types.d.ts has their
// shapes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "examine/examine.hpp"
#include "formats/outside_problem.hpp"
#include "replay/json_parts.hpp"
#include "store/exams.hpp"
#include "web/jobs.hpp"

namespace banrye::web {

// What lasts as long as the server.
struct Room {
  std::optional<Locale> locale;
  Jobs jobs;
};

// A problem as the page names it: by its number if it is built in, or by the path of a folder that was added.
struct ListedProblem {
  std::string key;
  const Problem* built_in = nullptr;
  std::optional<formats::OutsideProblem> outside;

  examine::Request request_for(judge::SourceFile source, bool cases) const;
};

class Call {
 public:
  Call(Room& its_room, JsonValue arguments) : room(its_room), arguments_(std::move(arguments)) {}

  // These throw for an argument that is missing or of another type. A missing flag is false.
  std::string text(const char* name) const { return arguments_.at(name); }
  std::int64_t number(const char* name) const { return arguments_.at(name); }
  bool flag(const char* name) const { return arguments_.value(name, false); }
  bool has(const char* name) const { return arguments_.contains(name) && !arguments_[name].is_null(); }

  // Opened on first use.
  store::Database& database();
  // By the argument `problem`. Throws UsageError for one that is not listed.
  ListedProblem listed();
  // Where drafts and a linked file are kept: the problem, within the argument `exam` if there is one.
  std::string desk();
  // The desk's linked file if the flag `linked` is set, and otherwise the arguments `source` and `language`.
  judge::SourceFile source();

  Room& room;

 private:
  JsonValue arguments_;
  std::optional<store::Database> database_;
};

using Handler = JsonValue (*)(Call&);
// Null if there is none.
Handler handler_named(std::string_view name);

// problems.cpp
JsonValue overview(Call& call);
JsonValue search(Call& call);
JsonValue statement(Call& call);
JsonValue editorial(Call& call);
JsonValue add_folder(Call& call);
JsonValue remove_folder(Call& call);
// Returns its key. Throws UsageError unless it is a problem's folder.
std::string add_problem_folder(store::Database& database, std::string_view pasted);

// desk.cpp
JsonValue open_desk(Call& call);
JsonValue save_draft(Call& call);
JsonValue link_file(Call& call);
JsonValue read_linked_file(Call& call);
judge::SourceFile typed_source(std::string_view text, std::string_view language, bool cases);
judge::SourceFile linked_source(const std::filesystem::path& file);

// running.cpp
JsonValue start_run(Call& call);
JsonValue start_judging(Call& call);
JsonValue start_replay(Call& call);
JsonValue job_status(Call& call);
JsonValue cancel_job(Call& call);
// {submission, source, report}, of which the job is shown each version on the way.
JsonValue examined(examine::Request request, Job& job);

// history.cpp
JsonValue history(Call& call);
JsonValue submission(Call& call);
JsonValue counterexample(Call& call);

// exam.cpp
JsonValue list_exams(Call& call);
JsonValue start_exam(Call& call);
JsonValue hand_in(Call& call);
JsonValue finish_exam(Call& call);
// Whether the problem is in an exam that is running, which holds back its verdicts and its solution.
bool is_being_examined(store::Database& database, const ListedProblem& listed);
void refuse_during_exam(store::Database& database, const ListedProblem& listed);

}  // namespace banrye::web
