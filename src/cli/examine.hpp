// What `judge` and `stress` share: their options, and one examination shown as it goes.
#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "examine/examine.hpp"

namespace banrye::cli {

inline constexpr Option language_option{
    "language",
    "LANGUAGE",
    {"the source's language (default: by its extension)", "소스의 언어 (기본값: 확장자로 판단)"}};
inline constexpr Option html_option{
    "html", "OUT", {"also write a page that works offline", "오프라인에서 열리는 HTML 파일도 저장"}};
inline constexpr Option budget_option{
    "budget",
    "SECONDS",
    {"the most time to spend on finding the fault (default: 20; 0 for none)",
     "원인 분석에 쓸 최대 시간 (기본값: 20, 0이면 생략)"}};
inline constexpr Option fix_option{
    "fix", "", {"also show the edit that was found", "찾아낸 수정 방법도 보기"}};

inline constexpr Option no_place_option{"no-place",
                                        "",
                                        {"do not look for the faulty line: quicker, and gives less away",
                                         "틀린 줄은 찾지 않기 (더 빠르고, 힌트가 적음)"}};

inline constexpr Option csv_option{
    "csv",
    "OUT",
    {"also write the table of people by problems as CSV", "사람별, 문제별 결과 표를 CSV로도 저장"}};

// The value of --html. An existing file is refused unless it is empty or a page that banrye wrote.
std::optional<std::string> page_path(const Arguments& arguments);

// Refuses to go on if the option names a file with content, unless `is_ours` knows its first bytes.
void refuse_foreign_file(const Arguments& arguments, const Option& option, bool (*is_ours)(std::string_view));

// In the language of --language.
judge::SourceFile source_at(const std::filesystem::path& path, const Arguments& arguments);

// Sets what --language, --budget and --no-place ask for.
void apply_examine_options(const Arguments& arguments, examine::Request& request);

// Reads the options above.
Exit examine_and_show(examine::Request request, const Arguments& arguments, Console& console);

// A study group's files and folders, as a table of people by problems. Nothing is recorded in the history.
Exit judge_group(const Arguments& arguments, Console& console);

}  // namespace banrye::cli
