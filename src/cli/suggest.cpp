// "Did you mean...?"
#include <algorithm>
#include <numeric>

#include "cli/arguments.hpp"
#include "cli/messages.hpp"
#include "core/unicode.hpp"

namespace banrye::cli {
namespace {

std::u32string folded(std::string_view word) {
  std::u32string letters;
  for (const char32_t c : code_points(composed(clipped(word, 64)))) {
    if (c != U' ' && c != U'-' && c != U'_') letters += c >= U'A' && c <= U'Z' ? c - U'A' + U'a' : c;
  }
  return letters;
}

// Edits from one to the other, where swapping two neighbours is one edit.
std::size_t distance(const std::u32string& from, const std::u32string& to) {
  std::vector<std::vector<std::size_t>> edits(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  std::iota(edits[0].begin(), edits[0].end(), 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    edits[i][0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      edits[i][j] = std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1,
                              edits[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
      }
    }
  }
  return edits.back().back();
}

std::vector<std::string> nearest(std::string_view typed, const std::vector<std::string>& known) {
  const std::u32string wanted = folded(typed);
  std::size_t best = std::max<std::size_t>(1, wanted.size() / 3);
  std::vector<std::string> found;
  for (const auto& word : known) {
    const std::u32string letters = folded(word);
    const bool is_part = wanted.size() >= 2 && letters.find(wanted) != std::u32string::npos;
    const std::size_t edits = std::min(distance(wanted, letters), is_part ? 1 : best + 1);
    if (edits < best) found.clear();
    best = std::min(best, edits);
    if (edits == best && found.size() < 3) found.push_back(word);
  }
  return found;
}

}  // namespace

Text with_suggestion(const Text& complaint, std::string_view typed, const std::vector<std::string>& known,
                     const Text& otherwise) {
  const auto near = nearest(typed, known);
  return joined(
      {complaint, near.empty() ? otherwise : messages::did_you_mean(joined({near.begin(), near.end()}))},
      " ");
}

}  // namespace banrye::cli
