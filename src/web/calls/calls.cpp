#include "web/calls/calls.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/unicode.hpp"
#include "grade/problem_task.hpp"
#include "registry.hpp"
#include "store/desks.hpp"
#include "web/messages.hpp"

namespace banrye::web {

Handler handler_named(std::string_view name) {
  constexpr std::pair<std::string_view, Handler> handlers[] = {
      {"overview", overview},     {"search", search},
      {"statement", statement},   {"editorial", editorial},
      {"add-folder", add_folder}, {"remove-folder", remove_folder},
      {"desk", open_desk},        {"save-draft", save_draft},
      {"link", link_file},        {"linked-file", read_linked_file},
      {"run", start_run},         {"judge", start_judging},
      {"replay", start_replay},   {"job", job_status},
      {"cancel", cancel_job},     {"history", history},
      {"submission", submission}, {"counterexample", counterexample},
      {"exams", list_exams},      {"start-exam", start_exam},
      {"hand-in", hand_in},       {"finish-exam", finish_exam},
  };
  for (const auto& [known, handler] : handlers) {
    if (known == name) return handler;
  }
  return nullptr;
}

examine::Request ListedProblem::request_for(judge::SourceFile source, bool cases) const {
  if (!outside) return {std::move(source), std::make_shared<grade::ProblemTask>(*built_in, cases)};
  return {std::move(source), formats::task_of(*outside), key, formats::sample_inputs(*outside)};
}

store::Database& Call::database() { return database_ ? *database_ : database_.emplace(); }

ListedProblem Call::listed() {
  const std::string key = text("problem");
  if (const Problem* problem = problems::find(key)) return {std::string(problem->info().id), problem};
  if (std::ranges::count(store::folders(database()), key) == 0)
    throw UsageError("unknown-problem", messages::no_such_problem(clipped(key, 200)));
  return {key, nullptr, formats::read_problem_folder(key)};
}

// The problem need not be readable: a folder that has gone must not cost its drafts.
std::string Call::desk() {
  return has("exam") ? "exam " + std::to_string(number("exam")) + " " + text("problem") : text("problem");
}

judge::SourceFile Call::source() {
  if (flag("linked")) return linked_source(store::linked_file(database(), desk()));
  return typed_source(text("source"), text("language"), flag("cases"));
}

}  // namespace banrye::web
