// The use case behind every front: from a source and a task to a report. It prints nothing.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <stop_token>
#include <vector>

#include "examine/report.hpp"

namespace banrye::examine {

inline constexpr double default_budget_seconds = 20;

struct Request {
  judge::SourceFile source;
  std::shared_ptr<const grade::Task> task;
  // Where the task was read from, if it is a problem's folder.
  std::filesystem::path folder;
  // The inputs of that folder's samples.
  std::vector<std::string> samples;
  // Off where the user named the language.
  bool try_pypy = true;
  // For the diagnosis and the place together. With 0 there is only the verdict.
  double budget_seconds = default_budget_seconds;
  // Off, the program is not followed or edited, and only a crash gives a place.
  bool finds_place = true;
  // Somebody else's file stays out of the history, and its counterexample is kept apart from one's own.
  bool is_own = true;
  // Only the file's title tells the problem, and another problem may have that title. So there is no verdict,
  // but the UsageError "which-problem", unless the program answers an example.
  bool is_known_by_title_alone = false;
  // For `try_out` in an exam: nothing tells whether the output is right.
  bool withholds_answers = false;
  // They come before the judge's.
  std::vector<Text> notes;
};

// What is known before the end. Each report is the final one as far as it goes.
struct Events {
  grade::Reporter progress = [](const Text&, double) {};
  // The verdict, with the first failing test as the counterexample.
  std::function<void(const Report&)> judged = [](const Report&) {};
  // The final counterexample and the mistake. Not for AC or CE.
  std::function<void(const Report&)> diagnosed = [](const Report&) {};
};

// Any number of threads may call it at once. After a stop it ends the program's processes and throws
// run::Cancelled. Trouble of banrye's own before the verdict is a Failure, and after it a note.
Report examine(const Request& request, const Events& events = {}, const std::stop_token& stop = {});

}  // namespace banrye::examine
