// Any words after any command, and any path as a study group's file.
#include <vector>

#include "cli/arguments.hpp"
#include "cli/group/members.hpp"
#include "cli/group/score_table.hpp"
#include "core/error.hpp"
#include "core/strings.hpp"
#include "support/fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace banrye;
  fuzz::Input input(data, size);
  const cli::Subcommand& command = *cli::commands()[input.take_byte() % cli::commands().size()];
  const auto words = split(input.text(), '\0');
  try {
    const cli::Arguments arguments(command, {words.begin(), words.end()});
    fuzz::require(arguments.operands().size() <= words.size(), "no operand is invented");
  } catch (const UsageError& error) {
    fuzz::require(!error.text().in(Locale::ko).empty(), "a refusal is explained");
  }

  cli::ScoreTable table;
  table.add(cli::person_of("/study/" + std::string(words.front()) + ".py", "/study", {"9655", "돌 게임"}),
            "9655", "AC");
  const std::string csv = table.csv();
  const auto lines = lines_of(csv);
  fuzz::require(lines.size() == 2, "a name stays on its line");
  fuzz::require(lines[1].find_first_of("=+-@") > (lines[1].starts_with('"') ? 1U : 0U),
                "a name is no formula");
  return 0;
}
