#include "judge/infer.hpp"

#include <algorithm>
#include <map>

#include "core/strings.hpp"
#include "judge/adapt/lexer.hpp"
#include "judge/clues.hpp"
#include "judge/messages.hpp"

namespace banrye::judge {
namespace {

// What each kind of evidence is worth. A candidate is clear with one piece worth `enough`, and `margin` above
// the next.
namespace worth {
constexpr int file_number = 100;
constexpr int file_title = 90;
constexpr int link = 90;
constexpr int tagged_comment = 70;
constexpr int disputed = 65;  // a file's name that may be a date, or a title in another number's folder
constexpr int folder_number = 60;
constexpr int folder_title = 55;
constexpr int declaration = 55;
constexpr int comment_title = 50;
constexpr int common_word = 45;
constexpr int other_site = 40;
constexpr int part_of_title = 35;
constexpr int hint = 20;
constexpr int fragment = 15;  // at most
constexpr int each_folder_up = 10;
constexpr int enough = 50;
constexpr int margin = 20;
}  // namespace worth

constexpr std::size_t most_candidates = 5;
constexpr std::string_view layout_folders = "src main java kotlin python cpp c js";

bool has_number(const Clues& clues, std::string_view id) {
  return std::ranges::count(clues.numbers, id, &NumberClue::id) > 0;
}

bool has_title(const Clues& clues, std::string_view id) {
  return std::ranges::any_of(clues.titles, [id](const auto& title) { return title.problem->id == id; });
}

class ProblemEvidence {
 public:
  explicit ProblemEvidence(std::span<const KnownProblem> known) : known_(known), reader_(known) {}

  void read_path(const std::filesystem::path& path) {
    // The file's own name is the first, and the folders follow from the inside out.
    std::vector<Clues> names{reader_.clues_in(path.stem().string())};
    for (auto folder = path.lexically_normal().parent_path(); folder.has_filename();
         folder = folder.parent_path()) {
      const std::string name = folder.filename().string();
      if (!is_among(lowercase(name), layout_folders)) names.push_back(reader_.clues_in(name));
    }
    const auto named =
        std::ranges::find_if(names, [](auto& name) { return name.site != JudgeSite::unnamed; });
    if (named != names.end()) site_ = named->site;
    const Clues none;
    for (std::size_t depth = 0; depth < names.size(); ++depth) {
      const Clues& parent = depth + 1 < names.size() ? names[depth + 1] : none;
      const Message& place = depth == 0 ? messages::in_file_name : messages::in_folder_name;
      const int distance = depth == 0 ? 0 : static_cast<int>(depth - 1) * worth::each_folder_up;
      for (const NumberClue& number : names[depth].numbers) {
        const int score = depth == 0 ? in_file_name(number, names[0], parent)
                                     : in_folder_name(number, names[depth], parent, names[0]);
        add(number.id, score - distance, place(number.id));
      }
      for (const TitleClue& title : names[depth].titles) {
        const int score =
            depth == 0 ? in_file_name(title, names[0], parent)
                       : in_folder_name(title, names[depth], parent, depth > 1 || names[0].has_other_words);
        add(*title.problem, score - distance, place(title.spelling));
      }
      if (depth <= 1) add_fragments(names[depth], place);
    }
  }

  void read_source(const SourceFile& source) {
    constexpr int most_lines = 200;
    int lines_left = most_lines;
    std::string_view previous;
    for (const Token& token : tokenize(source.text, source.language->family)) {
      const bool is_docstring = token.text.starts_with("\"\"\"") || token.text.starts_with("'''");
      if (token.kind == Token::Kind::comment || is_docstring) {
        for (std::string_view rest = token.text; !rest.empty();) {
          const std::string_view line = take_line(rest);
          if (!read_link(line) && lines_left-- > 0) read_comment(line, previous.empty());
        }
        continue;
      }
      if (is_among(previous, "class package") && lines_left-- > 0) read_declaration(token.text);
      previous = token.text;
    }
  }

