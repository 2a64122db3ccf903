#include "kit/kit.hpp"
#include "string-explosion/input.hpp"

namespace banrye::problems::string_explosion {
namespace {

Prediction oracle(Input in, Run& run) {
  const int length = static_cast<int>(in.letters.size());
  if (run.recording() && length > 300) return no_prediction;
  std::string kept;
  run.watch(layer::letters, in.letters, length);
  run.watch(layer::kept, kept, length);
  std::size_t since_removal = 0;
  for (int at = 0; at < length; ++at) {
    run.step();
    kept += in.letters[at];
    ++since_removal;
    run.highlight(Cell{0, at}, Highlight::current);
    run.note(text::pushes, kept.back());
    run.end(phase::push);
    if (kept.back() != in.pattern.back()) continue;
    if (run.has(mistake::reads_below_bottom) && kept.size() < in.pattern.size()) return crashes;
    const bool spans_a_gap = since_removal < in.pattern.size();
    if (!kept.ends_with(in.pattern) || (spans_a_gap && run.has(mistake::single_pass))) continue;
    kept.resize(kept.size() - in.pattern.size());
    since_removal = 0;
    run.mark(condition::chain, spans_a_gap);
    run.event(text::removes, at + 1, in.pattern);
    run.end(phase::remove);
  }
  run.mark(condition::nothing_left, kept.empty());
  run.mark(condition::one_letter, in.pattern.size() == 1);
  run.mark(condition::short_text, in.letters.size() < in.pattern.size());
  return kept.empty() && !run.has(mistake::prints_nothing) ? "FRULA" : kept;
}

// A short one may hold a letter in both cases.
std::string any_pattern(Draw& draw, int length) {
  std::string letters(length <= 6 ? "abcAB1" : alphabet);
  draw.shuffle(letters);
  return letters.substr(0, length);
}

int any_length(Draw& draw) { return draw.is_max() ? longest_text : draw.extent(1, 12, 15'000); }

// Whole copies, each of which may begin inside another, as brackets do.
std::string copies_of(Draw& draw, const std::string& pattern, int copies) {
  std::string letters;
  std::vector<std::size_t> begun;
  while (copies > 0 || !begun.empty()) {
    if (copies > 0 && (begun.empty() || draw.one_in(static_cast<int>(pattern.size())))) {
      begun.push_back(0);
      --copies;
    }
    letters += pattern[begun.back()++];
    if (begun.back() == pattern.size()) begun.pop_back();
  }
  return letters;
}

Input among_pieces(Draw& draw, const std::string& pattern, int length) {
  std::string letters;
  while (std::ssize(letters) < length) {
    const auto cut = draw.between<std::size_t>(0, pattern.size() - 1);
    if (draw.one_in(2)) letters += copies_of(draw, pattern, draw.between(1, 2));
    letters += draw.one_in(2) ? pattern.substr(0, cut) : pattern.substr(cut);
    if (draw.one_in(3)) letters += draw.word(1, "abzAZ09");
  }
  return {letters.substr(0, length), pattern};
}

Input any_text(Draw& draw) {
  const std::string pattern = any_pattern(draw, draw.is_small() ? draw.between(1, 4) : draw.between(3, 6));
  return among_pieces(draw, pattern, any_length(draw));
}

Input vanishing(Draw& draw) {
  const int length = draw.listed({3, 2, 4, 1});
  const std::string pattern = any_pattern(draw, length);
  return {copies_of(draw, pattern, std::max(1, any_length(draw) / length)), pattern};
}

Input nested(Draw& draw) {
  const int length = draw.is_small() ? draw.between(2, 4) : 2;
  const int depth = draw.is_small() ? draw.between(2, 4) : any_length(draw) / length;
  const std::string pattern = any_pattern(draw, length);
  std::string heads;
  std::string tails_reversed;
  for (int level = 0; level < depth; ++level) {
    const int cut = draw.between(1, length - 1);
    heads.append(pattern, 0, cut);
    tails_reversed.append(pattern.rbegin(), pattern.rend() - cut);
  }
  return {heads.append(tails_reversed.rbegin(), tails_reversed.rend()), pattern};
}

Input near_miss(Draw& draw) {
  Input in = draw.is_small() ? nested(draw) : vanishing(draw);
  const auto at = draw.between<std::size_t>(0, in.letters.size() - 1);
  const char letter = in.letters[at];
  const char other_case = letter == '1' ? '2' : static_cast<char>(letter ^ ('a' ^ 'A'));
  in.letters.replace(at, 1, draw.one_in(3) ? 0 : 1, other_case);
  return in;
}

Input with_longest_pattern(Draw& draw) {
  const std::string pattern = any_pattern(draw, longest_pattern);
  if (!draw.is_small()) return among_pieces(draw, pattern, 15'000);
  return {draw.listed({pattern, pattern.substr(longest_pattern - 1), copies_of(draw, pattern, 2) + "z",
                       pattern.substr(1) + pattern}),
          pattern};
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_text},
                                                 {family::vanishing, vanishing},
                                                 {family::nested, nested},
                                                 {family::near_miss, near_miss},
                                                 {family::longest_pattern, with_longest_pattern}}});
}

}  // namespace banrye::problems::string_explosion
