// How problems are grouped, ordered and searched.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/info.hpp"

namespace banrye {

struct Category {
  std::string_view code;
  Message title;
  // Further words that a search finds it by, with spaces between them.
  std::string_view keywords;
};

std::span<const Category> problem_sets();
std::span<const Category> problem_tags();
// In the order in which to study them.
std::span<const Category> techniques();
// Null if there is none.
const Category* find_category(std::span<const Category> categories, std::string_view code);

bool is_in_a_samsung_set(const Info& info);
// Its own, and "samsung" for either of those sets.
std::vector<std::string_view> tags_of(const Info& info);

// From 1 for "Bronze V" to 20 for "Platinum I", and 0 for anything else.
int tier_rank(std::string_view tier);
// "Gold IV" or "골드 IV".
Text tier_title(std::string_view tier);
// Whether the words name the tier or its colour: "gold", "gold 4", "Gold IV", "g4", "골드4".
bool names_tier(std::string_view words, std::string_view tier);

// By technique, then from easy to hard, then by number.
bool is_studied_before(const Info& one, const Info& other);

// Whether each word of the query, in either language, is the start of the problem's number, a part of its
// name or title, or names one of its tags, its set, its technique or its tier.
bool matches_search(const Info& info, std::string_view query);

}  // namespace banrye
