// An ICPC problem package, version `legacy`, with the two extra files that DOMjudge reads.
#include <cmark-gfm.h>

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "core/json_value.hpp"
#include "core/strings.hpp"
#include "formats/export/export.hpp"
#include "formats/export/messages.hpp"
#include "formats/export/publish.hpp"
#include "formats/export/tests.hpp"
#include "run/files.hpp"
#include "store/fingerprint.hpp"

namespace banrye::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view too_slow = R"(// Spends a minute of processor time before it answers.
#include <ctime>

int main() {
  while (std::clock() / CLOCKS_PER_SEC < 60) {
  }
}
)";
constexpr std::string_view aborts = R"(// Ends by a signal on every input.
#include <cstdlib>

int main() { std::abort(); }
)";

using Render = char* (*)(cmark_node*);

std::string rendered(const Problem& problem, Locale locale, Render render) {
  const std::string markdown = "# " + std::string(problem.info().title.pattern(locale)) + "\n\n" +
                               std::string(problem.statement(locale));
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  const std::unique_ptr<char, decltype(&std::free)> text(render(document.get()), std::free);
  return text.get();
}

std::string html_section(const Problem& problem, Locale locale) {
  return std::string("<article lang=\"") + (locale == Locale::ko ? "ko" : "en") + "\">\n" +
         rendered(problem, locale,
                  [](cmark_node* node) { return cmark_render_html(node, CMARK_OPT_DEFAULT, nullptr); }) +
         "</article>\n";
}

// In English, which needs no further LaTeX package.
std::string latex_statement(const Problem& problem) {
  std::string text = rendered(
      problem, Locale::en, [](cmark_node* node) { return cmark_render_latex(node, CMARK_OPT_DEFAULT, 0); });
  text = replaced(text, "\\section{", "\\problemname{");
  text = replaced(text, "\\subsection{", "\\section*{");
  return replaced(text, "×", "$\\times$");
}

std::string html_statement(const Problem& problem, Locale first) {
  return "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>" + std::string(problem.info().name) +
         "</title>\n" + html_section(problem, first) + "<hr>\n" +
         html_section(problem, first == Locale::ko ? Locale::en : Locale::ko);
}

// A JSON string is also a string in YAML and in C++.
std::string quoted(std::string_view text) { return serialised(text); }

std::string printing(std::string_view answer) {
  return "// Prints the sample's answer whatever the input.\n#include <cstdio>\n\nint main() { std::fputs(" +
         quoted(answer) + ", stdout); }\n";
}

// The same for every export of a problem, so that a contest system knows it again.
std::string uuid_of(const Info& info) {
  const std::string name = "banrye/" + std::string(info.name);
  std::string digits = store::fingerprint(name) + store::fingerprint(name + "/" + std::string(info.id));
  digits[12] = '8';  // the version for custom hashes
  digits[16] = '8';  // the standard variant
  for (const std::size_t at : {20, 16, 12, 8}) digits.insert(at, "-");
  return digits;
}

FileSet description_of(const Problem& problem, Locale locale) {
  const Info& info = problem.info();
  const bool has_checker = problem.rules().has_checker;
  const std::string yaml = "problem_format_version: legacy\nname: " + quoted(info.title.pattern(Locale::en)) +
                           "\nuuid: " + uuid_of(info) +
                           "\nsource: banrye\nlimits:\n  memory: " + std::to_string(info.megabytes) +
                           (has_checker ? "\nvalidation: custom\n" : "\nvalidator_flags: case_sensitive\n");
  const std::string seconds = serialised(info.seconds);
  FileSet files{{"problem.yaml", yaml},
                {"domjudge-problem.ini", "timelimit = " + seconds + "\n"},
                {".timelimit", seconds + "\n"},
                {"problem.html", html_statement(problem, locale)},
                {"problem_statement/problem.en.tex", latex_statement(problem)},
                {"input_validators/validator.cpp", validator_source(problem)}};
  if (has_checker) files["output_validators/checker.cpp"] = output_validator_source(problem);
  return files;
}

