// Judging a study group's files together.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/examine.hpp"
#include "cli/group/members.hpp"
#include "cli/group/score_table.hpp"
#include "cli/problems.hpp"
#include "cli/report_view.hpp"
#include "cli/task_choice.hpp"
#include "core/unicode.hpp"
#include "examine/report_json.hpp"
#include "run/files.hpp"

namespace banrye::cli {
namespace {

constexpr Message file_number{"{0} of {1}: {2}", "{1}개 중 {0}번째: {2}"};
constexpr Message person_heading{"person", "이름"};
constexpr Message solved_heading{"solved", "맞은 문제"};
constexpr Message table_written{"The table is in {0}", "표를 {0}에 저장했습니다."};

class GroupRun {
 public:
  GroupRun(const Arguments& arguments, Console& console)
      : arguments_(arguments),
        console_(console),
        group_(find_sources(arguments.operands(), arguments.value(problem_dir_option).value_or(""))) {}

  Exit judge_all() {
    for (; done_ < group_.files.size(); ++done_) judge_or_note(group_.files[done_]);
    print_scores();
    if (const auto path = arguments_.value(csv_option)) {
      run::write_file(*path, table_.csv());
      console_.say(table_written(*path));
    }
    console_.print({{"results", results_}});
    if (any_rejected_) return Exit::rejected;
    return any_judged_ ? trouble_ : std::max(trouble_, Exit::usage);
  }

 private:
  // One file's trouble does not stop the rest, but a fault in the command does.
  void judge_or_note(const GroupFile& file) {
    try {
      judge_one(file.path);
    } catch (const UsageError& error) {
      const bool about_problem = error.code() == "which-problem" || error.code() == "unknown-problem";
      if (error.code() == "usage" || (about_problem && arguments_.has(problem_option))) throw;
      // A folder may well hold solutions of other problems too.
      note(file.path, error, about_problem && !file.was_named ? Exit::done : Exit::usage);
    } catch (const Failure& failure) {
      note(file.path, failure, Exit::failure);
    }
  }

  void judge_one(const std::filesystem::path& path) {
    examine::Request request = request_for(path, arguments_);
    request.is_own = false;
    apply_examine_options(arguments_, request);
    // The search takes seconds for each file, and a table has no use for it.
    if (!console_.wants_json() && !arguments_.has(fix_option)) request.finds_place = false;
    const auto progress = [this](const Text& activity, double share) {
      console_.show_progress(file_number(done_ + 1, group_.files.size(), activity),
                             (static_cast<double>(done_) + share) / static_cast<double>(group_.files.size()));
    };
    const examine::Report report = examine::examine(request, {.progress = progress});

    const std::string korean = report.title.in(Locale::ko);
    const std::string english = report.title.in(Locale::en);
    const std::string_view name = report.problem != nullptr ? report.problem->info().name : "";
    const std::string person = person_of(path, group_.root, {report.problem_id, name, korean, english});
    table_.add(person, report.problem_id, judge::code_of(report.verdict));
    results_.push_back({{"path", path.string()}, {"person", person}});
    results_.back().update(examine::json_of(report, console_.locale()));
    any_judged_ = true;
    any_rejected_ = any_rejected_ || report.verdict != judge::Verdict::accepted;
    print_result(report);
  }

  // The verdict, and the titles of what was found.
  void print_result(const examine::Report& report) {
    const bool accepted = report.verdict == judge::Verdict::accepted;
    const Style style = !accepted ? Style::bad : report.caveats.empty() ? Style::good : Style::warning;
    console_.paragraph(report.source.path.string(), padded_right(judge::code_of(report.verdict), 5), style);
    const std::string indent(5, ' ');
    if (accepted && !report.caveats.empty()) console_.paragraph(examine::headline_of(report), indent);
    for (const auto& section : examine::sections_of(report, arguments_.has(fix_option))) {
      if (section.id == "counterexample") {
        console_.say(joined({indent, section.title, ": ", report.saved.string()}, ""));
      } else if (section.id == "fix") {
        print_section(section, console_);
      } else if (!section.fields.empty()) {
        console_.paragraph(section.title, indent);
      }
    }
  }

  void note(const std::filesystem::path& path, const Error& error, Exit status) {
    trouble_ = std::max(trouble_, status);
    console_.paragraph(path.string(), "-    ", Style::warning);
    console_.paragraph(error.text(), "     ");
    results_.push_back(
        {{"path", path.string()},
         {"problem", nullptr},
         {"verdict", nullptr},
         {"error", {{"code", error.code()}, {"message", error.text().in(console_.locale())}}}});
  }

  void print_scores() {
    if (!any_judged_) return;
    Rows rows;
    for (const auto& row : table_.rows()) {
      rows.emplace_back();
      for (const std::string& cell : row) rows.back().emplace_back(cell.empty() ? "-" : cell);
    }
    rows.front().front() = person_heading;
    rows.front().back() = solved_heading;
    console_.say();
    console_.table(rows);
  }

  const Arguments& arguments_;
  Console& console_;
  GroupFiles group_;
  std::size_t done_ = 0;
  ScoreTable table_;
  JsonValue results_ = JsonValue::array();
  bool any_judged_ = false;
  bool any_rejected_ = false;
  Exit trouble_ = Exit::done;
};

}  // namespace

Exit judge_group(const Arguments& arguments, Console& console) {
  refuse_foreign_file(arguments, csv_option, ScoreTable::is_own_csv);
  return GroupRun(arguments, console).judge_all();
}

}  // namespace banrye::cli
