// Rows and columns that are counted from 1 in one place and from 0 in another. Both are off at once.
#include <algorithm>

#include "locate/edits/proposals.hpp"

namespace banrye::locate {
namespace {

// `f(r, c)`, `{r, c}` and `board[r][c]`.
void propose_shifted_pairs(Proposals& proposals, const Site& site, const std::vector<Operand>& operands) {
  const Syntax& syntax = proposals.syntax;
  const auto is_whole = [&](const Operand& operand) {
    return (operand.sort == Sort::number || syntax.is(operand.span.end - 1, "first second")) &&
           !operand.is_written && syntax.is(operand.span.first - 1, "( { [ ,") &&
           syntax.is(operand.span.end, ") } ] ,");
  };
  for (const Operand& row : operands) {
    const std::size_t next = row.span.end + (syntax[row.span.end] == "]" ? 2 : 1);
    const auto column = std::ranges::find(operands, next, [](const Operand& one) { return one.span.first; });
    if (column == operands.end() || !is_whole(row) || !is_whole(*column) ||
        syntax.mentions({site.span.first, row.span.first}, "min max swap range"))
      continue;
    for (const auto& [offset, weight] : {std::pair(" - 1", 0.3), std::pair(" + 1", 0.1)}) {
      proposals.add({{{Change::Kind::replace, row.span, proposals.text(row.span) + offset},
                      {Change::Kind::replace, column->span, proposals.text(column->span) + offset}},
                     weight});
    }
  }
}

// `first[i] == second[j]`
void propose_shifted_subscripts(Proposals& proposals, const std::vector<Operand>& operands) {
  const Syntax& syntax = proposals.syntax;
  for (const auto& [offset, weight] : {std::pair(" - 1", 0.3), std::pair(" + 1", 0.15)}) {
    Edit edit{.weight = weight};
    for (const Operand& one : operands) {
      if (one.span.size() == 1 && syntax[one.span.first - 1] == "[" && syntax[one.span.end] == "]")
        edit.changes.push_back({Change::Kind::replace, one.span, proposals.text(one.span) + offset});
    }
    proposals.add(std::move(edit));
  }
}

void propose_shifted_input(Proposals& proposals, const Site& site, std::vector<Operand> operands) {
  const Syntax& syntax = proposals.syntax;
  if (site.kind != Site::Kind::statement || !reads_input(syntax, site.span) ||
      (syntax.is_python() && !has_own_lines(syntax, site.span)))
    return;
  std::erase_if(operands, [](const Operand& one) { return !one.is_written || one.sort > Sort::number; });
  for (std::size_t first = 0; first < operands.size(); ++first) {
    std::string text;
    for (std::size_t count = 1; count <= 4 && first + count <= operands.size(); ++count) {
      text += (count > 1 ? "\n" : "") +
              proposals.statement(proposals.text(operands[first + count - 1].span) + " -= 1");
      proposals.add({{{Change::Kind::insert_after, site.span, text}}, count == 2 ? 0.5 : 0.2});
    }
  }
}

}  // namespace

void propose_renumbering(Proposals& proposals, const Site& site) {
  const std::vector<Operand> operands = proposals.types.operands_in(site.span, site.statement);
  propose_shifted_pairs(proposals, site, operands);
  propose_shifted_subscripts(proposals, operands);
  propose_shifted_input(proposals, site, operands);
}

}  // namespace banrye::locate
