// A loop that runs the wrong way, so that it meets what it has already changed.
#include "locate/edits/proposals.hpp"

namespace banrye::locate {
namespace {

constexpr double usual_weight = 0.25;

void reverse_python_loop(Proposals& proposals, const Statement& loop) {
  const Syntax& syntax = proposals.syntax;
  const Span items{syntax.find(loop.head, "in") + 1, loop.head.end};
  if (items.first >= items.end) return;
  const bool is_call = syntax[items.first + 1] == "(" && syntax.next(items.first + 1) == items.end;
  if (is_call && syntax[items.first] == "reversed") {
    proposals.replace(items, proposals.text({items.first + 2, items.end - 1}), usual_weight);
  } else if (!is_call || syntax.is(items.first, "range sorted")) {
    proposals.replace(items, "reversed(" + proposals.text(items) + ")", usual_weight);
  }
}

// `for (int i = first; i < bound; i++)`, and the like with `<=`, `>` and `>=`.
void reverse_counted_loop(Proposals& proposals, const Statement& loop) {
  const Syntax& syntax = proposals.syntax;
  const auto parts = syntax.split(loop.head, ";");
  if (parts.size() != 3) return;
  const Span test = parts[1];
  const Span step = parts[2];
  const Span first{syntax.find(parts[0], "=") + 1, parts[0].end};
  const std::string counter(syntax[test.first]);
  const bool rises = syntax.is(test.first + 1, "< <=");
  if (first.first >= first.end || syntax[first.first - 2] != counter ||
      syntax.mentions(loop.head, ", && || ? sqrt pow") || test.size() < 3 ||
      !syntax.is(test.first + 1, "< <= > >=") || step.size() != 2 ||
      !syntax.mentions(step, rises ? "++" : "--"))
    return;
  const char* inwards = syntax.is(test.first + 1, "<= >=") ? "" : (rises ? " - 1" : " + 1");
  proposals.add({{{Change::Kind::replace, first, proposals.text({test.first + 2, test.end}) + inwards},
                  {Change::Kind::replace, test, counter + (rises ? " >= " : " <= ") + proposals.text(first)},
                  {Change::Kind::replace, step, counter + (rises ? "--" : "++")}},
                 usual_weight});
}

}  // namespace

void propose_reversed_loops(Proposals& proposals) {
  for (const Statement& one : proposals.syntax.statements()) {
    if (one.word != "for" || reads_input(proposals.syntax, one.body)) continue;
    proposals.syntax.is_python() ? reverse_python_loop(proposals, one) : reverse_counted_loop(proposals, one);
  }
}

}  // namespace banrye::locate
