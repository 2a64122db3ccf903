// The palindrome problems' tests, and simpler words.
#include <bit>

#include "common/palindromes/messages.hpp"
#include "common/palindromes/palindromes.hpp"

namespace banrye::problems::palindromes {
namespace {

std::string letters_from(const Variant& variant, Random& random, int length, int kinds) {
  const int first = random.edgy(0, alphabet_size - kinds);
  std::string word(length, ' ');
  for (char& letter : word) letter = variant.letter(first + random.between(0, kinds - 1));
  return word;
}

std::string any_word(const Variant& variant, Random& random, int length) {
  return letters_from(variant, random, length, random.pick({2, 2, 2, 3, 3, 4, alphabet_size}));
}

// The seed in binary, whose leading 1 is the first letter.
std::string every_short(const Variant& variant, Random& random, int /*length*/) {
  std::string word;
  for (std::uint64_t bits = 1 + (random.seed() - 1) % 1023; bits > 0; bits /= 2)
    word.insert(word.begin(), variant.letter(bits % 2 == 1 ? 0 : 1));
  return word;
}

// Each step mirrors a suffix, so the longest palindrome is often the wrong one to take.
std::string overlapping(const Variant& variant, Random& random, int length) {
  std::string word;
  while (std::ssize(word) < length) {
    if (word.empty() || random.one_in(2)) word += variant.letter(random.between(0, 2));
    const int size = static_cast<int>(word.size());
    const int centre = random.between(0, 1);
    const int reach = random.between(centre, std::min(size, 2 + length / 6));
    word += std::string(word.rbegin() + centre, word.rbegin() + reach);
  }
  word.resize(length);
  if (random.one_in(2)) std::reverse(word.begin(), word.end());
  return word;
}

// Even seeds change one letter.
std::string perhaps_spoiled(const Variant& variant, Random& random, std::string word) {
  if (random.seed() % 2 == 0) {
    char& letter = word[random.between(word.size() / 4, word.size() * 2 / 5)];
    letter = variant.letter(letter == variant.letter(0) ? 1 : 0);
  }
  return word;
}

std::string mirrored(const Variant& variant, Random& random, int length) {
  std::string word = letters_from(variant, random, length, random.pick({3, alphabet_size}));
  std::copy_n(word.begin(), length / 2, word.rbegin());
  return perhaps_spoiled(variant, random, word);
}

std::string one_letter(const Variant& variant, Random& random, int length) {
  return perhaps_spoiled(variant, random, letters_from(variant, random, length, 1));
}

std::string no_palindromes(const Variant& variant, Random& random, int length) {
  const auto order = random.permutation(random.pick({3, alphabet_size}));
  std::string word;
  for (int i = 0; i < length; ++i) word += variant.letter(order[i % order.size()]);
  return word;
}

// Thue-Morse words defeat hashes modulo 2^64. Fibonacci words have the most distinct palindromes.
std::string self_similar(const Variant& variant, Random& random, int length) {
  std::string word{variant.letter(0), variant.letter(1)};
  for (std::size_t previous = 1; std::ssize(word) < length;) {
    if (random.seed() % 2 == 1) {
      word += variant.letter(std::popcount(word.size()) % 2);
    } else {
      const std::string prefix = word.substr(0, std::exchange(previous, word.size()));
      word += prefix;
    }
  }
  return word.substr(0, length);
}

}  // namespace

std::vector<Family<std::string>> Splitting::families() const {
  const auto of = [this](std::string (*make)(const Variant&, Random&, int)) {
    return [limits = variant, make](Random& random, Size size) {
      if (size == Size::max) return make(limits, random, limits.most_letters);
      return make(
          limits, random,
          size == Size::small ? random.between(4, random.pick({8, 12, 24})) : random.between(60, 400));
    };
  };
  return {
      {"random", messages::any_word, {.small = 18, .large = 4, .max = 1}, of(any_word)},
      {"every", messages::every_short, {.small = 31}, of(every_short)},
      {"overlapping", messages::overlapping, {.small = 18, .large = 4}, of(overlapping)},
      {"mirrored", messages::mirrored, {.small = 8, .large = 2, .max = 1}, of(mirrored)},
      {"one-letter", messages::one_letter, {.small = 4, .max = 2}, of(one_letter)},
      {"no-palindromes", messages::no_palindromes, {.small = 3, .large = 1, .max = 1}, of(no_palindromes)},
      {"self-similar", messages::self_similar, {.small = 2, .large = 2, .max = 1}, of(self_similar)},
  };
}

std::vector<Dimension<std::string>> Splitting::dimensions() {
  return {{messages::length, [](const std::string& word) { return std::ssize(word); },
           [](const std::string& word, std::int64_t length) { return word.substr(0, length); }}};
}

void Splitting::smaller(const std::string& word, const Offer<std::string>& offer) const {
  constexpr std::size_t longest_searched = 24;
  if (word.size() > 2 && offer(word.substr(1, word.size() - 2))) return;
  // A palindrome survives only if it loses two letters at once.
  for (std::size_t second = 1; word.size() <= longest_searched && second < word.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (word[first] == word[second] && offer(std::string(word).erase(second, 1).erase(first, 1))) return;
    }
  }
  std::string seen;
  std::string renamed;
  for (const char letter : word) {
    if (seen.find(letter) == std::string::npos) seen += letter;
    renamed += variant.letter(static_cast<int>(seen.find(letter)));
  }
  if (renamed != word) offer(renamed);
}

}  // namespace banrye::problems::palindromes
