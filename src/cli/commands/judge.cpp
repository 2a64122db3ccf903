// `judge`: one file, once or on every save, or a study group's files.
#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/examine.hpp"
#include "cli/problems.hpp"
#include "cli/task_choice.hpp"
#include "run/files.hpp"
#include "run/system.hpp"

namespace banrye::cli {
namespace {

constexpr Option watch_option{
    "watch", "", {"judge again each time the file is saved", "파일을 저장할 때마다 다시 채점"}};
constexpr Option judge_options[] = {
    problem_option,      problem_dir_option, language_option,   cases_option,
    fix_option,          no_place_option,    watch_option,      html_option,
    csv_option,          budget_option,      time_scale_option, time_limit_option,
    memory_limit_option, runs_option,        seconds_option,    first_seed_option};

constexpr Message only_one_file{"--{0} is for one file, and not for a table.",
                                "--{0} 옵션은 파일 하나를 채점할 때만 쓸 수 있습니다."};
constexpr Message watching{"Watching {0}. Ctrl-C stops.",
                           "{0} 파일이 저장되기를 기다립니다. 끝내려면 Ctrl-C를 누르세요."};

Exit judge_file(const Arguments& arguments, Console& console) {
  return examine_and_show(request_for(arguments.operand(0), arguments), arguments, console);
}

[[noreturn]] void watch_file(const Arguments& arguments, Console& console) {
  // Made first, so that a save during a run is not missed.
  run::FileWatcher watcher(arguments.operand(0));
  // A fault in the first run is likely in the command, and waiting would not mend it.
  judge_file(arguments, console);
  while (true) {
    console.tell(watching(arguments.operand(0)), Style::faint);
    watcher.wait_for_change();
    console.say();
    reporting_errors(console, [&] { return judge_file(arguments, console); });
  }
}

Exit judge_paths(const Arguments& arguments, Console& console) {
  run::catch_interrupts();
  if (arguments.operands().size() > 1 || arguments.has(csv_option) || run::is_folder(arguments.operand(0))) {
    for (const Option& option : {watch_option, html_option}) {
      if (arguments.has(option)) refuse_usage(only_one_file(option.name));
    }
    return judge_group(arguments, console);
  }
  if (arguments.has(watch_option)) watch_file(arguments, console);
  return judge_file(arguments, console);
}

}  // namespace

extern constexpr Subcommand judge_command{
    "judge",
    "PATH...",
    {"judge your file and find its fault; several files or folders give a table",
     "내 코드를 채점하고 반례와 틀린 곳 찾기 (여러 파일이나 폴더는 표로 정리)"},
    judge_options,
    "judge 19237.py",
    judge_paths};

}  // namespace banrye::cli
