// `list`: finding a built-in problem.
#include <algorithm>
#include <set>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/messages.hpp"
#include "cli/problems.hpp"
#include "core/catalogue.hpp"
#include "core/strings.hpp"
#include "registry.hpp"
#include "replay/json_parts.hpp"

namespace banrye::cli {
namespace {

constexpr Option set_option{"set", "samsung-sw|samsung-a|classics", {"only this set", "이 문제집의 문제만"}};
constexpr Option tier_option{"tier",
                             "TIER",
                             {"only this tier, such as gold or gold4; may be repeated",
                              "이 난이도만 (골드, 골드4 등, 여러 번 지정 가능)"},
                             true};
constexpr Option tag_option{"tag",
                            "TAG",
                            {"only problems with this tag, such as simulation, dp, graph, game or samsung",
                             "이 태그가 붙은 문제만 (simulation, dp, graph, game, samsung 등)"},
                            true};
constexpr Option study_option{"study",
                              "",
                              {"in the order in which to study them: by technique, from easy to hard",
                               "공부할 순서대로: 유형별로 쉬운 문제부터"}};
constexpr Option list_options[] = {set_option, tier_option, tag_option, study_option};

constexpr Message unknown_tag{"No problem has the tag '{0}'.", "'{0}' 태그가 붙은 문제는 없습니다."};
constexpr Message known_tags{"The tags are {0}.", "태그 목록: {0}"};
constexpr Message unknown_tier{
    "No problem has the tier '{0}'. Give one such as silver, gold4 or \"Gold IV\".",
    "난이도가 '{0}'인 문제는 없습니다. 실버, 골드4, g4처럼 적어 주세요."};
constexpr Message nothing_found{"No problem matches '{0}'.", "'{0}'에 해당하는 문제가 없습니다."};
constexpr Message nothing_left{"No problem meets all of that.", "조건을 모두 만족하는 문제가 없습니다."};

std::vector<std::string> tags_in_use() {
  std::set<std::string> tags;
  for (const auto& entry : problems::all()) {
    for (const auto tag : tags_of(entry.info)) tags.emplace(tag);
  }
  return {tags.begin(), tags.end()};
}

template <class Test>
bool some_problem(Test test) {
  return std::ranges::any_of(problems::all(), [&](const auto& entry) { return test(entry.info); });
}

// A word that no problem answers to is likely a slip, and is refused with a hint.
std::vector<const Info*> problems_asked_for(const Arguments& arguments) {
  std::vector<const Info*> infos =
      arguments.has(study_option) ? problems::in_study_order() : problems_by_number();
  const auto keep = [&](auto test) { std::erase_if(infos, [&](const Info* info) { return !test(*info); }); };
  const auto tags = tags_in_use();
  const Text all_tags = known_tags(joined({tags.begin(), tags.end()}));

  for (const std::string& tag : arguments.values(tag_option)) {
    const auto has_tag = [&](const Info& info) { return std::ranges::count(tags_of(info), tag) > 0; };
    if (!some_problem(has_tag)) refuse_usage(with_suggestion(unknown_tag(tag), tag, tags, all_tags));
    keep(has_tag);
  }
  const auto tiers = arguments.values(tier_option);
  for (const std::string& tier : tiers) {
    if (!some_problem([&](const Info& info) { return names_tier(tier, info.tier); }))
      refuse_usage(unknown_tier(tier));
  }
  keep([&](const Info& info) {
    return tiers.empty() ||
           std::ranges::any_of(tiers, [&](const auto& tier) { return names_tier(tier, info.tier); });
  });
  if (const auto set = arguments.value(set_option)) keep([&](const Info& info) { return info.set == *set; });

  const auto& words = arguments.operands();
  const std::string query = joined({words.begin(), words.end()}, " ").in(Locale::en);
  const auto matches = [&](const Info& info) { return matches_search(info, query); };
  if (!some_problem(matches)) refuse_usage(with_suggestion(nothing_found(query), query, tags, all_tags));
  keep(matches);
  return infos;
}

void print_problems(const std::vector<const Info*>& infos, bool by_technique, Console& console) {
  Rows rows;
  for (std::size_t i = 0; i < infos.size(); ++i) {
    const Info& info = *infos[i];
    const Category* technique = find_category(techniques(), info.technique);
    if (by_technique && technique != nullptr && (i == 0 || infos[i - 1]->technique != info.technique)) {
      if (i > 0) rows.emplace_back();
      rows.push_back({technique->title});
    }
    const auto tags = tags_of(info);
    rows.push_back({info.id, info.name, info.title.pattern(Locale::ko), tier_title(info.tier), info.set,
                    joined({tags.begin(), tags.end()}, " ")});
  }
  console.table(rows);
}

Exit list(const Arguments& arguments, Console& console) {
  const auto infos = problems_asked_for(arguments);
  if (infos.empty() && !console.wants_json()) console.tell(nothing_left);
  print_problems(infos, arguments.has(study_option), console);
  console.print(
      {{"problems", list_of(infos, [&](const Info* info) { return json_of(*info, console.locale()); })}});
  return Exit::done;
}

}  // namespace

extern constexpr Subcommand list_command{
    "list",
    "[WORD...]",
    {"list the problems, or search them by number, title, technique, set or tier",
     "문제 목록 보기 (번호, 제목, 유형, 문제집, 난이도로 검색)"},
    list_options,
    "list bfs --set samsung-sw",
    list};

}  // namespace banrye::cli
