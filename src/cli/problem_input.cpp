#include "cli/problem_input.hpp"

#include "cli/console.hpp"
#include "cli/messages.hpp"
#include "cli/suggest.hpp"
#include "core/unicode.hpp"
#include "registry.hpp"
#include "run/files.hpp"

namespace banrye::cli {

const Problem& problem_named(const std::string& id) {
  if (const Problem* problem = problems::find(id)) return *problem;
  std::vector<std::string> known;
  for (const auto& entry : problems::all()) {
    const std::string_view title = entry.info.title.pattern(Locale::ko);
    if (title == composed(id)) return entry.problem();
    for (const auto word : {entry.info.id, entry.info.name, title}) known.emplace_back(word);
  }
  throw UsageError("unknown-problem",
                   with_suggestion(messages::unknown_problem(id), id, known, messages::see_problems));
}

Text heading_of(const Info& info) { return joined({info.id, info.title}, " "); }

void read_problem_input(const Problem& problem, const std::optional<std::string>& file, const InputForm& form,
                        Console& console, const std::function<void(std::unique_ptr<Instance>)>& each) {
  const bool named = file && *file != "-";
  run::ByteInput input = named ? run::ByteInput(*file) : run::ByteInput::standard_input();
  if (input.is_terminal()) console.tell(messages::waiting(problem.info().id), Style::faint);
  try {
    read_input(
        problem, [&](char* buffer, std::size_t size) { return input.read(buffer, size); }, form, each);
  } catch (const InputError& error) {
    throw InputFileError(error, named ? Text(*file) : Text(messages::standard_input));
  }
}

}  // namespace banrye::cli
