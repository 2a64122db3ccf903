// Any test at hand: added to a condition, in place of a part of one, or before a statement.
#include "locate/edits/long_shots/long_shots.hpp"

namespace banrye::locate {
namespace {

void propose_in_condition(Proposals& proposals, const Site& site, const std::vector<Phrase>& tests) {
  const Syntax& syntax = proposals.syntax;
  const auto parts = syntax.split(site.span, connectives);
  const std::string own = proposals.text(site.span);
  const bool is_disjunction = syntax.find(site.span, "|| or") < site.span.end;
  const std::string demand =
      (is_disjunction ? "(" + own + ")" : own) + (syntax.is_python() ? " and " : " && ");
  const std::string excuse = own + (syntax.is_python() ? " or " : " || ");
  const double weight = syntax.statement(site.statement).word == "for" ? 0.05 : 0.4;
  for (const Phrase& test : tests) {
    proposals.replace(site.span, demand + test.text, weight * test.weight * (is_disjunction ? 0.3 : 1));
    proposals.replace(site.span, excuse + test.text, weight * test.weight * (is_disjunction ? 1 : 0.6));
    for (const Span part : parts) {
      if (part.size() > 0)
        proposals.replace(part, test.text, 0.4 * weight * test.weight / static_cast<double>(parts.size()));
    }
  }
}

void propose_around_statement(Proposals& proposals, const Site& site, const std::vector<Phrase>& tests) {
  const Syntax& syntax = proposals.syntax;
  const int parent = syntax.statement(site.statement).parent;
  const bool is_in_braces = syntax.is_python() || (parent != no_statement && syntax.statement(parent).braced);
  if (!is_in_braces || !has_own_lines(syntax, site.span) || !proposals.can_skip(site.statement)) return;
  const double weight = site.statement == proposals.hints.failing_statement ? 0.5 : 0.15;
  for (const Phrase& test : tests)
    proposals.replace(site.span, proposals.guarded(test.text, proposals.text(site.span)),
                      weight * test.weight);
}

}  // namespace

void propose_other_tests(Proposals& proposals, const Vocabulary& vocabulary, const Site& site) {
  if (site.kind == Site::Kind::condition)
    propose_in_condition(proposals, site, vocabulary.tests_at(site.span.first));
  if (site.kind != Site::Kind::statement) return;
  std::vector<Phrase> tests = vocabulary.tests_at(site.span.first);
  propose_around_statement(proposals, site, tests);
  // The failure asks for this, whichever lines ran.
  for (Phrase& test : tests) test.weight *= 3;
  propose_special_answers(proposals, site, [&](const std::string&) { return tests; });
}

}  // namespace banrye::locate
