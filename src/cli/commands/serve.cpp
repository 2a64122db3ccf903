// `serve`: the practice room, in the browser.
#include <nlohmann/json.hpp>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "run/desktop.hpp"
#include "run/system.hpp"
#include "web/serve.hpp"

namespace banrye::cli {
namespace {

constexpr Option port_option{
    "port", "N", {"listen on this port; 0 takes a free one", "이 포트에서 열기 (0이면 빈 포트)"}};
constexpr Option no_open_option{"no-open", "", {"do not start a browser", "브라우저를 열지 않기"}};
constexpr Option practice_folder_option{
    "problem-dir", "DIR", {"add this problem folder to the list", "이 문제 폴더를 목록에 추가"}, true};
constexpr Option serve_options[] = {port_option, no_open_option, practice_folder_option};

constexpr Message room_is_open{"The practice room is open in your browser. Ctrl-C closes it.",
                               "브라우저에서 연습실을 열었습니다. 끝내려면 Ctrl-C를 누르세요."};
constexpr Message open_the_address{"Open this address in a browser. Ctrl-C closes the practice room.",
                                   "위 주소를 브라우저에서 여세요. 끝내려면 Ctrl-C를 누르세요."};

Exit serve(const Arguments& arguments, Console& console) {
  web::ServeOptions settings{.folders = arguments.values(practice_folder_option)};
  if (const auto port = arguments.integer(port_option, 0, 65535)) settings.port = static_cast<int>(*port);
  // Many Koreans' terminals are set to English, under WSL nearly all. Their browsers know better.
  if (arguments.has(locale_option) || console.locale() == Locale::ko) settings.locale = console.locale();
  run::catch_interrupts();
  web::serve(settings, [&](const web::Addresses& addresses) {
    console.print({{"address", addresses.lasting}});
    console.say(addresses.lasting);
    const bool opened = !arguments.has(no_open_option) && run::open_in_browser(addresses.single_use);
    console.tell(opened ? room_is_open : open_the_address, Style::faint);
  });
  return Exit::done;
}

}  // namespace

extern constexpr Subcommand serve_command{
    "serve",
    "",
    {"practise in the browser: statements, an editor, hints and mock exams",
     "브라우저에서 연습하기: 문제, 편집기, 힌트, 모의고사"},
    serve_options,
    "serve",
    serve};

}  // namespace banrye::cli
