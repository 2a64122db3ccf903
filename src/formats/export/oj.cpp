// Tests for online-judge-tools, which allows nothing but NAME.in and NAME.out in their folder.

#include "core/error.hpp"
#include "core/strings.hpp"
#include "formats/export/export.hpp"
#include "formats/export/messages.hpp"
#include "formats/export/publish.hpp"
#include "formats/export/tests.hpp"
#include "formats/layouts.hpp"
#include "run/files.hpp"
#include "store/fingerprint.hpp"

namespace banrye::formats {
namespace {

namespace fs = std::filesystem;

// The "9655" or "9655-cases" of a file that is named as export_oj names them; else empty.
std::string export_of(const fs::path& file) {
  const std::string stem = file.stem().string();
  auto parts = split(stem, '-');
  const bool cases = parts.size() > 2 && parts[1] == "cases";
  if (cases) parts.erase(parts.begin() + 1);
  const bool numbered = parts.size() == 2 && parts[1].size() == 3 && is_digit(parts[1][0]);
  const bool named = parts.size() == 3 && (parts[1] == "saved" || parts[1] == "000");
  if (!(numbered || named) || !parse_integer(parts[0]) || !is_among(file.extension().string(), ".in .out"))
    return "";
  return std::string(parts[0]) + (cases ? "-cases" : "");
}

FileSet oj_files(const grade::ProblemTask& task) {
  FileSet files;
  const auto add = [&](const std::string& name, grade::Test test) {
    const std::string stem = task.store_name() + "-" + name;
    files[stem + ".in"] = std::move(test.input);
    files[stem + ".out"] = std::move(test.expected);
  };
  std::size_t number = 0;
  for (grade::Test& test : task.examples())
    add(++number == 1 ? "000" : "000-" + std::to_string(number), std::move(test));
  number = 0;
  for (grade::Test& test : generated_tests(task)) add(padded_number(++number), std::move(test));
  for (grade::Test& test : saved_tests(task)) {
    const std::string name = "saved-" + store::fingerprint(test.input);
    add(name, std::move(test));
  }
  return files;
}

}  // namespace

Exported export_oj(const grade::ProblemTask& task, const ExportOptions& options) {
  const bool is_test_folder =
      (fs::absolute(options.to) / "").lexically_normal().parent_path().filename() == "test";
  Exported result{.path = is_test_folder ? options.to : options.to / "test"};
  // `oj test` runs the whole folder, and no program passes the tests of two forms or two problems.
  std::vector<fs::path> others = entries_of(result.path);
  std::erase_if(others, [&](const fs::path& file) {
    const std::string owner = export_of(file);
    return owner.empty() || owner == task.store_name() || !run::is_file(file);
  });
  if (!others.empty() && !options.force)
    throw UsageError("exists", messages::other_export(others.front().string()));
  const FileSet files = oj_files(task);
  result.tests = files.size() / 2;
  result.files_changed = publish(result.path, files, options.force, others);
  if (task.problem().rules().has_checker) result.notes.push_back(messages::several_answers("oj"));
  return result;
}

}  // namespace banrye::formats
