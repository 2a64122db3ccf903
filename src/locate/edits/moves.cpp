// A statement that should not be there, or should be elsewhere.
#include <algorithm>

#include "core/strings.hpp"
#include "locate/edits/proposals.hpp"

namespace banrye::locate {
namespace {

constexpr std::size_t longest_moved = 90;

class MoveProposer {
  using Kind = Statement::Kind;

 public:
  explicit MoveProposer(Proposals& proposals) : proposals_(proposals), syntax_(proposals.syntax) {}

  void propose() {
    if (proposals_.hints.prints_too_much) propose_fewer_prints();
    for (int parent = no_statement; parent < std::ssize(syntax_.statements()); ++parent) {
      const std::vector<int> siblings = chains_in(parent);
      for (std::size_t i = 0; i < siblings.size(); ++i) {
        if (!is_movable(siblings[i])) continue;
        propose_drop(siblings[i]);
        if (chain_of(syntax_, siblings[i]).size() <= longest_moved) propose_moves(siblings, i);
      }
      propose_other_chains(parent);
    }
  }

 private:
  // The statements of a body, without their `else`s. None where a label or a directive is among them.
  std::vector<int> chains_in(int parent) const {
    std::vector<int> chains;
    for (const int child : syntax_.children_of(parent)) {
      const Statement& one = syntax_.statement(child);
      if (one.kind == Kind::label || one.kind == Kind::directive) return {};
      if (!one.continues && syntax_.is_executable(child) && !is_among(one.word, "global nonlocal"))
        chains.push_back(child);
    }
    return chains;
  }

  bool is_movable(int index) const {
    const Statement& one = syntax_.statement(index);
    const bool has_site = site_holding(proposals_.sites, one.span) != nullptr;
    return (one.has_body() || has_site) && proposals_.can_skip(index) &&
           !syntax_.mentions(one.head, "__name__");
  }

  void propose_drop(int index) {
    const Statement& one = syntax_.statement(index);
    const Span span = chain_of(syntax_, index);
    if (one.kind == Kind::loop && !prints(syntax_, span) && span.size() > longest_moved) return;
    const bool is_early_exit = syntax_.is(one.span.first, "break continue return") ||
                               (one.kind == Kind::branch && one.children.size() == 1 &&
                                syntax_.statement(one.children.front()).kind == Kind::jump);
    if (span.size() == one.span.size())
      proposals_.add({{{Change::Kind::drop, span}}, is_early_exit ? 0.7 : 0.35});
  }

  void propose_moves(const std::vector<int>& siblings, std::size_t i) {
    const int index = siblings[i];
    const bool is_jump = syntax_.statement(index).kind == Kind::jump;
    const double weight = syntax_.statement(index).has_body() ? 0.45 : 0.3;
    if (i > 0 && !is_jump) move(index, Change::Kind::insert_before, siblings[i - 1], weight);
    if (i > 1 && !is_jump) move(index, Change::Kind::insert_before, siblings.front(), weight * 0.8);
    if (i + 1 < siblings.size() &&
        !(syntax_.statement(siblings[i + 1]).span.size() <= longest_moved && is_movable(siblings[i + 1])))
      move(index, Change::Kind::insert_after, siblings[i + 1], weight);
    if (i + 2 < siblings.size()) move(index, Change::Kind::insert_after, siblings.back(), weight * 0.6);
    // Into the body before it or after it, and out of its own.
    if (const auto inner = i > 0 ? chains_in(siblings[i - 1]) : std::vector<int>(); !inner.empty()) {
      move(index, ends_in_jump(siblings[i - 1]) ? Change::Kind::insert_before : Change::Kind::insert_after,
           inner.back(), 0.45);
    }
    if (const auto inner = i + 1 < siblings.size() ? chains_in(siblings[i + 1]) : std::vector<int>();
        !inner.empty())
      move(index, Change::Kind::insert_before, inner.front(), 0.45);
    const int parent = syntax_.statement(index).parent;
    if (parent == no_statement || !syntax_.is_executable(parent)) return;
    if (i + 1 == siblings.size()) move(index, Change::Kind::insert_after, parent, 0.45);
    if (!is_jump) move(index, Change::Kind::insert_before, parent, i == 0 ? 0.35 : 0.1);
  }

