#include "locate/edits/long_shots/long_shots.hpp"

#include <algorithm>
#include <map>

#include "run/system.hpp"

namespace banrye::locate {
namespace {

// One line often has two slips.
void propose_pairs(Proposals& proposals, const std::vector<Edit>& usual) {
  constexpr std::size_t most_in_a_site = 24;
  std::map<const Site*, std::vector<const Edit*>> by_site;
  for (const Edit& edit : usual) {
    const Change& change = edit.changes.front();
    const Site* site = site_holding(proposals.sites, change.span);
    if (site != nullptr && edit.changes.size() == 1 && change.kind == Change::Kind::replace &&
        !edit.is_indicated)
      by_site[site].push_back(&edit);
  }
  for (auto& [site, edits] : by_site) {
    std::ranges::stable_sort(edits, std::greater(), &Edit::weight);
    edits.resize(std::min(edits.size(), most_in_a_site));
    for (const Edit* one : edits) {
      for (const Edit* other : edits) {
        const Change& first = one->changes.front();
        const Change& second = other->changes.front();
        if (first.span.end <= second.span.first)
          proposals.add({{first, second}, 0.4 * std::min(one->weight, 1.0) * std::min(other->weight, 1.0)});
      }
    }
  }
}

}  // namespace

std::vector<Edit> propose_long_shots(Proposals& proposals) {
  const Syntax& syntax = proposals.syntax;
  propose_pairs(proposals, std::exchange(proposals.edits, {}));
  const Vocabulary vocabulary(proposals);
  for (const Site& site : proposals.sites) {
    run::throw_if_interrupted();
    if (site.kind == Site::Kind::fixed || !syntax.is_executable(site.statement) ||
        reads_input(syntax, site.span))
      continue;
    propose_other_values(proposals, vocabulary, site);
    propose_other_tests(proposals, vocabulary, site);
  }
  propose_other_statements(proposals, vocabulary);
  for (Edit& edit : proposals.edits) edit.is_long_shot = true;
  return std::move(proposals.edits);
}

}  // namespace banrye::locate