void add_submissions(FileSet& files, const grade::ProblemTask& task, const grade::Test& sample,
                     const std::vector<grade::Test>& secret) {
  for (const Textbook& solution : task.problem().textbooks("cpp", Locale::en))
    files["submissions/accepted/" + std::string(solution.file)] = solution.code;
  const auto differs = [&](const grade::Test& test) {
    return task.check(test, sample.expected) == judge::Verdict::wrong_answer;
  };
  if (std::ranges::any_of(secret, differs))
    files["submissions/wrong_answer/sample-answer.cpp"] = printing(sample.expected);
  files["submissions/time_limit_exceeded/too-slow.cpp"] = too_slow;
  files["submissions/run_time_error/aborts.cpp"] = aborts;
}

void add_test(FileSet& files, const std::string& stem, grade::Test test) {
  files[stem + ".in"] = std::move(test.input);
  files[stem + ".ans"] = std::move(test.expected);
  if (!test.command.empty()) files[stem + ".desc"] = test.command + "\n";
}

// The files that a contest system would use, and that are no part of this export.
std::vector<fs::path> other_files(const fs::path& folder, const FileSet& files) {
  std::vector<fs::path> others;
  for (const char* part : {"attachments", "data", "input_format_validators", "input_validators",
                           "output_validator", "output_validators", "problem_statement", "submissions"}) {
    if (!run::is_folder(folder / part)) continue;
    for (const auto& entry : fs::recursive_directory_iterator(folder / part)) {
      if (run::is_file(entry) && !files.contains(entry.path().lexically_relative(folder).generic_string()))
        others.push_back(entry.path());
    }
  }
  std::ranges::sort(others);
  return others;
}

void publish_package(FileSet files, const Info& info, const ExportOptions& options, Exported& result) {
  constexpr std::int64_t largest_part = std::int64_t{1} << 30;
  std::vector<fs::path> others = other_files(options.to, files);
  const auto settings = run::try_read_file(options.to / "problem.yaml", largest_part);
  if (settings && !contains(*settings, uuid_of(info)) && options.force && !others.empty()) {
    // The user may have written some of them, so they are kept where no contest system looks.
    const std::string aside = ".replaced-" + store::fingerprint(*settings).substr(0, 8);
    for (const fs::path& file : others)
      files[aside + "/" + file.lexically_relative(options.to).generic_string()] =
          run::read_file(file, largest_part);
    result.notes.push_back(messages::set_aside((options.to / aside).string()));
  } else {
    const auto test =
        std::ranges::find_if(others, [](const fs::path& file) { return file.extension() == ".in"; });
    if (test != others.end()) result.notes.push_back(messages::foreign_test(test->string()));
    others.clear();
  }
  result.files_changed = publish(options.to, files, options.force, others);
}

}  // namespace

Exported export_icpc(const grade::ProblemTask& task, const ExportOptions& options) {
  std::vector<grade::Test> secret = generated_tests(task);
  FileSet files = description_of(task.problem(), options.locale);
  const std::vector<grade::Test> samples = task.examples();
  add_submissions(files, task, samples.front(), secret);
  for (std::size_t index = 0; index < samples.size(); ++index)
    add_test(files, "data/sample/" + std::to_string(index + 1), samples[index]);
  for (std::size_t index = 0; index < secret.size(); ++index)
    add_test(files, "data/secret/" + padded_number(index + 1), std::move(secret[index]));

  Exported result{.path = options.to, .tests = secret.size() + samples.size()};
  if (lowercase(options.to.extension().string()) == ".zip") {
    result.files_changed = publish(fs::absolute(options.to).parent_path(),
                                   {{options.to.filename().string(), zipped(files)}}, options.force);
  } else {
    publish_package(std::move(files), task.problem().info(), options, result);
  }
  return result;
}

}  // namespace banrye::formats
