// The ID and FILE that several commands take.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "core/input.hpp"
#include "core/json_value.hpp"
#include "run/files.hpp"

namespace banrye::cli {

inline constexpr Option cases_option{
    "cases",
    "",
    {"the Samsung form: T cases, each answered as `#k answer`", "삼성 형식: 케이스 T개, 답은 `#k 답` 형태"}};
inline constexpr Option problem_dir_option{
    "problem-dir",
    "DIR",
    {"a problem's folder: testcase.ac's, an ICPC package, or tests and a statement.md",
     "문제 폴더: testcase.ac 폴더, ICPC 패키지, 또는 테스트와 statement.md가 든 폴더"}};
inline constexpr Option extended_option{
    "extended", "", {"accept inputs far past the official limits", "공식 제한보다 훨씬 큰 입력도 허용"}};

// By number, name or title; null if there is none.
const Problem* find_problem(const std::string& id);
// The same, but it throws a UsageError that suggests another.
const Problem& problem_named(const std::string& id);

// "19237 Adult Shark"
Text heading_of(const Info& info);
std::vector<const Info*> problems_by_number();
JsonValue json_of(const Info& info, Locale locale);

// The file, or standard input where it is missing or "-". A person at the keyboard is told what to do.
run::ByteInput open_input(const std::optional<std::string>& file, std::string_view problem, Console& console);

// Reads that input. An error names the file.
void read_problem_input(const Problem& problem, const std::optional<std::string>& file, const InputForm& form,
                        Console& console, const std::function<void(std::unique_ptr<Instance>)>& each);

// An InputError, and the file that it is in.
class InputFileError : public InputError {
 public:
  InputFileError(const InputError& error, Text file) : InputError(error), file_(std::move(file)) {}
  const Text& file() const { return file_; }

 private:
  Text file_;
};

}  // namespace banrye::cli
