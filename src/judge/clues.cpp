#include "judge/clues.hpp"

#include <algorithm>
#include <optional>

#include "core/strings.hpp"
#include "core/unicode.hpp"

namespace banrye::judge {
namespace {

constexpr std::string_view baekjoon_words = "boj bj baekjoon baekjun backjoon beakjoon acmicpc 백준";
constexpr std::string_view other_site_words =
    "swea swexpert swexpertacademy programmers pgs jungol codeup leetcode leet codeforces atcoder codetree "
    "softeer "
    "프로그래머스 정올 코드업 코드트리";
constexpr std::string_view number_prefixes = "b p q n no num prob problem main sol solution ex 문제";
// These stand around a title without being part of it.
constexpr std::string_view filler_words =
    "백준 번 문제 풀이 코드 골드 실버 브론즈 플래티넘 삼성 기출 다시 복습 재풀이 오답 정답 수정 제출 파이썬 "
    "자바 복사본 "
    "메인 소스 main solution solve sol source code answer problem prob num no my new old copy test try ver "
    "wrong right "
    "fix fixed fast slow retry final ac wa tle mle gold silver bronze platinum samsung py python java cpp "
    "bfs dfs dp";
// After a title, these make it another problem's.
constexpr std::string_view sequel_words = "ii iii iv vi vii easy hard small large";

enum class Script { none, digits, latin, hangul };

struct Word {
  Script script = Script::none;
  std::string text;    // in lower case
  std::u32string gap;  // what lies between it and the word before
};

Script script_of(char32_t letter) {
  if (letter >= U'가' && letter <= U'힣') return Script::hangul;
  if (letter >= 0x80) return Script::none;
  if (is_digit(static_cast<char>(letter))) return Script::digits;
  return is_ascii_letter(static_cast<char>(letter)) ? Script::latin : Script::none;
}

// Runs of one script, with camelCase split too. The last word is empty, and holds the closing gap.
std::vector<Word> words_in(std::string_view text) {
  std::vector<Word> words(1);
  char32_t previous = 0;
  for (const char32_t letter : code_points(composed(text))) {
    const Script script = script_of(letter);
    const bool hump = previous >= U'a' && previous <= U'z' && letter >= U'A' && letter <= U'Z';
    if (!words.back().text.empty() && (script != words.back().script || hump)) words.emplace_back();
    if (script == Script::none) {
      // A browser extension saves titles with U+2005 for each space.
      words.back().gap.push_back(letter == U'\u2005' || letter == U'\u00A0' ? U' ' : letter);
    } else {
      words.back().script = script;
      append_utf8(words.back().text, letter >= U'A' && letter <= U'Z' ? letter - U'A' + U'a' : letter);
    }
    previous = letter;
  }
  if (!words.back().text.empty()) words.emplace_back();
  return words;
}

bool is_filler(const Word& word) {
  const bool is_initial = word.script == Script::latin && word.text.size() == 1;
  return is_initial || is_among(word.text, filler_words) || is_among(word.text, baekjoon_words);
}

// Samsung's own site grades its problems D1 to D8. Inside a longer run of letters and digits, that is chance.
bool is_grade(const std::vector<Word>& words, std::size_t at) {
  const auto joins = [&](std::size_t next) {
    return next > 0 && words[next].gap.empty() && words[next].script != Script::none &&
           words[next].script != Script::hangul && words[next - 1].script != Script::hangul;
  };
  return words[at].text == "d" && is_among(words[at + 1].text, "1 2 3 4 5 6 7 8") && !joins(at) &&
         joins(at + 1) && !joins(at + 2);
}

bool is_year(const Word& word) {
  const int number = leading_number(word.text);
  return word.text.size() == 4 && number >= 2010 && number <= 2039;
}

bool is_day(const Word& word) {
  const int month = leading_number(word.text) / 100;
  const int day = leading_number(word.text) % 100;
  return word.text.size() == 4 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

bool is_short_number(const Word& word) { return word.script == Script::digits && word.text.size() <= 2; }

// As in 2023-12-08, 2023_1208, 2023년, or the range 1000-1999.
bool is_part_of_date_or_range(const Word& previous, const Word& word, const Word& next) {
  if (is_year(word) &&
      ((next.text.size() == 2 && is_short_number(next)) || is_day(next) || next.text == "년"))
    return true;
  if (is_day(word) && is_year(previous)) return true;
  const auto is_range = [](const Word& low, const Word& high) {
    return low.script == Script::digits && high.script == Script::digits && high.text.size() >= 4 &&
           (high.gap == U"~" ||
            (high.gap == U"-" && (low.text.ends_with("00") || high.text.ends_with("00"))));
  };
  return is_range(previous, word) || is_range(word, next) || next.text.starts_with("번대");
}

std::optional<NumberClue> number_at(const std::vector<Word>& words, std::size_t at) {
  constexpr int first_id = 1000;
  constexpr int last_id = 39999;
  const Word none;
  const Word& word = words[at];
  const Word& previous = at > 0 ? words[at - 1] : none;
  const Word& next = words[at + 1];
  const int number = leading_number(word.text);
  if (word.text.size() > 5 || number < first_id || number > last_id) return std::nullopt;
  const bool tagged = is_among(previous.text, baekjoon_words) || next.text == "번";
  if (!tagged && is_part_of_date_or_range(previous, word, next)) return std::nullopt;
  const bool glued =
      previous.script == Script::latin && word.gap.empty() && !is_among(previous.text, number_prefixes);
  // A year after the site's name is still a year, as in boj-2023.
  return NumberClue{std::to_string(number), tagged, is_day(word) && !tagged,
                    is_year(word) && next.text != "번", glued && !tagged};
}

// Where the words from `first` on have spelled exactly these letters; `first` if they do not.
std::size_t end_of_spelling(const std::vector<Word>& words, std::size_t first, std::string_view letters) {
  std::size_t end = first;
  while (!letters.empty()) {
    if (words[end].text.empty() || !letters.starts_with(words[end].text)) return first;
    letters.remove_prefix(words[end++].text.size());
  }
  return end;
}

struct Match {
  std::size_t first;
  std::size_t end;
  TitleClue clue;
};

bool is_whole(const std::vector<Word>& words, std::size_t first, std::size_t end) {
  const auto may_be_title = [&](const Word& word) {
    const bool is_korean = std::any_of(&words[first], &words[end],
                                       [](const Word& part) { return part.script == Script::hangul; });
    return word.script == (is_korean ? Script::hangul : Script::latin) && !is_filler(word);
  };
  const Word& next = words[end];
  if (may_be_title(next) || (first > 0 && may_be_title(words[first - 1]))) return false;
  if (is_among(next.text, sequel_words) || (end - first == 1 && is_filler(words[first]))) return false;
  if (is_short_number(next) || next.gap.starts_with(U'?') || next.gap.starts_with(U'？')) return false;
  // In 돌게임_2 or 돌 게임 (2), the number may count the author's tries.
  const Word& last = words[end - 1];
  return !is_short_number(last) || last.gap.empty() || last.gap == U" " ||
         (last.gap == U"-" && words[first].script == Script::latin) ||
         (end - first > 2 && last.gap == words[end - 2].gap);
}

bool is_common_word(const Spelling& spelling) {
  return spelling.words.size() == 1 &&
         (is_ascii(spelling.letters[0]) || code_points(spelling.letters).size() <= 2);
}

std::vector<Match> titles_in(const std::vector<Word>& words, const std::vector<Spelling>& spellings) {
  std::vector<Match> matches;
  for (const Spelling& spelling : spellings) {
    for (std::size_t first = 0; first < words.size(); ++first) {
      const std::size_t end = end_of_spelling(words, first, spelling.letters);
      if (end != first)
        matches.push_back(
            {first,
             end,
             {spelling.problem, spelling.text, is_whole(words, first, end), is_common_word(spelling)}});
    }
  }
  std::vector<Match> outermost;
  std::ranges::copy_if(matches, std::back_inserter(outermost), [&](const Match& match) {
    return std::ranges::none_of(matches, [&](const Match& other) {
      return other.clue.whole && other.first <= match.first && other.end >= match.end &&
             other.end - other.first > match.end - match.first;
    });
  });
  return outermost;
}

bool is_part_of(const Word& word, const Spelling& spelling) {
  constexpr std::size_t fewest_bytes = 4;  // two Hangul syllables have six
  if (word.text.size() < fewest_bytes || is_filler(word)) return false;
  if (word.script == Script::hangul) return contains(spelling.letters, word.text);
  return std::ranges::count(spelling.words, word.text) > 0;
}

std::vector<FragmentClue> fragments_in(const std::vector<Word>& words,
                                       const std::vector<Spelling>& spellings) {
  std::vector<FragmentClue> fragments;
  for (const Spelling& spelling : spellings) {
    FragmentClue fragment{spelling.problem};
    for (const Word& word : words) {
      if (!is_part_of(word, spelling)) continue;
      if (word.text.size() > fragment.word.size()) fragment.word = word.text;
      fragment.share = std::min(1.0, fragment.share + static_cast<double>(word.text.size()) /
                                                          static_cast<double>(spelling.letters.size()));
    }
    if (fragment.share > 0) fragments.push_back(std::move(fragment));
  }
  return fragments;
}

}  // namespace

ClueReader::ClueReader(std::span<const KnownProblem> known) {
  for (const KnownProblem& problem : known) {
    for (const std::string_view text : {problem.title, problem.name}) {
      Spelling& spelling = spellings_.emplace_back(Spelling{&problem, text});
      for (const Word& word : words_in(text)) {
        if (!word.text.empty()) spelling.words.push_back(word.text);
        spelling.letters += word.text;
      }
    }
  }
}

Clues ClueReader::clues_in(std::string_view text) const {
  constexpr std::size_t longest = 300;
  const std::vector<Word> words = words_in(text.substr(0, longest));
  const std::vector<Match> titles = titles_in(words, spellings_);
  Clues clues{.fragments = fragments_in(words, spellings_)};
  for (const Match& title : titles) clues.titles.push_back(title.clue);
  for (const Spelling& spelling : spellings_) {
    const bool is_picture = spelling.words.empty() && !spelling.text.empty();
    if (is_picture && contains(text, spelling.text))
      clues.titles.push_back({spelling.problem, spelling.text, true});
  }
  for (std::size_t at = 0; at + 1 < words.size(); ++at) {
    const Word& word = words[at];
    // A title may hold a number, as 2048 (Easy) does.
    const auto has_it = [&](const Spelling& spelling) { return is_part_of(word, spelling); };
    const auto number = number_at(words, at);
    if (number && std::ranges::none_of(spellings_, has_it)) clues.numbers.push_back(*number);
    const bool is_in_title =
        std::ranges::any_of(titles, [at](const Match& title) { return title.first <= at && at < title.end; });
    clues.has_other_words |= word.script != Script::digits && !is_in_title && !is_filler(word);
    if ((is_grade(words, at) || is_among(word.text, other_site_words)) && clues.site == JudgeSite::unnamed)
      clues.site = JudgeSite::other;
    if (is_among(word.text, baekjoon_words)) clues.site = JudgeSite::baekjoon;
    if (is_year(word) || is_among(word.text, "월 daily")) clues.speaks_of_dates = true;
  }
  return clues;
}

}  // namespace banrye::judge
