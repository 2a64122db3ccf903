// The statement's answer for "there is none", where the program prints whatever it has.
#include "core/strings.hpp"
#include "locate/edits/proposals.hpp"

namespace banrye::locate {

void propose_special_answers(Proposals& proposals, const Site& site,
                             const std::function<std::vector<Phrase>(const std::string&)>& tests_of) {
  const Syntax& syntax = proposals.syntax;
  const std::string special(proposals.expected_word);
  if (!is_among(special, "-1 0") || !parse_integer(proposals.printed_word) ||
      site.kind != Site::Kind::statement ||
      !(prints(syntax, site.span) || syntax.mentions(site.span, "append")))
    return;
  for (const Operand& printed : proposals.types.operands_in(site.span, site.statement)) {
    if (printed.variable == nullptr || printed.is_call || printed.sort == Sort::other ||
        !syntax.is(printed.span.first - 1, "( , <<") || !syntax.is(printed.span.end, ") << ;"))
      continue;
    const std::string value = proposals.text(printed.span);
    for (const Phrase& test : tests_of(value)) {
      proposals.replace(printed.span,
                        syntax.is_python()
                            ? (special + " if ").append(test.text).append(" else ").append(value)
                            : ("(" + test.text).append(" ? " + special + " : ").append(value).append(")"),
                        test.weight);
    }
  }
}

// It prints the value with which its search began.
void propose_answers_for_no_result(Proposals& proposals, const Site& site) {
  propose_special_answers(proposals, site, [&](const std::string& value) {
    const std::string actual(proposals.printed_word);
    std::vector<Phrase> tests{{value + " == " + actual, 0.2}};
    for (const Variable& constant : proposals.syntax.variables()) {
      if (proposals.syntax.text(constant.initialiser) == actual || lowercase(constant.name) == "inf")
        tests.push_back({value + " == " + std::string(constant.name), 0.4});
    }
    return tests;
  });
}

}  // namespace banrye::locate