  Inference conclusion() {
    std::ranges::stable_sort(evidence_, std::greater(), &ProblemGuess::score);
    Inference inference;
    std::vector<ProblemGuess>& candidates = inference.candidates;
    std::map<std::string_view, int> pieces;
    for (const ProblemGuess& piece : evidence_) {
      // A second piece of evidence counts for a quarter, and further ones for nothing.
      const int rank = ++pieces[piece.id];
      if (rank == 1) candidates.push_back(piece);
      ProblemGuess& candidate = *std::ranges::find(candidates, piece.id, &ProblemGuess::id);
      if (rank == 2) candidate.score += piece.score / 4;
      candidate.by_title_alone &= piece.by_title_alone;
    }
    std::ranges::stable_sort(candidates, std::greater(), &ProblemGuess::score);
    if (candidates.empty()) return inference;
    // Weak pieces never add up to certainty.
    const auto is_enough = [&](const ProblemGuess& piece) {
      return piece.id == candidates[0].id && piece.score >= worth::enough;
    };
    const int runner_up = candidates.size() > 1 ? candidates[1].score : 0;
    inference.clear =
        candidates[0].score >= runner_up + worth::margin && std::ranges::any_of(evidence_, is_enough);
    candidates.resize(std::min(candidates.size(), most_candidates));
    return inference;
  }

 private:
  const KnownProblem* find(std::string_view id) const {
    const auto problem = std::ranges::find(known_, id, &KnownProblem::id);
    return problem == known_.end() ? nullptr : &*problem;
  }

  // Another site's numbers and titles are its own.
  void add(std::string_view id, int score, Text evidence, bool is_title = false) {
    record(id, site_ == JudgeSite::other ? std::min(score, worth::other_site) : score, std::move(evidence),
           is_title);
  }

  void add(const KnownProblem& titled, int score, Text evidence) {
    add(titled.id, score, std::move(evidence), true);
  }

  void add_fragments(const Clues& clues, const Message& place) {
    for (const FragmentClue& fragment : clues.fragments) {
      if (!has_title(clues, fragment.problem->id))
        add(*fragment.problem, 1 + static_cast<int>(fragment.share * worth::fragment), place(fragment.word));
    }
  }

  void record(std::string_view id, int score, Text evidence, bool is_title = false) {
    constexpr std::size_t most_evidence = 500;
    if (score <= 0 || evidence_.size() == most_evidence) return;
    evidence_.push_back({std::string(id), find(id) != nullptr, score, std::move(evidence), is_title});
  }

  int in_file_name(const NumberClue& number, const Clues& name, const Clues& parent) const {
    // A day is followed by the name of whatever was solved on it.
    const bool may_be_day = (parent.speaks_of_dates && parent.site != JudgeSite::baekjoon) ||
                            (name.has_other_words && site_ != JudgeSite::baekjoon);
    if (number.like_day && may_be_day && !has_title(name, number.id)) return worth::part_of_title;
    return number.like_day || number.like_year ? worth::disputed : worth::file_number;
  }

  int in_file_name(const TitleClue& title, const Clues& name, const Clues& parent) const {
    if (!title.whole || is_claimed(title, name) || is_claimed_by_folder(title, parent))
      return worth::part_of_title;
    if (title.is_common_word) return is_claimed(title, parent) ? worth::part_of_title : worth::common_word;
    return is_claimed(title, parent) ? worth::disputed : worth::file_title;
  }

  // Folders are also named for techniques, as 최단경로 is, and then hold other problems.
  int in_folder_name(const TitleClue& title, const Clues& name, const Clues& parent,
                     bool may_be_topic) const {
    const bool is_own =
        title.whole && !title.is_common_word && !is_claimed(title, name) && !is_claimed(title, parent);
    return is_own && !may_be_topic ? worth::folder_title : worth::hint;
  }

