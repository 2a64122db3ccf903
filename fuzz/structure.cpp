// Any bytes as a source in each language whose structure is read, and every edit of it.
#include <algorithm>

#include "locate/edits/proposals.hpp"
#include "locate/edits/switchboard.hpp"
#include "locate/probes/activity.hpp"
#include "locate/syntax/rewriter.hpp"
#include "support/fuzzing.hpp"

namespace banrye::fuzz {
namespace {

using locate::LanguageFamily;

void check_statements(const locate::Syntax& syntax) {
  for (int index = 0; index < std::ssize(syntax.statements()); ++index) {
    const locate::Statement& one = syntax.statement(index);
    require(one.span.first < one.span.end && one.span.end <= syntax.size(), "a statement has tokens");
    require(one.head.first <= one.head.end && one.body.first <= one.body.end, "its parts run forwards");
    require(1 <= one.first_line && one.first_line <= one.last_line, "so do its lines");
    if (one.parent == locate::no_statement) continue;
    const locate::Span body = syntax.statement(one.parent).body;
    require(body.first <= one.span.first && one.span.end <= body.end, "it lies in its parent's body");
  }
  for (const locate::Variable& variable : syntax.variables())
    require(variable.token < syntax.size(), "a variable has a name");
}

void check_edits(const locate::Syntax& syntax) {
  const int last = static_cast<int>(syntax.statements().size()) - 1;
  const locate::Hints hints{.expected = syntax.size() % 2 == 0 ? "YES" : "-1",
                            .actual = "7",
                            .overflows = true,
                            .overruns = true,
                            .recurses_too_deep = true,
                            .lacks_return = true,
                            .uses_unknown_name = true,
                            .prints_too_much = true,
                            .keeps_state = true,
                            .failing_statement = last,
                            .is_slow = syntax.size() % 4 == 0};
  locate::Proposals proposals(syntax, hints);
  auto edits = propose_edits(proposals);
  auto long_shots = propose_long_shots(proposals);
  // Every one would make a run too slow to find much.
  for (std::size_t i = 0; i < long_shots.size(); i += 1 + long_shots.size() / 200)
    edits.push_back(std::move(long_shots[i]));
  std::vector<const locate::Edit*> switched;
  for (const locate::Edit& edit : edits) {
    require(locate::fix_between(syntax.source(), applied(syntax, edit)).line >= 1, "a fix has a line");
    if (!edit.is_indicated && switching_cost(syntax, proposals.sites, edit)) switched.push_back(&edit);
  }
  require(!switchable_copy(syntax, switched).empty() && !counting_copy(syntax).empty(),
          "a copy has the runtime");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text = Input(data, size).text();
  for (const auto family : {LanguageFamily::cpp, LanguageFamily::java, LanguageFamily::python}) {
    const locate::Syntax syntax(text, family);
    check_statements(syntax);
    check_edits(syntax);
    locate::Rewriter rewriter(syntax);
    for (const locate::Statement& one : syntax.statements()) {
      if (one.body.size() > 0) rewriter.wrap(one.body, "{", "}");
    }
    const std::string braced = rewriter.text();
    require(std::count(braced.begin(), braced.end(), '\n') == std::count(text.begin(), text.end(), '\n'),
            "every line keeps its number");
  }
  return 0;
}

}  // namespace banrye::fuzz