  void move(int index, Change::Kind where, int anchor, double weight) {
    const Span span = chain_of(syntax_, index);
    const Span target = chain_of(syntax_, anchor);
    const Statement& neighbour = syntax_.statement(anchor);
    if (where == Change::Kind::insert_after &&
        (neighbour.kind == Kind::jump || syntax_.is_unconditional_loop(anchor)))
      return;
    if (syntax_.is_python() && (!has_own_lines(syntax_, span) || !has_own_lines(syntax_, target))) return;
    if (syntax_.mentions(span, "break continue") && !proposals_.can_break(anchor)) return;
    if (syntax_.mentions(span, "global nonlocal") || syntax_.mentions(neighbour.span, "super")) return;
    const auto& all = syntax_.variables();
    const auto is_taken = [&](const Variable& own) {
      return syntax_.is_within(own.statement, index) && syntax_.variable_named(own.name, anchor) != nullptr;
    };
    if (syntax_.is_java() && std::any_of(all.begin(), all.end(), is_taken)) return;
    const std::size_t position = where == Change::Kind::insert_after ? target.end : target.first;
    for (std::size_t at = span.first; at < span.end; ++at) {
      const Variable* variable = syntax_.is_word(at) ? syntax_.variable_named(syntax_[at], index) : nullptr;
      if (variable == nullptr || syntax_[at - 1] == "." || syntax_.is_within(variable->statement, index))
        continue;
      const bool is_declared_by_anchor = variable->statement == anchor && neighbour.has_body();
      if (!syntax_.is_python() &&
          (is_declared_by_anchor || !proposals_.types.can_read(*variable, anchor, position)))
        return;
    }
    proposals_.add(
        {{{Change::Kind::drop, span}, {where, target, dedented(syntax_, span, syntax_.text(span))}}, weight});
  }

  // `if` for `else if`, and the reverse; `while` for `if`.
  void propose_other_chains(int parent) {
    const std::vector<int>& children = syntax_.children_of(parent);
    for (std::size_t i = 0; i < children.size(); ++i) {
      const Statement& one = syntax_.statement(children[i]);
      const std::size_t first = one.span.first;
      const bool is_in_braces =
          syntax_.is_python() || (parent != no_statement && syntax_.statement(parent).braced);
      const Span chain = chain_of(syntax_, children[i]);
      if (one.kind != Kind::branch || !is_in_braces || chain.size() > 3 * longest_moved ||
          syntax_.mentions(chain, "global nonlocal") ||
          !proposals_.can_skip(syntax_.statement_at(chain.first)))
        continue;
      const bool follows_branch = i > 0 && syntax_.statement(children[i - 1]).kind == Kind::branch;
      if (one.continues) {
        proposals_.replace(Span{first, first + (syntax_.is_python() ? 1 : 2)}, "if", 0.3);
      } else if (follows_branch && !ends_in_jump(children[i - 1]) &&
                 proposals_.can_skip(syntax_.statement_at(chain_of(syntax_, children[i - 1]).first))) {
        proposals_.replace(first, syntax_.is_python() ? "elif" : "else if", 0.4);
      }
      if (chain.size() == one.span.size() && changes_own_condition(children[i]))
        proposals_.replace(first, "while", 0.3);
    }
  }

  bool ends_in_jump(int index) const {
    const std::vector<int>& children = syntax_.children_of(index);
    return !children.empty() && syntax_.statement(children.back()).kind == Kind::jump;
  }

  bool changes_own_condition(int index) const {
    const Statement& one = syntax_.statement(index);
    return !syntax_.mentions(one.body, "break continue return") &&
           std::any_of(one.children.begin(), one.children.end(), [&](int child) {
             const Span span = syntax_.statement(child).span;
             return syntax_.mentions(one.head, syntax_[span.first]) && syntax_.is_word(span.first) &&
                    (syntax_.is(span.first + 1, "+= -= /= //=") ||
                     syntax_.mentions(span, "pop pop_back poll popleft"));
           });
  }

  // Each print with the loops that do nothing else.
  std::vector<Span> all_prints() const {
    const auto only_prints = [&](int outer) {
      for (int inner = outer; inner < syntax_.past(outer); ++inner) {
        const Statement& one = syntax_.statement(inner);
        if (one.has_body() ? one.kind >= Kind::function : !prints(syntax_, one.span)) return false;
      }
      return prints(syntax_, syntax_.statement(outer).span);
    };
    std::vector<Span> spans;
    for (int index = 0; index < std::ssize(syntax_.statements()); ++index) {
      const Statement& one = syntax_.statement(index);
      const bool is_new = spans.empty() || spans.back().end <= one.span.first;
      if (is_new && !one.continues && is_movable(index) && only_prints(index))
        spans.push_back(chain_of(syntax_, index));
    }
    return spans;
  }

  // The answer is mostly printed by the last print, or the last two.
  void propose_fewer_prints() {
    const std::vector<Span> all = all_prints();
    for (std::size_t kept = 0; kept < all.size(); ++kept) {
      proposals_.add({{{Change::Kind::drop, all[kept]}}, 30});
      for (const std::size_t count : {1, 2, 3}) {
        Edit edit{.weight = 20.0 / static_cast<double>(count)};
        for (std::size_t i = 0; i < all.size(); ++i) {
          if (i < kept || i >= kept + count) edit.changes.push_back({Change::Kind::drop, all[i]});
        }
        proposals_.add(std::move(edit));
      }
    }
  }

  Proposals& proposals_;
  const Syntax& syntax_;
};

}  // namespace

void propose_drops_and_moves(Proposals& proposals) { MoveProposer(proposals).propose(); }

}  // namespace banrye::locate