  int in_folder_name(const NumberClue& number, const Clues& name, const Clues& parent,
                     const Clues& file) const {
    if (number.glued || number.like_year) return 0;
    const bool may_be_day = number.like_day && !has_title(name, number.id) &&
                            (parent.speaks_of_dates || site_ != JudgeSite::baekjoon);
    const bool may_be_range = number.id.ends_with("000") && !has_title(name, number.id) &&
                              (find(number.id) == nullptr || file.has_other_words || !file.titles.empty());
    return may_be_day || may_be_range ? worth::hint : worth::folder_number;
  }

  // Problems share titles, and people shorten them: a number beside a title has the last word.
  bool is_claimed(const TitleClue& title, const Clues& name) const {
    if (has_number(name, title.problem->id)) return false;
    return std::ranges::any_of(name.numbers, [&](const NumberClue& number) {
      if (const KnownProblem* problem = find(number.id))
        return contains(problem->title, title.problem->title);
      return !number.like_day && !number.like_year && !number.id.ends_with("000");
    });
  }

  bool is_claimed_by_folder(const TitleClue& title, const Clues& folder) const {
    return has_title(folder, title.problem->id) && is_claimed(title, folder);
  }

  bool read_link(std::string_view line) {
    for (const std::string_view site : {"acmicpc.net/problem/", "boj.kr/", "noj.am/", "icpc.me/"}) {
      const std::string_view rest = after(line, site);
      const std::string id = std::to_string(leading_number(rest));
      // A shared source has a link such as boj.kr/1644ab09.
      if (id.size() < 4 || id.size() > 5 || (rest.size() > id.size() && is_ascii_letter(rest[id.size()])))
        continue;
      record(id, worth::link, messages::in_link(id));
      return true;
    }
    if (!contains(line, "://")) return false;
    if (reader_.clues_in(before(after(line, "://"), "/")).site == JudgeSite::other) site_ = JudgeSite::other;
    return true;
  }

  void read_comment(std::string_view line, bool is_heading) {
    const Clues clues = reader_.clues_in(line);
    if (clues.site == JudgeSite::other) return;
    for (const NumberClue& number : clues.numbers) {
      // Further down, "1000번" counts repetitions.
      const bool is_named =
          number.tagged && (clues.site == JudgeSite::baekjoon ||
                            (is_heading && find(number.id) != nullptr && !clues.has_other_words));
      if (is_named && !number.like_year) {
        add(number.id, worth::tagged_comment, messages::in_comment(number.id));
      } else if (is_heading && find(number.id) != nullptr) {
        // Among other words it may be a bound, a time or a size.
        const bool is_sure = has_title(clues, number.id) ||
                             (!number.like_day && !clues.has_other_words && !contains(line, "="));
        add(number.id, is_sure ? worth::comment_title : worth::hint, messages::in_comment(number.id));
      }
    }
    for (const TitleClue& title : clues.titles) {
      // A title may also name a technique, as 최소 스패닝 트리 does, so alone it is never enough.
      if (title.whole && is_heading && !(title.is_common_word && clues.has_other_words) &&
          !is_claimed(title, clues)) {
        add(*title.problem, worth::part_of_title, messages::in_comment(title.spelling));
      }
    }
  }

  void read_declaration(std::string_view name) {
    for (const NumberClue& number : reader_.clues_in(name).numbers) {
      if (!number.like_day && !number.like_year)
        add(number.id, worth::declaration, messages::in_declaration(number.id));
    }
  }

  std::span<const KnownProblem> known_;
  ClueReader reader_;
  std::vector<ProblemGuess> evidence_;
  JudgeSite site_ = JudgeSite::unnamed;
};

}  // namespace

Inference infer_problem(const std::filesystem::path& path, const SourceFile& source,
                        std::span<const KnownProblem> known) {
  ProblemEvidence evidence(known);
  evidence.read_source(source);
  evidence.read_path(path);
  return evidence.conclusion();
}

}  // namespace banrye::judge
