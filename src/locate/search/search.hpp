// The search for a small edit that makes a program right.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "locate/edits/proposals.hpp"
#include "locate/search/effort.hpp"
#include "locate/search/referee.hpp"
#include "locate/search/spectrum.hpp"

namespace banrye::locate {

// What is known before any edit is tried.
struct Leads {
  grade::Finding counterexample;
  Hints hints;
  Spectrum spectrum;
  // The most suspect first.
  std::vector<int> lines;
  // Whether an edited source has right the board that the program had wrong. Empty where none was.
  std::function<bool(const judge::SourceFile&)> mends_state;
  // What the edit before this one wrote, if there was one.
  std::string earlier_text;
};

// An edit does not pass so many by chance.
inline constexpr int ample_tests = 20;

struct Repair {
  // The whole source, and how many tests it passed for the referee.
  std::string text;
  int tests = 0;
  // The first edit, and how many were made one after another.
  Edit edit;
  int edits = 1;
  // Other edits that passed all that the search ran.
  std::vector<Edit> rivals;
};

// It is filled in as the search goes, so that what was learnt outlasts a deadline.
struct Findings {
  std::optional<Repair> repair;
  // An edit that the failure asked for and that mends every wrong answer, in a program that is also too slow
  // or too large.
  std::optional<Repair> partial;
  // By statement: the largest share of the failing tests that one edit there repairs.
  std::map<int, double> repairable;
};

// Runs the copy that counts its statements, for a small share of the budget.
Spectrum spectrum_of(const judge::SourceFile& source, const Syntax& syntax, const Leads& leads,
                     const Referee& referee, const Effort& effort);

// The edits that it finds view `syntax`.
void find_repair(const judge::SourceFile& source, const Syntax& syntax, const Leads& leads, Referee& referee,
                 Effort& effort, Findings& findings);

}  // namespace banrye::locate
