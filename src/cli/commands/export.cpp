// `export`: a built-in problem for oj, cph or a contest system.
#include "formats/export/export.hpp"

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/messages.hpp"
#include "cli/problems.hpp"
#include "replay/json_parts.hpp"
#include "run/system.hpp"

namespace banrye::cli {
namespace {

constexpr Option format_option{"format", "oj|cph|icpc", {"the tool to write for", "내보낼 형식"}};
constexpr Option to_option{"to",
                           "PATH",
                           {"oj: the folder that gets test/; cph: your source file; icpc: a folder or a .zip",
                            "oj는 test/를 만들 폴더, cph는 내 소스 파일, icpc는 폴더나 .zip 파일"}};
constexpr Option force_option{
    "force", "", {"replace files that exist with other content", "내용이 다른 기존 파일을 덮어쓰기"}};
constexpr Option export_options[] = {format_option, to_option, force_option, cases_option};

constexpr Message wrote{"Wrote {0:test|tests} to {1}", "테스트 {0}개를 저장했습니다: {1}"};
constexpr Message up_to_date{"{0} is up to date.", "{0:은/는} 이미 최신 상태입니다."};
constexpr Message no_cases_in_package{
    "A package has one case in each file, so --cases is for oj and cph.",
    "ICPC 패키지는 파일마다 케이스가 하나입니다. --cases는 oj와 cph에만 쓸 수 있습니다."};

Exit export_problem(const Arguments& arguments, Console& console) {
  run::catch_interrupts();
  const grade::ProblemTask task(problem_named(arguments.operand(0)), arguments.has(cases_option));
  const std::string format = arguments.required(format_option);
  if (format == "icpc" && task.has_cases()) refuse_usage(no_cases_in_package);
  const auto write = format == "oj"    ? formats::export_oj
                     : format == "cph" ? formats::export_cph
                                       : formats::export_icpc;
  const formats::Exported result =
      write(task, {arguments.required(to_option), arguments.has(force_option), console.locale()});

  const std::string path = result.path.string();
  console.say(result.files_changed == 0 ? up_to_date(path) : wrote(result.tests, path));
  for (const Text& note : result.notes) console.paragraph(note, messages::note, Style::warning);
  console.print({{"problem", task.id()},
                 {"format", format},
                 {"path", path},
                 {"tests", result.tests},
                 {"files_changed", result.files_changed},
                 {"notes", list_of(result.notes, console.locale())}});
  return Exit::done;
}

}  // namespace

extern constexpr Subcommand export_command{"export",
                                           "ID",
                                           {"write a problem's tests for oj or cph, or as an ICPC package",
                                            "문제의 테스트를 oj, cph, ICPC 패키지 형식으로 내보내기"},
                                           export_options,
                                           "export 19237 --format icpc --to shark.zip",
                                           export_problem};

}  // namespace banrye::cli
