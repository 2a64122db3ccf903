// Two rows of a table of directions in the wrong order.
#include <algorithm>

#include "locate/edits/proposals.hpp"

namespace banrye::locate {
namespace {

// The rows of a table of constants, each as its elements.
using Table = std::vector<std::vector<Span>>;

Table table_of(const Syntax& syntax, const Variable& variable) {
  constexpr std::size_t most_rows = 9;
  const Span value = variable.initialiser;
  if (value.size() < 5 || !syntax.is(value.end - 1, "] } )")) return {};
  const std::size_t open = syntax.partner(value.end - 1);
  if (open != value.first && syntax[open] != "{") return {};
  Table table;
  for (const Span row : syntax.split(syntax.inside(open), ",")) {
    if (row.size() > 0)
      table.push_back(syntax.is(row.first, "[ { (") ? syntax.split(syntax.inside(row.first), ",")
                                                    : std::vector{row});
  }
  const auto is_constant = [&](Span element) {
    return element.size() > 0 && element.size() <= 2 && !syntax.is_word(element.end - 1);
  };
  const bool is_regular = std::all_of(table.begin(), table.end(), [&](const auto& row) {
    return row.size() == table.front().size() && std::all_of(row.begin(), row.end(), is_constant);
  });
  return is_regular && table.size() <= most_rows ? table : Table{};
}

void propose_row_exchanges(Proposals& proposals, const Table& table) {
  for (std::size_t i = 0; i < table.size(); ++i) {
    for (std::size_t j = i + 1; j < table.size(); ++j) {
      Edit edit{.weight = 0.6};
      for (std::size_t k = 0; k < table[i].size(); ++k) {
        edit.changes.push_back({Change::Kind::replace, table[i][k], proposals.text(table[j][k])});
        edit.changes.push_back({Change::Kind::replace, table[j][k], proposals.text(table[i][k])});
      }
      proposals.add(std::move(edit));
    }
  }
}

}  // namespace

void propose_table_orders(Proposals& proposals) {
  Table previous;
  for (const Variable& variable : proposals.syntax.variables()) {
    Table table = table_of(proposals.syntax, variable);
    propose_row_exchanges(proposals, table);
    // `dx` and `dy` are one table.
    if (previous.size() == table.size()) {
      for (std::size_t i = 0; i < table.size(); ++i)
        previous[i].insert(previous[i].end(), table[i].begin(), table[i].end());
      propose_row_exchanges(proposals, previous);
    }
    previous = std::move(table);
  }
}

}  // namespace banrye::locate
