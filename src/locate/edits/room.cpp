// What a program lacks that is right on small inputs: a larger array, a deeper stack, faster input and
// output.
#include <algorithm>

#include "core/strings.hpp"
#include "locate/edits/proposals.hpp"

namespace banrye::locate {
namespace {

// The sizes in `a[n][m]`, `a(n)`, `new int[n]` and `[0] * n`.
std::vector<Span> sizes_in(const Syntax& syntax, std::size_t name, Span value) {
  std::vector<Span> sizes;
  const auto add_brackets = [&](std::size_t at) {
    for (; syntax[at] == "[" && syntax.partner(at) > at + 1; at = syntax.next(at))
      sizes.push_back(syntax.inside(at));
  };
  if (syntax.is_native()) add_brackets(name + 1);
  if (const std::size_t open = name + 1;
      syntax.is_native() && syntax[open] == "(" && syntax.partner(open) > open + 1)
    sizes.push_back(syntax.split(syntax.inside(open), ",").front());
  for (std::size_t at = value.first; at < value.end; ++at) {
    if (syntax[at] == "new") add_brackets(at + 2);
    const bool repeats =
        syntax.is_python() && syntax[at] == "]" && syntax[at + 1] == "*" && at + 2 < value.end;
    const bool counts = syntax.is_python() && syntax[at] == "in" && syntax[at + 1] == "range";
    if (!repeats && !counts) continue;
    const Span size = syntax[at + 2] == "(" ? Span{at + 3, syntax.partner(at + 2)} : Span{at + 2, at + 3};
    if (size.first < size.end && !syntax.mentions(size, ",") &&
        (size.first == at + 3 || !syntax.is(size.end, "( [ .")))
      sizes.push_back(size);
  }
  return reads_input(syntax, value) ? std::vector<Span>() : sizes;
}

std::string enlarged(const Proposals& proposals, Span size, int factor, int extra) {
  const Syntax& syntax = proposals.syntax;
  const auto number = parse_integer(syntax.text(size));
  if (number && *number < 1'000'000'000) return std::to_string(*number * factor + extra);
  // `n + 1` becomes `n + 4`.
  if (const auto term = parse_integer(syntax[size.end - 1]);
      term && *term < 100 && factor == 1 && size.size() > 2 && syntax[size.end - 2] == "+") {
    const std::size_t length = syntax.begin_of(size.end - 1) - syntax.begin_of(size.first);
    return proposals.text(size).substr(0, length) + std::to_string(*term + extra);
  }
  const bool is_simple = size.size() == 1 || (factor == 1 && !syntax.mentions(size, "<< ? if"));
  const std::string text = (is_simple ? proposals.text(size) : "(" + proposals.text(size) + ")") +
                           (factor > 1 ? " * " + std::to_string(factor) : " + " + std::to_string(extra));
  return syntax[size.first - 1] == "*" ? "(" + text + ")" : text;
}

// The number that a size is, or that it names.
std::optional<std::size_t> literal_of(const Syntax& syntax, Span size) {
  if (size.size() == 1 && syntax.is_number(size.first)) return size.first;
  const Variable* constant = syntax.variable_named(syntax[size.first], syntax.statement_at(size.first));
  if (constant != nullptr && constant->initialiser.size() == 1 &&
      syntax.is_number(constant->initialiser.first))
    return constant->initialiser.first;
  for (std::size_t at = 0; at < size.first; ++at) {
    if (syntax[at] == "define" && syntax[at + 1] == syntax[size.first] && syntax.is_number(at + 2))
      return at + 2;
  }
  return std::nullopt;
}

// The same number elsewhere mostly means the same: other arrays of that size, and the loops that clear them.
void repeat_for_same_size(const Syntax& syntax, Edit& edit) {
  const Change first = edit.changes.front();
  if (!(parse_integer(syntax.text(first.span)) > 10)) return;
  for (std::size_t at = 0; at < syntax.size(); ++at) {
    if (at != first.span.first && syntax[at] == syntax.text(first.span) && syntax.is(at - 1, "[ < *"))
      edit.changes.push_back({Change::Kind::replace, {at, at + 1}, first.text});
  }
}

// A size that was right for the example.
void propose_size_of_the_limits(Proposals& proposals, Span size, double weight) {
  constexpr int spare = 5;
  const Syntax& syntax = proposals.syntax;
  const auto literal = literal_of(syntax, size);
  const auto now = literal ? parse_integer(syntax[*literal]) : std::nullopt;
  if (!now) return;
  for (const std::int64_t limit : proposals.hints.largest_sizes) {
    if (limit < *now) continue;
    const std::string text = std::to_string(limit + spare);
    Edit edit{.changes = {{Change::Kind::replace, {*literal, *literal + 1}, text}},
              .weight = weight,
              .is_indicated = true};
    if (*literal == size.first) repeat_for_same_size(syntax, edit);
    proposals.add(std::move(edit));
    weight /= 2;
  }
}

void propose_larger(Proposals& proposals, std::string_view name, const std::vector<Span>& sizes) {
  const Syntax& syntax = proposals.syntax;
  const int failing = proposals.hints.failing_statement;
  const bool is_named = failing != no_statement && syntax.mentions(syntax.own_tokens(failing), name);
  if (sizes.empty() || (failing != no_statement && !is_named)) return;
  propose_size_of_the_limits(proposals, sizes.front(), is_named ? 2.5 : 0.5);
  struct Growth {
    int factor;
    int extra;
    double weight;
  };
  for (const Growth growth : {Growth{1, 3, 1}, Growth{10, 0, 0.8}, Growth{100, 0, 0.3}}) {
    if (growth.factor == 100 && sizes.size() > 1) continue;
    Edit own{.weight = growth.weight * (is_named ? 2 : 0.4), .is_indicated = true};
    for (const Span size : sizes)
      own.changes.push_back(
          {Change::Kind::replace, size, enlarged(proposals, size, growth.factor, growth.extra)});
    Edit all{.changes = {own.changes.front()}, .weight = own.weight * 0.6, .is_indicated = true};
    repeat_for_same_size(syntax, all);
    proposals.add(std::move(own));
    if (all.changes.size() > sizes.size()) proposals.add(std::move(all));
  }
}

void propose_larger_arrays(Proposals& proposals) {
  const Syntax& syntax = proposals.syntax;
  for (const Variable& variable : syntax.variables()) {
    if (syntax.statement(variable.statement).kind == Statement::Kind::declaration)
      propose_larger(proposals, variable.name, sizes_in(syntax, variable.token, variable.initialiser));
  }
  for (const Site& site : proposals.sites) {
    const std::size_t first = site.span.first;
    if (site.kind == Site::Kind::statement && syntax[first + 1] == "=")
      propose_larger(proposals, syntax[first], sizes_in(syntax, first, {first + 2, site.span.end}));
  }
}

// `memset(rows[i], 0, sizeof(rows))`, or a size in elements.
void propose_own_sizes(Proposals& proposals) {
  const Syntax& syntax = proposals.syntax;
  for (const Site& site : proposals.sites) {
    const std::size_t open = site.span.first + 1;
    if (!syntax.is(site.span.first, "memset memcpy") || syntax.partner(open) <= open) continue;
    const auto arguments = syntax.split(syntax.inside(open), ",");
    if (arguments.size() != 3 || syntax.mentions(arguments[0], "& + (")) continue;
    const std::string own = "sizeof(" + proposals.text(arguments[0]) + ")";
    if (replaced(syntax.text(arguments[2]), " ", "") == replaced(own, " ", "")) continue;
    proposals.add({{{Change::Kind::replace, arguments[2], own}}, 3, proposals.hints.overruns});
  }
}

int outermost_around(const Syntax& syntax, int index) {
  while (syntax.statement(index).parent != no_statement) index = syntax.statement(index).parent;
  return index;
}

std::string with_sys(const Syntax& syntax, std::size_t position, const std::string& statement) {
  for (std::size_t at = 0; at < position; ++at) {
    if (syntax[at] == "import" && syntax[at + 1] == "sys") return statement;
  }
  return "import sys\n" + statement;
}

void propose_deeper_stack(Proposals& proposals) {
  const Syntax& syntax = proposals.syntax;
  const int failing = proposals.hints.failing_statement;
  const int function = syntax.enclosing(failing, Statement::Kind::function);
  if (function == no_statement) return;
  for (const Site& site : proposals.sites) {
    const std::size_t open = syntax.find(site.span, "setrecursionlimit") + 1;
    if (open >= site.span.end || syntax.partner(open) <= open + 1) continue;
    return proposals.add({{{Change::Kind::replace, syntax.inside(open), "10 ** 6"}}, 5, true});
  }
  const Span outer = chain_of(syntax, outermost_around(syntax, function));
  if (!has_own_lines(syntax, outer)) return;
  const Change change{Change::Kind::insert_before, outer,
                      with_sys(syntax, outer.first, "sys.setrecursionlimit(10 ** 6)")};
  proposals.add(
      {.changes = {change}, .weight = 5, .is_indicated = true, .about = syntax.statement(function).span});
}

void propose_faster_streams(Proposals& proposals) {
  const Syntax& syntax = proposals.syntax;
  const int hot = proposals.hints.failing_statement;
  if (hot == no_statement || syntax.statement(hot).has_body()) return;
  const Span span = syntax.statement(hot).span;
  for (std::size_t at = span.first; at < span.end; ++at) {
    if (syntax[at] == "endl" && syntax[at - 1] == "<<")
      proposals.add({{{Change::Kind::replace, {at, at + 1}, "'\\n'"}}, 5, true});
  }
  const int main = proposals.types.function_named("main");
  if (syntax.is_native() && syntax.mentions(span, "cin cout") && main != no_statement &&
      !syntax.children_of(main).empty() && !syntax.mentions({0, syntax.size()}, "scanf printf")) {
    const Change change{Change::Kind::insert_before, chain_of(syntax, syntax.children_of(main).front()),
                        "std::ios::sync_with_stdio(false);\nstd::cin.tie(nullptr);"};
    proposals.add({.changes = {change}, .weight = 3, .is_indicated = true, .about = span});
  }
  const Span outer = chain_of(syntax, outermost_around(syntax, hot));
  if (syntax.is_python() && syntax.mentions(span, "input") &&
      syntax.variable_named("input", hot) == nullptr && has_own_lines(syntax, outer)) {
    const Change change{Change::Kind::insert_before, outer,
                        with_sys(syntax, outer.first, "input = sys.stdin.readline")};
    proposals.add({.changes = {change}, .weight = 3, .is_indicated = true, .about = span});
  }
}

}  // namespace

void propose_more_room(Proposals& proposals) {
  const Hints& hints = proposals.hints;
  if (hints.is_slow) return propose_faster_streams(proposals);
  if (hints.overruns) propose_larger_arrays(proposals);
  if (hints.recurses_too_deep) propose_deeper_stack(proposals);
  if (proposals.syntax.is_native()) propose_own_sizes(proposals);
}

}  // namespace banrye::locate
