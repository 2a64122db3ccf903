// `doctor`: which languages and guards work on this machine.
#include <nlohmann/json.hpp>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "grade/parallel.hpp"
#include "judge/self_test.hpp"
#include "judge/toolchain.hpp"
#include "run/files.hpp"
#include "run/process.hpp"
#include "run/system.hpp"

namespace banrye::cli {
namespace {

constexpr Message checking{"trying each language", "언어별로 확인하는 중"};
constexpr Message languages_title{"Languages", "언어"};
constexpr Message guards_title{"Guards", "보호 장치"};
constexpr Message folders_title{"Folders", "폴더"};
constexpr Message works{"ok", "정상"};
constexpr Message absent{"missing", "없음"};
constexpr Message broken{"broken", "오류"};

struct Check {
  std::string_view id;
  Text name;
  bool works;
  Text detail;
};

std::vector<Check> guard_checks() {
  static constexpr Message limits{"time, memory and output", "시간, 메모리, 출력 제한"};
  static constexpr Message limits_detail{"guards against accidents, not against hostile code",
                                         "실수를 막는 장치이며, 악성 코드까지 막지는 못합니다"};
  static constexpr Message confinement{"writes confined", "쓰기 범위 제한"};
  static constexpr Message stack{"large stack", "큰 스택"};
  static constexpr Message full_stack{"as large as the memory limit", "메모리 제한만큼 사용 가능"};
  static constexpr Message small_stack{"only {0} MB, so deep recursion may crash; {1}",
                                       "{0} MB뿐이라 깊은 재귀가 죽을 수 있습니다. {1}"};
  static constexpr Message sanitizers{"sanitizers", "새니타이저"};
  static constexpr Message with_sanitizers{"give the line of a crash in C and C++",
                                           "C/C++ 런타임 에러가 난 줄을 찾아 줍니다"};
  static constexpr Message no_sanitizers{"they come with g++, as libasan and libubsan",
                                         "g++와 함께 설치되는 libasan, libubsan이 필요합니다"};

  const run::Guards guards = run::available_guards();
  const std::int64_t stack_megabytes =
      guards.largest_stack_bytes.value_or(1024 * run::mebibyte) / run::mebibyte;
  const bool stack_suffices = stack_megabytes >= 512;
  const bool sanitizers_work = !judge::self_test(judge::language_named("cpp"), {.sanitize = true});
  return {{"limits", limits, true, limits_detail},
          {"landlock", confinement, guards.confines_writes, guards.confinement},
          {"stack", stack, stack_suffices,
           stack_suffices ? full_stack() : small_stack(stack_megabytes, guards.how_to_raise_stack)},
          {"sanitizers", sanitizers, sanitizers_work, sanitizers_work ? with_sanitizers : no_sanitizers}};
}

Check folder_check(std::string_view id, const Text& name, std::filesystem::path (*folder)()) {
  try {
    const run::ScratchDir trial(folder());
    return {id, name, true, folder().string()};
  } catch (const Failure& failure) {
    return {id, name, false, failure.text()};
  }
}

JsonValue print_checks(const Text& title, const std::vector<Check>& checks, Console& console) {
  JsonValue listed = JsonValue::array();
  Rows rows;
  for (const auto& check : checks) {
    listed.push_back(
        JsonValue{{"id", check.id}, {"works", check.works}, {"detail", check.detail.in(console.locale())}});
    rows.push_back({check.name, check.works ? works : absent, check.detail});
  }
  console.say();
  console.say(title, Style::bold);
  console.table(rows, 2);
  return listed;
}

JsonValue print_languages(Console& console) {
  const auto languages = judge::languages();
  std::vector<std::optional<Text>> troubles(languages.size());
  grade::in_parallel(languages.size(), [&](std::size_t index) {
    console.show_progress(checking, static_cast<double>(index) / static_cast<double>(languages.size()));
    troubles[index] = judge::self_test(languages[index]);
    return true;
  });
  JsonValue listed = JsonValue::array();
  Rows rows;
  for (std::size_t index = 0; index < languages.size(); ++index) {
    const judge::Language& language = languages[index];
    const judge::Toolchain* found = judge::find_toolchain(language);
    const judge::Toolchain toolchain = found != nullptr ? *found : judge::Toolchain();
    const std::optional<Text> advice = found != nullptr ? troubles[index] : judge::how_to_install(language);
    listed.push_back(JsonValue{{"id", language.id},
                               {"found", found != nullptr},
                               {"works", !advice},
                               {"version", toolchain.version},
                               {"path", toolchain.tool.string()},
                               {"advice", advice.value_or(Text()).in(console.locale())}});
    const Message& flaw = found != nullptr ? broken : absent;
    rows.push_back(
        {language.name, advice ? flaw : works, toolchain.version, advice.value_or(toolchain.tool.string())});
  }
  console.say(languages_title, Style::bold);
  console.table(rows, 2);
  return listed;
}

Exit doctor(const Arguments& /*arguments*/, Console& console) {
  static constexpr Message cache{"compile cache", "컴파일 캐시"};
  static constexpr Message state{"history and counterexamples", "기록과 반례"};
  run::catch_interrupts();
  JsonValue object{{"languages", print_languages(console)}};
  object["guards"] = print_checks(guards_title, guard_checks(), console);
  object["folders"] = print_checks(
      folders_title,
      {folder_check("cache", cache, run::cache_dir), folder_check("state", state, run::state_dir)}, console);
  console.print(object);
  return Exit::done;
}

}  // namespace

extern constexpr Subcommand doctor_command{
    "doctor",
    "",
    {"show which languages and guards work here", "이 컴퓨터에서 쓸 수 있는 언어와 보호 장치 확인"},
    {},
    "doctor",
    doctor};

}  // namespace banrye::cli
