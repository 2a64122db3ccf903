// Past submissions, from the page and from the command line alike.
#include "store/history.hpp"

#include "core/error.hpp"
#include "run/files.hpp"
#include "web/calls/calls.hpp"
#include "web/http.hpp"
#include "web/messages.hpp"

namespace banrye::web {
namespace {

JsonValue title_json(const store::MistakeName& name) {
  return {{"en", name.title_en}, {"ko", name.title_ko}};
}

JsonValue summary_json(const store::Submission& one) {
  return {{"submission", one.id},
          {"time", one.time},
          {"key", one.key()},
          {"id", one.problem},
          {"language", one.language},
          {"verdict", one.verdict},
          {"mistakes", list_of(one.mistakes, title_json)}};
}

store::Submission asked_submission(Call& call) {
  auto found = store::submission_numbered(call.database(), call.number("submission"));
  if (!found) throw UsageError("no-such-submission", messages::no_such_submission(call.number("submission")));
  return *std::move(found);
}

JsonValue report_of(const store::Submission& one) {
  return one.report.empty() ? JsonValue() : parse_json(one.report);
}

}  // namespace

JsonValue history(Call& call) {
  JsonValue submissions = JsonValue::array();
  for (const store::Submission& one : store::submissions(call.database())) {
    if (!call.has("problem") || one.key() == call.text("problem")) submissions.push_back(summary_json(one));
  }
  const auto repeated_json = [](const store::RepeatedMistake& mistake) {
    return JsonValue{
        {"title", title_json(mistake.name)}, {"times", mistake.times}, {"problems", mistake.problems}};
  };
  return {{"submissions", std::move(submissions)},
          {"repeated", list_of(store::repeated_mistakes(call.database()), repeated_json)}};
}

JsonValue submission(Call& call) {
  const store::Submission found = asked_submission(call);
  JsonValue json = summary_json(found);
  json["source"] = found.source;
  json["report"] = report_of(found);
  return json;
}

// For an input that is too large to be in the report, which then names the file where banrye saved it.
JsonValue counterexample(Call& call) {
  const JsonValue::json_pointer place("/en/counterexample/path");
  const JsonValue report = report_of(asked_submission(call));
  const bool is_saved = report.contains(place) && report[place].is_string();
  const auto input =
      is_saved ? run::try_read_file(report[place].get<std::string>(), largest_body) : std::nullopt;
  if (!input) throw UsageError("cannot-read", messages::no_input_kept);
  return {{"input", *input}};
}

}  // namespace banrye::web
