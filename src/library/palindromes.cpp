// The palindromes that end at one place fall into O(log n) series whose lengths are evenly spaced. A series
// is the series of one spacing ago with one more member, so its best cut is kept up in constant time
// (Rubinchik and Shur).
#include <banrye/palindromes.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <limits>

namespace banrye {
namespace {

using Index = std::int32_t;

constexpr Index letters_per_report = 1 << 20;

// One node for each distinct palindrome of the text read so far.
class PalindromicTree {
 public:
  explicit PalindromicTree(std::string_view text) : text_(text) {
    // Pages that are never touched cost nothing, where growing would hold two copies at once.
    nodes_.reserve(text.size() + 2);
    outer_letters_.reserve(text.size() + 2);
    nodes_.push_back({.length = 0, .suffix = odd_root});
    nodes_.push_back({.length = -1, .suffix = odd_root});
    outer_letters_.resize(2);
  }

  // Reads the letter at `position`, which must be the next one.
  void read(Index position) {
    const Index inner = longest_extendable(longest_, position);
    longest_ = child(inner, text_[position]);
    if (longest_ == empty) longest_ = add_child(inner, position);
  }

  // The least of pieces[cut] over the cuts that leave a palindrome up to `end`. Call it after every read.
  Index best_cut(const Index* pieces, Index end) {
    Index best = std::numeric_limits<Index>::max();
    for (Index at = longest_; at != empty; at = nodes_[at].next_series) {
      Node& node = nodes_[at];
      Index series_best = pieces[end - nodes_[node.next_series].length - node.spacing];
      if (node.next_series != node.suffix) series_best = std::min(series_best, nodes_[node.suffix].best);
      node.best = series_best;
      best = std::min(best, series_best);
    }
    return best;
  }

 private:
  // The empty palindrome is nobody's child, so it also stands for "no child".
  static constexpr Index empty = 0;
  static constexpr Index odd_root = 1;

  struct Node {
    Index length = 0;
    Index suffix = empty;       // The longest proper suffix that is a palindrome.
    Index spacing = 0;          // How much shorter that suffix is.
    Index next_series = empty;  // The longest such suffix with another spacing.
    Index best = 0;             // The best cut of the series that this node last led.
    Index first_child = empty;
    Index sibling = empty;
  };

  // The longest palindromic suffix of `from` that has the letter at `position` before it.
  Index longest_extendable(Index from, Index position) const {
    while (true) {
      const Index before = position - nodes_[from].length - 1;
      if (before >= 0 && text_[before] == text_[position]) return from;
      from = nodes_[from].suffix;
    }
  }

  Index child(Index parent, char letter) const {
    if (parent <= odd_root) return root_children_[parent][static_cast<unsigned char>(letter)];
    Index at = nodes_[parent].first_child;
    while (at != empty && outer_letters_[at] != letter) at = nodes_[at].sibling;
    return at;
  }

  Index add_child(Index parent, Index position) {
    const char letter = text_[position];
    Node node{.length = nodes_[parent].length + 2, .sibling = nodes_[parent].first_child};
    if (parent != odd_root) node.suffix = child(longest_extendable(nodes_[parent].suffix, position), letter);
    const Node& suffix = nodes_[node.suffix];
    node.spacing = node.length - suffix.length;
    node.next_series = node.spacing == suffix.spacing ? suffix.next_series : node.suffix;

    const auto added = static_cast<Index>(nodes_.size());
    nodes_.push_back(node);
    outer_letters_.push_back(letter);
    nodes_[parent].first_child = added;
    if (parent <= odd_root) root_children_[parent][static_cast<unsigned char>(letter)] = added;
    return added;
  }

  std::string_view text_;
  std::vector<Node> nodes_;
  std::vector<char> outer_letters_;  // Kept apart, since a node would be padded by three bytes.
  std::array<std::array<Index, 256>, 2> root_children_{};  // The roots have too many children for a list.
  Index longest_ = empty;
};

// For each prefix of the text, the fewest pieces.
std::vector<Index> pieces_by_prefix(std::string_view text, const Progress& progress) {
  assert(text.size() <= max_palindrome_text);
  const auto size = static_cast<Index>(text.size());
  PalindromicTree tree(text);
  std::vector<Index> pieces(size + 1);
  for (Index end = 1; end <= size; ++end) {
    tree.read(end - 1);
    pieces[end] = tree.best_cut(pieces.data(), end) + 1;
    if (end % letters_per_report == 0 && progress) progress(static_cast<double>(end) / size);
  }
  return pieces;
}

// Manacher: entry begin + end is the length of the longest palindrome with the same middle as [begin, end).
std::vector<Index> longest_by_middle(std::string_view text) {
  const auto size = static_cast<Index>(text.size());
  std::vector<Index> longest(2 * size + 1);
  Index furthest = 0;  // The middle of the palindrome that ends furthest right.
  for (Index middle = 1; middle < 2 * size; ++middle) {
    const Index room = furthest + longest[furthest] - middle;
    const Index known = room > 0 ? std::min(room, longest[furthest - (middle - furthest)]) : middle % 2;
    Index begin = (middle - known) / 2;
    Index end = begin + known;
    for (; begin > 0 && end < size && text[begin - 1] == text[end]; ++end) --begin;
    longest[middle] = end - begin;
    if (longest[middle] > room) furthest = middle;
  }
  return longest;
}

}  // namespace

std::size_t fewest_palindromes(std::string_view text, const Progress& progress) {
  return pieces_by_prefix(text, progress).back();
}

// The cuts are recovered once the tree is freed, so they do not raise the peak of memory.
std::vector<std::string_view> split_into_palindromes(std::string_view text, const Progress& progress) {
  const std::vector<Index> pieces = pieces_by_prefix(text, progress);
  const std::vector<Index> longest = longest_by_middle(text);
  std::vector<std::string_view> split(pieces.back());
  for (auto end = static_cast<Index>(text.size()); end > 0;) {
    Index begin = end - 1;
    while (pieces[begin] != pieces[end] - 1 || longest[begin + end] < end - begin) --begin;
    split[pieces[begin]] = text.substr(begin, end - begin);
    end = begin;
  }
  return split;
}

}  // namespace banrye
