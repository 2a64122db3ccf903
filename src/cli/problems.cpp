#include "cli/problems.hpp"

#include <algorithm>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/messages.hpp"
#include "core/catalogue.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "registry.hpp"
#include "replay/json_parts.hpp"
#include "run/terminal.hpp"

namespace banrye::cli {

const Problem* find_problem(const std::string& id) {
  if (const Problem* problem = problems::find(id)) return problem;
  const std::string title = composed(id);
  for (const auto& entry : problems::all()) {
    if (entry.info.title.pattern(Locale::ko) == title) return &entry.problem();
  }
  return nullptr;
}

const Problem& problem_named(const std::string& id) {
  if (const Problem* problem = find_problem(id)) return *problem;
  std::vector<std::string> known;
  for (const auto& entry : problems::all()) {
    for (const auto word : {entry.info.id, entry.info.name, entry.info.title.pattern(Locale::ko)})
      known.emplace_back(word);
  }
  throw UsageError("unknown-problem",
                   with_suggestion(messages::unknown_problem(id), id, known, messages::see_problems));
}

Text heading_of(const Info& info) { return joined({info.id, info.title}, " "); }

std::vector<const Info*> problems_by_number() {
  std::vector<const Info*> infos;
  for (const auto& entry : problems::all()) infos.push_back(&entry.info);
  std::ranges::sort(infos, {}, [](const Info* info) { return std::pair(info->id.size(), info->id); });
  return infos;
}

JsonValue json_of(const Info& info, Locale locale) {
  return {{"id", info.id},
          {"name", info.name},
          {"title", info.title.pattern(locale)},
          {"tags", tags_of(info)},
          {"tier", or_null(info.tier)},
          {"set", or_null(info.set)},
          {"technique", or_null(info.technique)},
          {"time_limit_seconds", info.seconds},
          {"memory_limit_mb", info.megabytes}};
}

run::ByteInput open_input(const std::optional<std::string>& file, std::string_view problem,
                          Console& console) {
  run::ByteInput input = file && *file != "-" ? run::ByteInput(*file) : run::ByteInput();
  if (input.is_terminal()) console.tell(messages::waiting(problem, run::end_of_input_keys), Style::faint);
  return input;
}

void read_problem_input(const Problem& problem, const std::optional<std::string>& file, const InputForm& form,
                        Console& console, const std::function<void(std::unique_ptr<Instance>)>& each) {
  const bool named = file && *file != "-";
  run::ByteInput input = open_input(file, problem.info().id, console);
  try {
    read_input(
        problem, [&](char* buffer, std::size_t size) { return input.read(buffer, size); }, form, each);
  } catch (const InputError& error) {
    throw InputFileError(error, named ? Text(*file) : Text(messages::standard_input));
  }
}

}  // namespace banrye::cli
