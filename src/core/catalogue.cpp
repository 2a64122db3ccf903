#include "core/catalogue.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "core/strings.hpp"
#include "core/unicode.hpp"

namespace banrye {
namespace {

constexpr Category all_sets[] = {
    {"samsung-sw", {"Samsung SW test", "삼성 SW 역량 테스트"}, "기출 역량테스트"},
    {"samsung-a", {"Samsung type A", "삼성 A형"}, "기출 a형"},
    {"classics", {"Classics", "필수 유형"}, "classic 기본 클래식"},
};

constexpr Category all_tags[] = {
    {"samsung", {"Samsung", "삼성"}, ""},
    {"simulation", {"simulation", "시뮬레이션"}, "구현 시뮬"},
    {"search", {"search", "탐색"}, ""},
    {"bfs", {"BFS", "너비 우선 탐색"}, ""},
    {"dfs", {"DFS", "깊이 우선 탐색"}, ""},
    {"brute-force", {"brute force", "브루트포스"}, "bruteforce 완전탐색 완탐"},
    {"backtracking", {"backtracking", "백트래킹"}, ""},
    {"dp", {"dynamic programming", "동적 계획법"}, "다이나믹 디피"},
    {"greedy", {"greedy", "그리디"}, "탐욕"},
    {"graph", {"graphs", "그래프"}, ""},
    {"tree", {"trees", "트리"}, ""},
    {"shortest-path", {"shortest paths", "최단 경로"}, "최단경로"},
    {"dijkstra", {"Dijkstra", "다익스트라"}, "데이크스트라"},
    {"union-find", {"disjoint sets", "분리 집합"}, "dsu 유니온파인드 유니온"},
    {"mst", {"spanning trees", "최소 스패닝 트리"}, "kruskal prim 크루스칼 신장"},
    {"topological-sort", {"topological order", "위상 정렬"}, "위상정렬"},
    {"sorting", {"sorting", "정렬"}, "sort"},
    {"heap", {"priority queue", "우선순위 큐"}, "힙"},
    {"stack", {"stack", "스택"}, ""},
    {"deque", {"deque", "덱"}, "queue 큐"},
    {"binary-search", {"binary search", "이분 탐색"}, "이분탐색 이진탐색"},
    {"two-pointers", {"two pointers", "투 포인터"}, "투포인터"},
    {"prefix-sum", {"prefix sums", "누적 합"}, "누적합"},
    {"string", {"strings", "문자열"}, ""},
    {"math", {"mathematics", "수학"}, ""},
    {"game", {"games", "게임 이론"}, ""},
};

constexpr Category all_techniques[] = {
    {"basics", {"First steps", "기초 구현"}, ""},
    {"traversal", {"BFS and DFS", "그래프 탐색"}, ""},
    {"exhaustive", {"Trying every choice", "완전 탐색과 백트래킹"}, ""},
    {"simulation", {"Simulation", "시뮬레이션"}, ""},
    {"dp", {"Dynamic programming", "동적 계획법"}, ""},
    {"greedy", {"Greedy methods", "그리디"}, ""},
    {"containers", {"Stacks, queues and heaps", "자료 구조"}, ""},
    {"sequences", {"Sums and searches in a sequence", "누적 합, 투 포인터, 이분 탐색"}, ""},
    {"graphs", {"Paths, orders and spanning trees", "그래프 알고리즘"}, ""},
    {"games", {"Games", "게임 이론"}, ""},
};

constexpr std::array tier_colours{Message("Bronze", "브론즈"), Message("Silver", "실버"),
                                  Message("Gold", "골드"), Message("Platinum", "플래티넘")};
constexpr std::array<std::string_view, 5> tier_levels{"V", "IV", "III", "II", "I"};

std::string folded(std::string_view text) { return replaced(lowercase(composed(text)), " ", ""); }

bool is_found_by(const Category* category, std::string_view word) {
  return category != nullptr && (word == category->code || is_among(word, category->keywords) ||
                                 word == folded(category->title.pattern(Locale::ko)) ||
                                 is_among(word, category->title.pattern(Locale::ko)));
}

bool matches_word(const Info& info, const std::string& word) {
  const auto tags = tags_of(info);
  const auto finds_tag = [&](std::string_view tag) {
    const Category* category = find_category(all_tags, tag);
    return is_found_by(category, word) ||
           (category != nullptr && is_among(word, lowercase(category->title.pattern(Locale::en))));
  };
  return info.id.starts_with(word) || contains(info.name, word) ||
         contains(lowercase(info.title.pattern(Locale::en)), word) ||
         contains(folded(info.title.pattern(Locale::ko)), word) || std::ranges::any_of(tags, finds_tag) ||
         is_found_by(find_category(all_sets, info.set), word) || word == info.technique ||
         names_tier(word, info.tier);
}

}  // namespace

std::span<const Category> problem_sets() { return all_sets; }
std::span<const Category> problem_tags() { return all_tags; }
std::span<const Category> techniques() { return all_techniques; }

const Category* find_category(std::span<const Category> categories, std::string_view code) {
  const auto found = std::ranges::find(categories, code, &Category::code);
  return found == categories.end() ? nullptr : &*found;
}

bool is_in_a_samsung_set(const Info& info) { return info.set == "samsung-sw" || info.set == "samsung-a"; }

std::vector<std::string_view> tags_of(const Info& info) {
  std::vector<std::string_view> tags = words_of(info.tags);
  if (is_in_a_samsung_set(info)) tags.emplace_back("samsung");
  return tags;
}

int tier_rank(std::string_view tier) {
  int rank = 0;
  for (const Message& colour : tier_colours) {
    for (const std::string_view level : tier_levels) {
      ++rank;
      if (before(tier, " ") == colour.pattern(Locale::en) && after(tier, " ") == level) return rank;
    }
  }
  return 0;
}

Text tier_title(std::string_view tier) {
  const int rank = tier_rank(tier);
  return rank == 0 ? Text() : joined({tier_colours[(rank - 1) / tier_levels.size()], after(tier, " ")}, " ");
}

bool names_tier(std::string_view words, std::string_view tier) {
  const int rank = tier_rank(tier);
  if (rank == 0) return false;
  const Message& colour = tier_colours[(rank - 1) / tier_levels.size()];
  const std::string digit = std::to_string(tier_levels.size() - (rank - 1) % tier_levels.size());
  const std::string given = replaced(folded(words), "-", "");
  for (const Locale locale : {Locale::en, Locale::ko}) {
    const std::string name = lowercase(colour.pattern(locale));
    if (given == name || given == name + digit || given == name + lowercase(after(tier, " "))) return true;
  }
  return given == lowercase(tier.substr(0, 1)) + digit;
}

bool is_studied_before(const Info& one, const Info& other) {
  const auto place = [](const Info& info) {
    return std::tuple(find_category(all_techniques, info.technique), tier_rank(info.tier), info.id.size(),
                      info.id);
  };
  return place(one) < place(other);
}

bool matches_search(const Info& info, std::string_view query) {
  return names_tier(query, info.tier) || std::ranges::all_of(words_of(query), [&](std::string_view word) {
           return matches_word(info, folded(word));
         });
}

}  // namespace banrye
