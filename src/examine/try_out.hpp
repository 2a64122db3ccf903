// Runs a program on chosen inputs, to show its output beside the right answer. Nothing is saved or recorded.
#pragma once

#include "core/json_value.hpp"
#include "examine/examine.hpp"

namespace banrye::examine {

struct TryOut {
  std::string problem_id;
  Text title;
  judge::SourceFile source;
  // Of the last run, or CE. Nothing where the program ended well on an input whose answer is not known.
  std::optional<judge::Verdict> verdict;
  std::string compiler_messages;
  // Up to the first that fails.
  std::vector<grade::Finding> runs;
  // False for one's own input to a problem folder that has no reference.
  bool knows_answer = true;
  bool has_one_answer = true;
  std::vector<Text> notes;
};

// `input` is as it was typed or saved; without one, the problem's examples are run. Throws InputError for an
// input that is not valid, and is stopped as examine() is.
TryOut try_out(const Request& request, const std::optional<std::string>& input,
               const std::stop_token& stop = {});

// Whether the program builds, and yet has the answer to none of the examples, even among its debug prints.
bool fails_every_example(const Request& request);

// The object of `run` in docs/json.md.
JsonValue json_of(const TryOut& tried, Locale locale);

}  // namespace banrye::examine
