// What one name or comment says about the problem that it belongs to.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/infer.hpp"

namespace banrye::judge {

enum class JudgeSite { unnamed, baekjoon, other };

struct NumberClue {
  std::string id;
  bool tagged = false;    // as in "boj1208" or "1208번"
  bool like_day = false;  // 1208 may be the 8th of December
  bool like_year = false;
  bool glued = false;  // to letters that mean nothing, as in "user1208"
};

struct TitleClue {
  const KnownProblem* problem = nullptr;
  std::string_view spelling;    // its title or its name
  bool whole = false;           // and not perhaps a part of a longer title
  bool is_common_word = false;  // as AC, snake or 치즈, which may name much else
};

// A word that is a part of a title or a name, as 파이어볼 or shark.
struct FragmentClue {
  const KnownProblem* problem = nullptr;
  std::string word;
  double share = 0;  // of the title's letters, with the other words that are in it
};

struct Clues {
  std::vector<NumberClue> numbers;
  std::vector<TitleClue> titles;
  std::vector<FragmentClue> fragments;
  JudgeSite site = JudgeSite::unnamed;
  bool has_other_words =
      false;  // that are no title, no site and no filler, so it may be named for something else
  bool speaks_of_dates = false;  // a year or a month, so that what lies below may be days
};

// A title or a name, ready to be looked for.
struct Spelling {
  const KnownProblem* problem = nullptr;
  std::string_view text;
  std::vector<std::string> words;
  std::string letters;
};

// The problems must outlive it.
class ClueReader {
 public:
  explicit ClueReader(std::span<const KnownProblem> known);

  Clues clues_in(std::string_view text) const;

 private:
  std::vector<Spelling> spellings_;
};

}  // namespace banrye::judge
