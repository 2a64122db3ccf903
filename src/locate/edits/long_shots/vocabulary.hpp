// What a program could have said at one place: the values and tests that it has at hand there.
#pragma once

#include <string>
#include <vector>

#include "locate/edits/proposals.hpp"

namespace banrye::locate {

class Vocabulary {
 public:
  explicit Vocabulary(const Proposals& proposals);

  // These take a token of a statement, and give the likeliest first.
  std::vector<Phrase> numbers_at(std::size_t token) const;
  std::vector<Phrase> tests_at(std::size_t token) const;

  bool has_no_effect(Span span) const;
  bool is_wide(const Operand& operand) const;

 private:
  struct Mention {
    Span span;
    Sort sort;
    bool is_wide = false;
    bool is_sum = false;
  };

  void add_sums(const Site& site);
  std::vector<Phrase> nearest(std::size_t token, Sort sort, std::size_t most) const;

  const Proposals& proposals_;
  const Syntax& syntax_;
  std::vector<Mention> mentions_;
};

}  // namespace banrye::locate
