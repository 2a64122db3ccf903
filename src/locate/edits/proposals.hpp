// Every small edit that might repair a source. Each kind is one that learners' programs are seen to need.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "locate/edits/edit.hpp"
#include "locate/edits/operands.hpp"

namespace banrye::locate {

inline constexpr std::int64_t usual_moduli[] = {10'007, 1'000'000'000, 1'000'000'007, 1'000'000'009};

// What the failure says about the kind of edit that it needs.
struct Hints {
  std::string expected;
  std::string actual;
  bool overflows = false;
  bool overruns = false;
  // With it: the sizes on the first lines of the largest tests, rising.
  std::vector<std::int64_t> largest_sizes;
  bool recurses_too_deep = false;
  bool lacks_return = false;
  bool uses_unknown_name = false;
  bool prints_too_much = false;
  bool keeps_state = false;
  // Where it crashed, or where its time goes.
  int failing_statement = no_statement;
  int stuck_loop = no_statement;
  bool is_slow = false;
};

// An expression without effects.
struct Phrase {
  std::string text;
  // 1 for the nearest.
  double weight = 1;
  // It is wider than an int, or may be, so it does not compile wherever a number does.
  bool is_wide = false;
};

// What the files of this folder propose with.
class Proposals {
 public:
  Proposals(const Syntax& source, const Hints& known);

  // An edit that has been proposed before, or that changes nothing, is ignored.
  void add(Edit edit);
  void replace(Span span, std::string text, double weight);
  void replace(std::size_t token, std::string text, double weight);
  void exchange(Span one, Span other, double weight);

  std::string text(Span span) const { return std::string(syntax.text(span)); }
  // With its semicolon, where the language has one.
  std::string statement(const std::string& text) const { return syntax.is_python() ? text : text + ";"; }
  std::string truth(bool value) const;
  // On one line.
  std::string guarded(const std::string& test, const std::string& statement) const;

  // Whether the program still compiles if it may skip this statement, or leave its loop from there.
  bool can_skip(int index) const;
  bool can_break(int index) const;
  // In a function that returns nothing.
  bool can_return(int index) const;
  // Whether all names in the span mean the same at the token as they do where they stand.
  bool carries_over(Span span, std::size_t token) const;
  // The same, of an expression that only reads variables, before another statement.
  bool can_be_read_at(Span span, int statement) const;

  const Syntax& syntax;
  const Hints& hints;
  const Types types;
  const std::vector<Site> sites;
  const std::vector<NamePair> name_pairs;
  // The first word of the output that differs, as expected and as printed. Empty if one only stops short.
  std::string_view expected_word;
  std::string_view printed_word;
  std::vector<Edit> edits;

 private:
  std::set<std::string> seen_;
};

// Those of the kinds below, in no order, and weighed by their kinds alone.
const std::vector<Edit>& propose_edits(Proposals& proposals);

// After those: many others, each far less likely. See long_shots/.
std::vector<Edit> propose_long_shots(Proposals& proposals);

void propose_operators(Proposals& proposals, const Site& site);
void propose_literals(Proposals& proposals, const Site& site);
void propose_names(Proposals& proposals, const Site& site);
void propose_offsets(Proposals& proposals, const Site& site);
void propose_conditions(Proposals& proposals, const Site& site);
void propose_exchanges(Proposals& proposals, const Site& site);
void propose_idioms(Proposals& proposals, const Site& site);
void propose_renumbering(Proposals& proposals, const Site& site);
void propose_missing_tests(Proposals& proposals, const Site& site);
void propose_answers_for_no_result(Proposals& proposals, const Site& site);
void propose_reversed_loops(Proposals& proposals);
void propose_missing_companions(Proposals& proposals);
void propose_declarations(Proposals& proposals);
void propose_exchanged_names(Proposals& proposals);
void propose_table_orders(Proposals& proposals);
void propose_drops_and_moves(Proposals& proposals);
void propose_missing_statements(Proposals& proposals);
void propose_wider_types(Proposals& proposals);
void propose_more_room(Proposals& proposals);

// -1 or 0 for a value that the site prints, under each of the tests for that value.
void propose_special_answers(Proposals& proposals, const Site& site,
                             const std::function<std::vector<Phrase>(const std::string&)>& tests_of);

}  // namespace banrye::locate
