#include "common/palindromes/rules.hpp"

#include <banrye/palindromes.hpp>
#include <bit>
#include <nlohmann/json.hpp>

namespace banrye::problems::palindromes {
namespace {

constexpr int alphabet_size = 26;

std::string solve(const Input& in, const Progress& progress) {
  return std::to_string(fewest_palindromes(in.word, progress));
}

Witness explain(const Input& in, const Progress& progress) {
  constexpr std::size_t most_listed = 40;
  const auto pieces = split_into_palindromes(in.word, progress);
  std::vector<Text> listed;
  for (const std::string_view piece : pieces) {
    if (listed.size() == most_listed) break;
    listed.push_back(piece.size() > most_listed ? text::long_piece(piece.substr(0, most_listed), piece.size())
                                                : Text(piece));
  }
  if (pieces.size() > most_listed) listed.emplace_back("...");
  return {std::to_string(pieces.size()),
          serialised({{"pieces", pieces}}),
          {text::split(pieces.size(), joined(listed, " | "))}};
}

// A palindrome survives only if it loses two letters at once, and is renamed only as a whole.
void keep_palindromes(const Input& in, const Offer<Input>& offer) {
  constexpr std::size_t longest_searched = 24;
  const std::string& word = in.word;
  if (word.size() > 2 && offer({word.substr(1, word.size() - 2)})) return;
  for (std::size_t second = 1; word.size() <= longest_searched && second < word.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (word[first] == word[second] && offer({std::string(word).erase(second, 1).erase(first, 1)})) return;
    }
  }
  std::string seen;
  std::string renamed;
  for (const char letter : word) {
    if (seen.find(letter) == std::string::npos) seen += letter;
    renamed += in.variant->alphabet[seen.find(letter)];
  }
  if (renamed != word) offer({renamed});
}

// The families write in capitals.
std::string letters_from(Draw& draw, int length, int kinds) {
  return draw.word(length, capitals.substr(draw.edgy(0, alphabet_size - kinds), kinds));
}

std::string any_word(Draw& draw, int length) {
  return letters_from(draw, length, draw.pick({2, 2, 2, 3, 3, 4, alphabet_size}));
}

// The seed in binary, whose leading 1 is the first letter.
std::string every_short(Draw& draw, int /*length*/) {
  std::string word;
  for (std::uint64_t bits = 1 + (draw.seed() - 1) % 1023; bits > 0; bits /= 2)
    word.insert(word.begin(), bits % 2 == 1 ? 'A' : 'B');
  return word;
}

// Each step mirrors a suffix, so the longest palindrome is often the wrong one to take.
std::string overlapping(Draw& draw, int length) {
  std::string word;
  while (std::ssize(word) < length) {
    if (word.empty() || draw.one_in(2)) word += draw.word(1, "ABC");
    const int centre = draw.between(0, 1);
    const int reach = draw.between(centre, std::min(static_cast<int>(word.size()), 2 + length / 6));
    word += std::string(word.rbegin() + centre, word.rbegin() + reach);
  }
  word.resize(length);
  if (draw.one_in(2)) std::ranges::reverse(word);
  return word;
}

// Even seeds change one letter.
std::string perhaps_spoiled(Draw& draw, std::string word) {
  if (draw.seed() % 2 == 0) {
    char& letter = word[draw.between(word.size() / 4, word.size() * 2 / 5)];
    letter = letter == 'A' ? 'B' : 'A';
  }
  return word;
}

std::string mirrored(Draw& draw, int length) {
  std::string word = letters_from(draw, length, draw.pick({3, alphabet_size}));
  std::copy_n(word.begin(), length / 2, word.rbegin());
  return perhaps_spoiled(draw, word);
}

std::string one_letter(Draw& draw, int length) {
  return perhaps_spoiled(draw, letters_from(draw, length, 1));
}

std::string no_palindromes(Draw& draw, int length) {
  const std::vector<int> order = draw.permutation(draw.pick({3, alphabet_size}));
  std::string word;
  for (int at = 0; at < length; ++at) word += capitals[order[at % order.size()]];
  return word;
}

// Thue-Morse words defeat hashes modulo 2^64. Fibonacci words have the most distinct palindromes.
std::string self_similar(Draw& draw, int length) {
  std::string word = "AB";
  for (std::size_t previous = 1; std::ssize(word) < length;) {
    if (draw.seed() % 2 == 1) {
      word += capitals[std::popcount(word.size()) % 2];
    } else {
      word += word.substr(0, std::exchange(previous, word.size()));
    }
  }
  return word.substr(0, length);
}

int length_for(Draw& draw, int most) {
  if (draw.is_max()) return most;
  return draw.is_small() ? draw.between(4, draw.pick({8, 12, 24})) : draw.between(60, 400);
}

}  // namespace

std::unique_ptr<Rules> rules(const Contents& contents, const Variant& variant,
                             void (*format)(Format&, Input&)) {
  const auto spelled = [&variant](std::string (*make)(Draw&, int)) {
    return [&variant, make](Draw& draw) {
      Input in{make(draw, length_for(draw, variant.most_letters))};
      for (char& letter : in.word) letter = variant.alphabet[letter - 'A'];
      return in;
    };
  };
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, spelled(any_word)},
                                                 {family::every, spelled(every_short)},
                                                 {family::overlapping, spelled(overlapping)},
                                                 {family::mirrored, spelled(mirrored)},
                                                 {family::one_letter, spelled(one_letter)},
                                                 {family::no_palindromes, spelled(no_palindromes)},
                                                 {family::self_similar, spelled(self_similar)}},
                                    .solve = solve,
                                    .replay = replay,
                                    .explain = explain,
                                    .smaller = keep_palindromes});
}

}  // namespace banrye::problems::palindromes
