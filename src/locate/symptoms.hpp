// The place where a fault shows: a crash, or a loop that does not end.
#pragma once

#include <optional>

#include "diagnose/diagnosis.hpp"
#include "locate/place.hpp"
#include "locate/syntax/syntax.hpp"

namespace banrye::locate {

struct Symptom {
  Place place;
  // The one statement that crashed, that loops, or that takes the most time.
  int statement = no_statement;
};

bool fits_a_place(const Statement& one);
// The largest statement around this one that a place can hold.
int widest_around(const Syntax& syntax, int index);
Place first_lines_of(const Statement& one, std::string_view how, Text why);

// The program's own crash, or else what the sanitizers found; whichever has a line.
std::optional<judge::Crash> crash_with_line(const diagnose::Diagnosis& diagnosis);

// These need no run.
std::optional<Symptom> find_crash(const Syntax& syntax, const diagnose::Diagnosis& diagnosis);
std::optional<Symptom> find_proved_loop(const Syntax& syntax, const diagnose::Diagnosis& diagnosis);

// For a wrong answer: what the sanitizers found, unless they find the same where the answer is right.
std::optional<Symptom> find_misbehaviour(const grade::Judgement& judgement, const Syntax& syntax,
                                         const diagnose::Diagnosis& diagnosis);
// For a small input on which the program passes a limit.
std::optional<Symptom> find_stuck_loop(const grade::Judgement& judgement, const Syntax& syntax,
                                       const grade::Test& test);

}  // namespace banrye::locate
