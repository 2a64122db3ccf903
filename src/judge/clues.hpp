// What one name or comment says about the problem that it belongs to.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/infer.hpp"

namespace banrye::judge {

enum class Site { unnamed, baekjoon, other };

struct NumberClue {
  std::string id;
  bool tagged = false;    // as in "boj1208" or "1208번"
  bool like_day = false;  // 1208 may be the 8th of December
  bool like_year = false;
  bool glued = false;  // to letters that mean nothing, as in "user1208"
};

struct TitleClue {
  const KnownProblem* problem = nullptr;
  std::string_view spelling;  // its title or its name
  bool whole = false;         // and not perhaps a part of a longer title
};

struct Clues {
  std::vector<NumberClue> numbers;
  std::vector<TitleClue> titles;
  Site site = Site::unnamed;
  bool is_bare_number = false;
  bool speaks_of_dates = false;  // a year or a month, so that what lies below may be days
};

Clues clues_in(std::string_view text, std::span<const KnownProblem> known);

}  // namespace banrye::judge
