// A problem folder of testcase.ac, where a file's name gives its role.
#include <cmath>

#include "formats/layouts.hpp"
#include "formats/messages.hpp"
#include "formats/settings.hpp"
#include "run/files.hpp"

namespace banrye::formats {
namespace {

namespace fs = std::filesystem;

// ".in" must end the name or a part of it, so that "notes.info" is no input.
std::size_t input_mark(const std::string& name) { return (name + ".").find(".in."); }

bool is_answer(const std::string& name) {
  return (name + ".").find(".out.") != std::string::npos || name.ends_with(".ans");
}

StoredTest stored_test(const fs::path& input) {
  const std::string name = input.filename().string();
  const std::size_t mark = input_mark(name);
  if (mark == std::string::npos) return {input};
  for (const char* answer_mark : {".out", ".ans"}) {
    const fs::path answer = input.parent_path() / std::string(name).replace(mark, 3, answer_mark);
    if (run::is_file(answer)) return {input, answer};
  }
  return {input};
}

std::vector<ProgramFiles>* role_of(const fs::path& file, OutsideProblem& problem) {
  const std::string name = file.filename().string();
  if (name.starts_with("correct")) return &problem.references;
  if (name.starts_with("generator")) return &problem.generators;
  if (name.starts_with("singlegen")) return &problem.single_generators;
  if (file.stem() == "checker") return &problem.checkers;
  return file.stem() == "validator" ? &problem.validators : nullptr;
}

void add_file(const fs::path& file, const Settings& metadata, OutsideProblem& problem) {
  const std::string name = file.filename().string();
  if (is_answer(name)) return;
  if (name.starts_with("testcase") || input_mark(name) != std::string::npos)
    return problem.stored_tests.push_back(stored_test(file));
  auto* programs = role_of(file, problem);
  // A file without an extension is what someone compiled there.
  if (programs == nullptr || !file.has_extension()) return;
  const ProgramFiles program{file, metadata.text("codes/" + name)};
  if (programs == &problem.checkers) problem.answers_vary = true;
  can_run(program) ? programs->push_back(program)
                   : problem.notes.push_back(messages::left_out(file.string()));
}

}  // namespace

std::optional<OutsideProblem> read_testcase_ac_folder(const fs::path& folder) {
  const Settings metadata = Settings::from_file(folder / "metadata.yaml");
  OutsideProblem problem{.title = metadata.text("title"),
                         .comparison = {.kind = OutputRules::Kind::joined_lines},
                         .answers_vary = metadata.flag("isSpecialJudge")};
  for (const fs::path& file : entries_of(folder)) {
    if (run::is_file(file)) add_file(file, metadata, problem);
  }
  const bool has_programs = !problem.references.empty() || !problem.validators.empty() ||
                            problem.answers_vary || !problem.notes.empty();
  if (!has_programs && !run::is_file(folder / "metadata.yaml")) return std::nullopt;
  // The defaults and the output limit are the site's own.
  problem.limits.output_bytes = 80 << 20;
  problem.limits.seconds = metadata.amount("timeLimitMs", most_seconds * 1000).value_or(2000) / 1000;
  problem.limits.megabytes =
      static_cast<int>(std::ceil(metadata.amount("memoryLimitMb", most_megabytes).value_or(256)));
  if (metadata.flag("outputOnly") && problem.stored_tests.empty()) {
    problem.stored_tests.emplace_back();
    problem.validators.clear();
  }
  if (problem.references.empty()) problem.generators = problem.single_generators = {};
  return problem;
}

}  // namespace banrye::formats
