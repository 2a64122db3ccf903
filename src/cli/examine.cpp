#include "cli/examine.hpp"

#include <nlohmann/json.hpp>

#include "cli/arguments.hpp"
#include "cli/report_view.hpp"
#include "examine/report_json.hpp"
#include "examine/report_page.hpp"
#include "run/files.hpp"
#include "run/platform.hpp"

namespace banrye::cli {
namespace {

using examine::Report;

constexpr Message next_step{"Next: {0}", "다음 단계: {0}"};
constexpr Message page_written{"The report is in {0}", "보고서를 {0}에 저장했습니다."};
constexpr Message fix_is_known{
    "A small edit makes it pass every test. Try to find it first; --fix shows it.",
    "조금만 고치면 모든 테스트를 통과합니다. 먼저 직접 찾아보고, 막히면 --fix로 확인하세요."};
constexpr Message foreign_file{
    "--{0} would replace {1}, which banrye did not write. Give another name.",
    "--{0} 옵션이 banrye가 만들지 않은 {1} 파일을 덮어쓰게 됩니다. 다른 이름을 적어 주세요."};

void print_judged(const Report& report, bool will_diagnose, Console& console) {
  console.say(examine::subject_of(report), Style::faint);
  if (report.verdict == judge::Verdict::accepted && !report.caveats.empty()) {
    console.paragraph(examine::headline_of(report), "AC  ", Style::warning);
    console.paragraph(examine::resources_of(report), "    ");
  } else {
    print_verdict(report.verdict, examine::resources_of(report), console);
  }
  if (!report.compiler_messages.empty()) console.say();
  print_lines(report.compiler_messages, console);
  if (report.diagnosis && will_diagnose) console.say(examine::first_failure_of(report), Style::faint);
}

void print_diagnosed(const Report& report, Console& console) {
  for (const auto& section : examine::diagnosis_sections(report)) print_section(section, console);
}

// The command that shows the counterexample step by step.
std::string trace_command_for(const Report& report, const Arguments& arguments) {
  std::string command = "banrye trace " + report.problem_id + " " + run::shell_path(report.saved);
  if (report.cases) command += " --cases";
  if (!report.problem->is_simulation()) return command;
  command += " --against " + run::shell_path(report.source.path);
  return arguments.has(language_option) ? command + " --language " + std::string(report.source.language->id)
                                        : command;
}

void print_ending(const Report& report, const Arguments& arguments, Console& console) {
  const bool with_fix = arguments.has(fix_option);
  for (const auto& section : examine::location_sections(report, with_fix)) {
    if (section.id == "divergence") {
      print_divergence(*report.location.comparison, console);
    } else {
      print_section(section, console);
    }
  }
  std::vector<Text> remarks = examine::remarks_of(report);
  if (report.location.fix && !with_fix) remarks.insert(remarks.begin(), fix_is_known);
  print_notes(remarks, console);
  if (report.saved.empty() || !examine::can_be_followed(report)) return;
  console.say();
  console.say(next_step(console.runnable(trace_command_for(report, arguments))));
}

}  // namespace

void refuse_foreign_file(const Arguments& arguments, const Option& option,
                         bool (*is_ours)(std::string_view)) {
  const auto path = arguments.value(option);
  if (!path || !run::is_file(*path)) return;
  std::string opening(2048, '\0');
  opening.resize(run::ByteInput(*path).read(opening.data(), opening.size()));
  if (!opening.empty() && !is_ours(opening)) refuse_usage(foreign_file(option.name, *path));
}

std::optional<std::string> page_path(const Arguments& arguments) {
  refuse_foreign_file(arguments, html_option, examine::is_own_page);
  return arguments.value(html_option);
}

judge::SourceFile source_at(const std::filesystem::path& path, const Arguments& arguments) {
  return judge::read_source(path, arguments.value(language_option).value_or(""));
}

void apply_examine_options(const Arguments& arguments, examine::Request& request) {
  arguments.exclude(fix_option, no_place_option);
  request.finds_place = !arguments.has(no_place_option);
  request.try_pypy = !arguments.has(language_option);
  request.budget_seconds = arguments.real(budget_option, 0, 3600).value_or(request.budget_seconds);
}

Exit examine_and_show(examine::Request request, const Arguments& arguments, Console& console) {
  apply_examine_options(arguments, request);
  const auto page = page_path(arguments);
  const examine::Events events{
      .progress = [&](const Text& activity, double share) { console.show_progress(activity, share); },
      .judged = [&](const Report& so_far) { print_judged(so_far, request.budget_seconds > 0, console); },
      .diagnosed = [&](const Report& so_far) { print_diagnosed(so_far, console); }};
  const Report report = examine::examine(request, events);
  if (!console.wants_json()) print_ending(report, arguments, console);
  if (page) {
    run::write_file(*page, examine::page_of(report, console.locale(), arguments.has(fix_option)));
    console.say(page_written(*page));
  }
  console.print(examine::json_of(report, console.locale()));
  return report.verdict == judge::Verdict::accepted ? Exit::done : Exit::rejected;
}

}  // namespace banrye::cli
