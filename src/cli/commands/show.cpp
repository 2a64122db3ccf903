// `show`: a problem's statement, editorial and textbook solutions.
#include <algorithm>

#include "cli/arguments.hpp"
#include "cli/messages.hpp"
#include "cli/problems.hpp"
#include "cli/report_view.hpp"
#include "core/catalogue.hpp"
#include "core/strings.hpp"
#include "formats/outside_problem.hpp"
#include "judge/language.hpp"
#include "registry.hpp"
#include "replay/json_parts.hpp"
#include "run/files.hpp"
#include "web/markdown.hpp"

namespace banrye::cli {
namespace {

constexpr Option editorial_option{
    "editorial", "", {"the idea, the methods and the traps", "풀이 아이디어와 방법, 자주 하는 실수"}};
constexpr Option code_option{
    "code", "", {"the textbook solution, as a file to submit", "그대로 제출할 수 있는 정석 풀이 코드"}};
constexpr Option code_language_option{
    "language",
    "cpp|java|python",
    {"with --code: its language (default: cpp)", "--code와 함께: 풀이의 언어 (기본값: cpp)"}};
constexpr Option variant_option{
    "variant",
    "N",
    {"with --code: another solution, where there is one", "--code와 함께: 풀이가 여럿일 때 N번째 풀이"}};
constexpr Option show_options[] = {editorial_option, code_option, code_language_option, variant_option,
                                   problem_dir_option};

constexpr Message stated_limits{"{0} s{1}, {2} MB", "시간 제한 {0}초{1}, 메모리 제한 {2} MB"};
constexpr Message no_extra_time{" (no extra time for any language)", " (추가 시간 없음)"};
constexpr Message own_seconds{"{0}: {1} s", "{0}: {1}초"};
constexpr Message own_megabytes{"{0}: {1} MB", "{0}: {1} MB"};
constexpr Message related{"Related: ", "관련 문제: "};
constexpr Message other_solution{"There are {0} solutions: --variant N picks one.",
                                 "풀이가 {0}가지 있습니다. --variant N으로 고를 수 있습니다."};
constexpr Message not_in_language{"{0} has no textbook solution in {1}, only in {2}.",
                                  "{0}번 문제에는 {1} 풀이가 없습니다. 있는 언어: {2}"};
constexpr Message only_a_statement{
    "A problem's folder has only a statement: --{0} is for built-in problems.",
    "문제 폴더에는 문제 설명만 있습니다. --{0} 옵션은 내장된 문제에만 쓸 수 있습니다."};
constexpr Message no_statement{"{0} has no statement.md.", "{0} 폴더에 statement.md가 없습니다."};
constexpr Message drawing{"[Drawing: {0}]", "[그림: {0}]"};
constexpr Message sample_input{"Sample input {0}", "예제 입력 {0}"};
constexpr Message sample_output{"Sample output {0}", "예제 출력 {0}"};

std::string inline_text(const JsonValue& node, Locale locale) {
  if (node.is_string()) return node;
  std::string text = is_among(node.value("type", ""), "softbreak linebreak") ? " " : node.value("text", "");
  for (const JsonValue& child : node["children"]) text += inline_text(child, locale);
  return node["type"] == "image" ? drawing(text).in(locale) : text;
}

void print_block(const JsonValue& node, const std::string& lead, Console& console) {
  const auto words = [&](const JsonValue& part) { return inline_text(part, console.locale()); };
  const std::string type = node.is_string() ? "" : node["type"];
  if (type == "heading") return console.say(words(node), Style::bold);
  if (type == "code_block") {
    const std::string code = words(node);
    for (const auto line : lines_of(code)) console.say(lead + "    " + std::string(line));
  } else if (type == "table") {
    Rows rows;
    for (const JsonValue& row : node["children"]) {
      const std::vector<std::string> cells =
          row.is_string() ? JsonValue::array() : list_of(row["children"], words);
      rows.emplace_back(cells.begin(), cells.end());
    }
    console.table(rows, static_cast<int>(lead.size()));
  } else if (is_among(type, "list item block_quote")) {
    int number = node.value("start", 0);
    std::string indent = lead;
    for (const JsonValue& child : node["children"]) {
      const std::string bullet = node.contains("start") ? std::to_string(number++) + ". " : "- ";
      print_block(child, type == "list" ? indent + bullet : indent, console);
      indent.assign(lead.size(), ' ');
    }
  } else {
    console.paragraph(words(node), lead);
  }
}

void print_markdown(Console& console, std::string_view markdown) {
  for (const JsonValue& block : web::markdown_tree(markdown)) {
    console.say();
    print_block(block, "", console);
  }
}

// 0.15, 0.5 or 2.
std::string in_fewest_digits(double seconds) {
  std::string digits = with_decimals(seconds, 2);
  digits.erase(digits.find_last_not_of('0') + 1);
  return digits.ends_with('.') ? digits.substr(0, digits.size() - 1) : digits;
}

std::vector<const Info*> relatives_of(const Info& info) {
  auto infos = problems_by_number();
  std::erase_if(
      infos, [&](const Info* other) { return other == &info || info.kin.empty() || other->kin != info.kin; });
  return infos;
}

Text facts_of(const Info& info) {
  std::vector<Text> facts{stated_limits(in_fewest_digits(info.seconds),
                                        info.extra_time ? Text() : Text(no_extra_time), info.megabytes)};
  for (const LanguageLimit& own : info.language_limits) {
    const std::string_view name = judge::language_named(own.language).name;
    if (own.seconds > 0) facts.push_back(own_seconds(name, in_fewest_digits(own.seconds)));
    if (own.megabytes > 0) facts.push_back(own_megabytes(name, own.megabytes));
  }
  if (!info.tier.empty()) facts.push_back(tier_title(info.tier));
  if (const Category* set = find_category(problem_sets(), info.set)) facts.emplace_back(set->title);
  return joined(facts, " · ");
}

void print_text(const Info& info, std::string_view markdown, Console& console) {
  console.say(heading_of(info), Style::bold);
  console.say(facts_of(info), Style::faint);
  print_markdown(console, markdown);
  std::vector<Text> relatives;
  for (const auto* relative : relatives_of(info)) relatives.push_back(heading_of(*relative));
  if (relatives.empty()) return;
  console.say();
  console.paragraph(joined(relatives), related, Style::bold);
}

void add_examples(JsonValue& object, const std::vector<formats::SampleTest>& examples) {
  const JsonValue listed = list_of(examples, [](const formats::SampleTest& example) {
    return JsonValue{{"input", example.input}, {"answer", trimmed_right(example.answer)}};
  });
  object["example"] = listed.empty() ? JsonValue() : listed.front();
  object["examples"] = listed;
}

JsonValue description_of(const Problem& problem, Locale locale) {
  JsonValue object = json_of(problem.info(), locale);
  object["problem"] = problem.info().id;
  object["statement"] = problem.statement(locale);
  std::vector<formats::SampleTest> examples;
  for (const std::string_view input : problem.examples())
    examples.push_back({std::string(input), problem.parse(input)->solve({})});
  add_examples(object, examples);
  object["related"] = list_of(relatives_of(problem.info()), &Info::id);
  return object;
}

std::vector<Textbook> textbooks_asked_for(const Problem& problem, const Arguments& arguments, Locale locale) {
  const std::string language = arguments.value(code_language_option).value_or("cpp");
  auto found = problem.textbooks(language, locale);
  if (!found.empty()) return found;
  std::vector<std::string_view> others;
  for (const Textbook& other : problem.textbooks("", locale)) others.push_back(other.language);
  others.erase(std::unique(others.begin(), others.end()), others.end());
  refuse_usage(not_in_language(problem.info().id, language, joined({others.begin(), others.end()})));
}

void show_built_in(const Problem& problem, const Arguments& arguments, Console& console) {
  const Locale locale = console.locale();
  const bool editorial = arguments.has(editorial_option);
  const bool code =
      arguments.has(code_option) || arguments.has(variant_option) || arguments.has(code_language_option);
  const auto solutions = textbooks_asked_for(problem, arguments, locale);
  const auto variant = arguments.integer(variant_option, 1, std::ssize(solutions));
  const Textbook& solution = solutions.at(variant.value_or(1) - 1);
  if (console.wants_json()) {
    JsonValue object = description_of(problem, locale);
    if (editorial) object["editorial"] = problem.editorial(locale);
    if (code) object.update({{"code", solution.code}, {"language", solution.language}});
    return console.print(object);
  }
  if (editorial || !code)
    print_text(problem.info(), editorial ? problem.editorial(locale) : problem.statement(locale), console);
  if (editorial && code) console.say();
  if (code) console.write(solution.code);
  if (code && !variant && solutions.size() > 1) console.tell(other_solution(solutions.size()), Style::faint);
}

void show_folder(const std::string& folder, const Arguments& arguments, Console& console) {
  for (const Option& option : {editorial_option, code_option, code_language_option, variant_option}) {
    if (arguments.has(option)) refuse_usage(only_a_statement(option.name));
  }
  const formats::OutsideProblem problem = formats::read_problem_folder(folder);
  if (problem.statement.empty()) throw UsageError("no-statement", no_statement(folder));
  if (console.wants_json()) {
    JsonValue object{{"id", problem.id},
                     {"problem", problem.id},
                     {"title", problem.title},
                     {"time_limit_seconds", problem.limits.seconds},
                     {"memory_limit_mb", problem.limits.megabytes},
                     {"statement", problem.statement}};
    add_examples(object, problem.examples);
    return console.print(object);
  }
  console.say(trimmed(problem.id + " " + problem.title), Style::bold);
  if (problem.states_time_limit)
    console.say(stated_limits(in_fewest_digits(problem.limits.seconds), "", problem.limits.megabytes),
                Style::faint);
  print_markdown(console, problem.statement);
  for (std::size_t i = 0; i < problem.examples.size(); ++i) {
    console.say();
    console.say(sample_input(i + 1), Style::bold);
    print_lines(problem.examples[i].input, console);
    console.say();
    console.say(sample_output(i + 1), Style::bold);
    print_lines(problem.examples[i].answer, console);
  }
}

// A folder's name is taken for the folder only where no built-in problem has it: `./9655` is never in doubt.
Exit show(const Arguments& arguments, Console& console) {
  const auto named = arguments.optional_operand(0);
  if (named && arguments.has(problem_dir_option)) refuse_usage(messages::not_together("--problem-dir", "ID"));
  if (!named && !arguments.has(problem_dir_option))
    refuse_usage(messages::missing_operand("ID", "show 19237"));
  if (named && (find_problem(*named) != nullptr || !run::is_folder(*named))) {
    show_built_in(problem_named(*named), arguments, console);
  } else {
    show_folder(named ? *named : arguments.required(problem_dir_option), arguments, console);
  }
  return Exit::done;
}

}  // namespace

extern constexpr Subcommand show_command{
    "show",
    "[ID]",
    {"show a problem's statement, editorial or solution", "문제 설명, 해설, 정석 풀이 보기"},
    show_options,
    "show 19237 --code --language java",
    show};

}  // namespace banrye::cli
