#include "formats/export/cph.hpp"

#include <md5.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>

#include "core/error.hpp"
#include "core/json_value.hpp"
#include "formats/export/export.hpp"
#include "formats/export/messages.hpp"
#include "formats/export/tests.hpp"
#include "judge/compare.hpp"
#include "run/files.hpp"

namespace banrye::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_test = 100'000;
constexpr std::int64_t largest_file = 256 << 20;

std::string string_in(const JsonValue& object, const char* key) {
  return object.contains(key) && object[key].is_string() ? object[key].get<std::string>() : "";
}

std::optional<JsonValue> json_in(std::string_view text) {
  try {
    return parse_json(text);
  } catch (const std::invalid_argument&) {
    return std::nullopt;
  }
}

// cph reads only the file that is named for the source's path. Where the editor has reached the source
// through a link, that is another path to the same file.
std::vector<fs::path> cph_files_of(const fs::path& source) {
  const fs::path folder = source.parent_path() / ".cph";
  std::vector<fs::path> files{folder / cph_file_name(source)};
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(folder, missing)) {
    const std::string name = entry.path().filename().string();
    if (entry.path() == files.front() || !name.starts_with("." + source.filename().string())) continue;
    const auto problem = json_in(run::try_read_file(entry.path(), largest_file).value_or(""));
    const fs::path other = problem ? string_in(*problem, "srcPath") : "";
    if (fs::equivalent(other, source, missing) && name == cph_file_name(other)) files.push_back(entry.path());
  }
  return files;
}

std::string new_cph_file(const grade::ProblemTask& task, const fs::path& source, Locale locale) {
  return serialised({{"name", task.id() + " " + task.title().in(locale)},
                     {"url", source.string()},
                     {"tests", JsonValue::array()},
                     {"interactive", false},
                     {"memoryLimit", task.limits().megabytes},
                     {"timeLimit", std::llround(task.limits().seconds * 1000)},
                     {"srcPath", source.string()},
                     {"group", "local"},
                     {"local", true}});
}

}  // namespace

std::string cph_file_name(const fs::path& source) {
  const std::string path = source.string();
  const std::vector<std::uint8_t> bytes(path.begin(), path.end());
  std::array<char, MD5_DIGEST_STRING_LENGTH> hash{};
  return "." + source.filename().string() + "_" + MD5Data(bytes.data(), bytes.size(), hash.data()) + ".prob";
}

std::optional<CphFile> with_cph_tests(std::string_view file, const std::vector<grade::Test>& tests) {
  auto problem = json_in(file);
  if (!problem || !problem->is_object()) return std::nullopt;
  JsonValue& list = (*problem)["tests"];
  if (!list.is_null() && !list.is_array()) return std::nullopt;
  std::set<std::string> inputs;
  std::set<double> ids;
  for (const JsonValue& test : list) {
    inputs.insert(judge::with_trimmed_lines(string_in(test, "input")));
    if (test.contains("id") && test["id"].is_number()) ids.insert(test["id"].get<double>());
  }
  const std::size_t before = list.size();
  int id = 1;
  for (const grade::Test& test : tests) {
    if (!inputs.insert(judge::with_trimmed_lines(test.input)).second) continue;
    while (!ids.insert(id).second) ++id;
    list.push_back({{"id", id}, {"input", test.input}, {"output", test.expected}});
  }
  return CphFile{serialised(*problem), list.size() - before};
}

Exported export_cph(const grade::ProblemTask& task, const ExportOptions& options) {
  if (!run::is_file(options.to)) throw UsageError("cannot-read", messages::not_a_source(options.to.string()));
  const fs::path source = fs::absolute(options.to).lexically_normal();
  const std::vector<fs::path> files = cph_files_of(source);
  Exported result{.path = files.front()};
  if (task.problem().rules().has_checker) result.notes.push_back(messages::several_answers("cph"));
  std::vector<grade::Test> tests = task.examples();
  for (grade::Test& test : saved_tests(task)) {
    if (std::max(test.input.size(), test.expected.size()) > largest_test) {
      result.notes.push_back(messages::too_large_for_cph(test.saved.string()));
    } else {
      tests.push_back(std::move(test));
    }
  }
  for (const fs::path& file : files) {
    auto merged =
        run::is_file(file) ? with_cph_tests(run::read_file(file, largest_file), tests) : std::nullopt;
    if (!merged && run::is_file(file) && !options.force)
      throw UsageError("exists", messages::not_a_cph_file(file.string()));
    if (!merged) merged = with_cph_tests(new_cph_file(task, source, options.locale), tests);
    if (merged->added_tests == 0) continue;
    run::write_file(file, merged->text, run::Durability::durable);
    result.tests = std::max(result.tests, merged->added_tests);
    ++result.files_changed;
  }
  return result;
}

}  // namespace banrye::formats
