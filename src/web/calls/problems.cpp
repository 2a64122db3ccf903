// The list of problems, and what there is to read about one.
#include <map>

#include "core/catalogue.hpp"
#include "core/error.hpp"
#include "core/strings.hpp"
#include "formats/outside_problem.hpp"
#include "registry.hpp"
#include "run/desktop.hpp"
#include "run/system.hpp"
#include "store/desks.hpp"
#include "store/history.hpp"
#include "web/calls/calls.hpp"
#include "web/markdown.hpp"

namespace banrye::web {
namespace {

JsonValue category_json(const Category& category) {
  return {{"code", category.code}, {"title", in_both_languages(category.title)}};
}

JsonValue language_json(const judge::Language& language) {
  const auto commands = words_of(language.commands);
  const auto is_found = [](std::string_view command) { return run::find_executable(command).has_value(); };
  return {
      {"id", language.id}, {"name", language.name}, {"installed", std::ranges::any_of(commands, is_found)}};
}

JsonValue listing_of(const Info& info) {
  return {{"key", info.id},
          {"id", info.id},
          {"title", in_both_languages(info.title)},
          {"set", info.set},
          {"technique", info.technique},
          {"tags", tags_of(info)},
          {"rank", tier_rank(info.tier)},
          {"tier", in_both_languages(tier_title(info.tier))}};
}

// One that cannot be read stays in the list, and says why when it is opened.
JsonValue listing_of(const std::string& folder) {
  formats::OutsideProblem problem;
  try {
    problem = formats::read_problem_folder(folder);
  } catch (const Error&) {
    problem.title = folder;
  }
  return {{"key", folder},
          {"id", problem.id},
          {"title", in_both_languages(problem.title.empty() ? problem.id : problem.title)},
          {"set", "folders"},
          {"technique", "folders"},
          {"tags", JsonValue::array()},
          {"rank", 0},
          {"tier", in_both_languages({})}};
}

JsonValue limits_json(const judge::ProblemLimits& limits) {
  JsonValue by_language;
  for (const judge::Language& language : judge::languages()) {
    const judge::AppliedLimits applied = judge::limits_for(language, limits);
    by_language[std::string(language.id)] = {{"seconds", applied.seconds}, {"megabytes", applied.megabytes}};
  }
  return by_language;
}

JsonValue drawings_of(const Problem& problem) {
  JsonValue drawings = JsonValue::object();
  for (const EmbeddedFile& file : problem.files()) {
    if (file.name.ends_with(".svg")) drawings[std::string(file.name)] = file.content;
  }
  return drawings;
}

}  // namespace

JsonValue overview(Call& call) {
  store::Database& database = call.database();
  JsonValue listed = list_of(problems::in_study_order(), [](const Info* info) { return listing_of(*info); });
  for (const std::string& folder : store::folders(database)) listed.push_back(listing_of(folder));

  std::map<std::string, std::string_view> statuses;
  JsonValue last_tried;
  for (const store::Submission& one : store::submissions(database)) {
    std::string_view& status = statuses[one.key()];
    status = one.verdict == "AC" || status == "solved" ? "solved" : "tried";
    if (last_tried.is_null()) last_tried = one.key();
  }
  const std::vector<std::string> drafted = store::desks_with_drafts(database);
  for (const std::string& desk : drafted) statuses.try_emplace(desk, "drafted");
  for (JsonValue& problem : listed)
    problem["status"] = statuses.try_emplace(problem["key"], "new").first->second;

  JsonValue recent = drafted;
  if (!last_tried.is_null()) recent.push_back(last_tried);
  const auto locale = call.room.locale;
  return {{"locale", locale ? JsonValue(code_of(*locale)) : JsonValue()},
          {"problems", std::move(listed)},
          {"recent", std::move(recent)},
          {"sets", list_of(problem_sets(), category_json)},
          {"techniques", list_of(techniques(), category_json)},
          {"tags", list_of(problem_tags(), category_json)},
          {"languages", list_of(judge::languages(), language_json)},
          {"exams", list_exams(call)["exams"]}};
}

JsonValue search(Call& call) {
  constexpr std::size_t longest_query = 200;
  const std::string query = call.text("query").substr(0, longest_query);
  JsonValue keys = JsonValue::array();
  for (const auto& entry : problems::all()) {
    if (matches_search(entry.info, query)) keys.push_back(entry.info.id);
  }
  return {{"keys", std::move(keys)}};
}

JsonValue statement(Call& call) {
  const ListedProblem listed = call.listed();
  if (const auto& outside = listed.outside) {
    const JsonValue text = markdown_tree(outside->statement, listed.key);
    const auto sample = [](const formats::SampleTest& test) {
      return JsonValue{{"input", test.input}, {"answer", test.answer}};
    };
    return {{"text", in_each_language([&](Locale) -> const JsonValue& { return text; })},
            {"examples", list_of(outside->examples, sample)},
            {"limits", limits_json(outside->limits)},
            {"drawings", JsonValue::object()},
            {"built_in", false},
            {"has_replay", false}};
  }
  const Problem& problem = *listed.built_in;
  return {{"text", in_each_language([&](Locale locale) { return markdown_tree(problem.statement(locale)); })},
          {"examples", list_of(problem.examples(),
                               [](std::string_view input) {
                                 return JsonValue{{"input", input}};
                               })},
          {"limits", limits_json(grade::ProblemTask(problem, false).limits())},
          {"drawings", drawings_of(problem)},
          {"built_in", true},
          {"has_replay", problem.rules().has_replay}};
}

JsonValue editorial(Call& call) {
  const ListedProblem listed = call.listed();
  refuse_during_exam(call.database(), listed);
  const auto textbook_json = [](const Textbook& book) {
    return JsonValue{{"language", book.language}, {"file", book.file}, {"code", book.code}};
  };
  return in_each_language([&](Locale locale) {
    const Problem* problem = listed.built_in;
    return JsonValue{
        {"text", markdown_tree(problem != nullptr ? problem->editorial(locale) : "")},
        {"textbooks", list_of(problem != nullptr ? problem->textbooks({}, locale) : std::vector<Textbook>(),
                              textbook_json)}};
  });
}

std::string add_problem_folder(store::Database& database, std::string_view pasted) {
  const std::filesystem::path folder = run::pasted_path(pasted);
  formats::read_problem_folder(folder);
  // The history names a folder in the same way.
  std::string key = std::filesystem::canonical(folder).string();
  store::add_folder(database, key);
  return key;
}

JsonValue add_folder(Call& call) { return {{"key", add_problem_folder(call.database(), call.text("path"))}}; }

JsonValue remove_folder(Call& call) {
  store::remove_folder(call.database(), call.text("problem"));
  return JsonValue::object();
}

}  // namespace banrye::web
