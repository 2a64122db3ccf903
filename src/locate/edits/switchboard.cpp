#include "locate/edits/switchboard.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/strings.hpp"
#include "locate/probes/copy.hpp"

namespace banrye::locate {
namespace {

// Each line of an edit carries this and the edit's number, so that a compiler's error can be traced.
constexpr std::string_view edit_mark = "@edit ";

// The statements that a change of `if`, `elif` or `else if` concerns: its chain, and the one that it joins.
std::optional<Span> chains_around(const Syntax& syntax, const Change& change) {
  const int index = syntax.statement_at(change.span.first);
  if (index == no_statement || syntax.statement(index).kind != Statement::Kind::branch ||
      syntax.statement(index).span.first != change.span.first)
    return std::nullopt;
  Span span = chain_of(syntax, index);
  if (change.text.starts_with("el")) {
    const auto& siblings = syntax.children_of(syntax.statement(index).parent);
    span.first = chain_of(syntax, std::lower_bound(siblings.begin(), siblings.end(), index)[-1]).first;
  }
  return span;
}

// New text with a connective or a comma in it would not stay inside a part.
Site part_to_switch(const Syntax& syntax, const Site& site, const std::vector<Change>& changes) {
  Span span = changes.front().span;
  for (const Change& change : changes) {
    if (change.text.find_first_of("&|?,") != std::string::npos) return site;
    span = {std::min(span.first, change.span.first), std::max(span.end, change.span.end)};
  }
  return narrowed(syntax, site, span);
}

class Switchboard {
 public:
  explicit Switchboard(const Syntax& syntax) : syntax_(syntax), sites_(sites_of(syntax)) {}

  void add(const Edit& edit, int number) {
    std::map<const Site*, std::vector<Change>> replacements;
    for (const Change& change : edit.changes) {
      const int index = syntax_.statement_at(change.span.first);
      if (change.kind == Change::Kind::drop) {
        skipped_[index].push_back(number);
      } else if (change.kind != Change::Kind::replace) {
        (change.kind == Change::Kind::insert_before ? before_ : after_)[index].push_back(
            {number, change.text});
      } else if (const Site* site = site_holding(sites_, change.span)) {
        replacements[site].push_back(change);
      } else {
        replace_chains(*chains_around(syntax_, change), change, number);
      }
    }
    for (const auto& [whole, changes] : replacements) {
      const Site site = part_to_switch(syntax_, *whole, changes);
      choices_[site].push_back({number, on_one_line(applied(syntax_, site.span, changes))});
    }
  }

  std::string copy(int stuck_loop) {
    for (int index = 0; index < std::ssize(syntax_.statements()); ++index) {
      const Statement& one = syntax_.statement(index);
      const bool repeats = one.kind == Statement::Kind::loop ||
                           (one.kind == Statement::Kind::function &&
                            !syntax_.mentions({one.span.first, one.head.first}, "constexpr"));
      const std::string step = runtime_name(syntax_, index == stuck_loop ? "leap()" : "step()");
      if (repeats) additions_.first_in_body[index] = {syntax_.is_python() ? step : step + ";"};
    }
    for (const auto& [index, choices] : before_) additions_.before[index] = inserted(choices);
    for (const auto& [index, choices] : after_) additions_.after[index] = inserted(choices);
    for (const auto& [index, numbers] : skipped_)
      additions_.guards[index] = (syntax_.is_python() ? "not (" : "!(") + is_any_of(numbers) + ")";
    for (auto one = choices_.cbegin(); one != choices_.end();) {
      const Site& site = one->first;
      if (site.kind == Site::Kind::statement) {
        additions_.instead[site.statement] = switched_statement(one);
      } else {
        additions_.substitutes[site.span.first] = {site.span.end, switched_expression(one)};
      }
    }
    return copy_with(syntax_, additions_);
  }

 private:
  struct Choice {
    int number;
    std::string text;
  };

  struct OuterFirst {
    bool operator()(const Site& a, const Site& b) const {
      return std::pair(a.span.first, b.span.end) < std::pair(b.span.first, a.span.end);
    }
  };
  using Choices = std::map<Site, std::vector<Choice>, OuterFirst>;

  std::string on_one_line(const std::string& text) const {
    const Tokens tokens(text, syntax_.family());
    return flattened(tokens, {0, tokens.size()});
  }

  std::string mark(int number) const {
    const std::string text = std::string(edit_mark) + std::to_string(number);
    return syntax_.is_python() ? "  # " + text : " /* " + text + " */";
  }

  std::string is(int number) const { return runtime_name(syntax_, "edit == ") + std::to_string(number); }

  // The numbers rise, mostly one by one.
  std::string is_any_of(const std::vector<int>& numbers) const {
    const std::string edit = runtime_name(syntax_, "edit");
    std::string test;
    if (syntax_.is_python()) {
      for (const int number : numbers) test += std::to_string(number) + ",";
      return edit + " in {" + test + "}";
    }
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
      while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
      test += first > 0 ? " || " : "";
      test += first == last ? is(numbers[first])
                            : (edit + " >= ")
                                  .append(std::to_string(numbers[first]))
                                  .append(" && ")
                                  .append(edit)
                                  .append(" <= ")
                                  .append(std::to_string(numbers[last]));
    }
    return test;
  }

  std::string is_any_of(const std::vector<Choice>& choices) const {
    std::vector<int> numbers(choices.size());
    std::transform(choices.begin(), choices.end(), numbers.begin(),
                   [](const Choice& choice) { return choice.number; });
    return is_any_of(numbers);
  }

  // One test passes over them all, where the edit is elsewhere.
  Lines inserted(const std::vector<Choice>& choices) const {
    const bool python = syntax_.is_python();
    Lines lines{"if (" + is_any_of(choices) + (python ? "):" : ") {")};
    for (const auto& [number, text] : choices) {
      lines.push_back(" if (" + is(number) + (python ? "):" : ") { " + on_one_line(text) + " }") +
                      mark(number));
      if (python) {
        for (const std::string_view line : lines_of(text)) lines.push_back("  " + std::string(line));
      }
    }
    if (!python) lines.emplace_back("}");
    return lines;
  }

  void replace_chains(Span span, const Change& change, int number) {
    before_[syntax_.statement_at(span.first)].push_back(
        {number, dedented(syntax_, span, applied(syntax_, span, {change}))});
    for (std::size_t at = span.first; at < span.end; at = chain_of(syntax_, syntax_.statement_at(at)).end)
      skipped_[syntax_.statement_at(at)].push_back(number);
  }

  // The site as it is, but with the parts of it that are switched by themselves. Like the two below, it moves
  // `next` past the site and its parts.
  std::string unedited(Choices::const_iterator& next) const {
    const Span span = next++->first.span;
    std::string text;
    std::size_t at = span.first;
    while (next != choices_.end() && next->first.span.first < span.end) {
      const Span part = next->first.span;
      text += flattened(syntax_, {at, part.first});
      text += switched_expression(next);
      at = part.end;
    }
    return text + flattened(syntax_, {at, span.end});
  }

  // The last choice is a plain `else`, for Java to see that one of them is taken.
  Lines switched_statement(Choices::const_iterator& next) const {
    const std::vector<Choice>& choices = next->second;
    const bool python = syntax_.is_python();
    Lines lines;
    const auto add = [&](const std::string& head, const std::string& text, const std::string& comment) {
      if (python) lines.push_back(head + ":");
      lines.push_back((python ? " " + text : head + " { " + text + " }") + comment);
    };
    add((python ? "if not (" : "if (!(") + is_any_of(choices) + (python ? ")" : "))"), unedited(next), "");
    for (const Choice& choice : choices) {
      add(&choice == &choices.back() ? "else" : (python ? "elif (" : "else if (") + is(choice.number) + ")",
          choice.text, mark(choice.number));
    }
    return lines;
  }

  std::string line_end(const Site& site) const {
    return syntax_.statement(site.statement).kind == Statement::Kind::directive ? " \\\n" : "\n";
  }

  std::string as_value(const Site& site, const std::string& text) const {
    const char* conversion =
        site.kind == Site::Kind::condition ? "!!" : (site.kind == Site::Kind::effect ? "(void)" : "");
    return (syntax_.is_native() ? conversion : "") + ("(" + text + ")");
  }

  // What to use if the test does not hold comes after it.
  std::string choose(const std::string& test, const std::string& value) const {
    return syntax_.is_python() ? value + " if " + test + " else" : test + " ? " + value + " :";
  }

  // The time to compile a chain grows with the square of its length.
  std::string one_of(const Site& site, std::span<const Choice> choices) const {
    constexpr std::size_t longest_chain = 24;
    if (const std::size_t half = choices.size() / 2; choices.size() > longest_chain) {
      const std::string test = runtime_name(syntax_, "edit < ") + std::to_string(choices[half].number);
      return line_end(site) + choose(test, "(" + one_of(site, choices.first(half)) + line_end(site) + ")") +
             one_of(site, choices.subspan(half));
    }
    std::string text;
    for (const Choice& choice : choices) {
      const std::string value = as_value(site, choice.text);
      text += line_end(site) + (&choice == &choices.back() ? value : choose(is(choice.number), value)) +
              mark(choice.number);
    }
    return text;
  }

  std::string switched_expression(Choices::const_iterator& next) const {
    const auto& [site, choices] = *next;
    const bool is_java_effect = syntax_.is_java() && site.kind == Site::Kind::effect;
    const std::string is_unedited = (syntax_.is_python() ? "not (" : "!(") + is_any_of(choices) + ")";
    return (is_java_effect ? runtime_name(syntax_, "use(") : " (") +
           choose(is_unedited, as_value(site, unedited(next))) + one_of(site, choices) + line_end(site) + ")";
  }

  const Syntax& syntax_;
  const std::vector<Site> sites_;
  Additions additions_;
  std::map<int, std::vector<int>> skipped_;
  std::map<int, std::vector<Choice>> before_;
  std::map<int, std::vector<Choice>> after_;
  Choices choices_;
};

std::set<int> lines_with_errors(const judge::SourceFile& source, std::string_view messages) {
  const bool python = source.language->family == LanguageFamily::python;
  const std::string lead = source.path.string() + (python ? "\", line " : ":");
  std::set<int> lines;
  for (const std::string_view line : lines_of(messages)) {
    if (python || contains(line, "error") || contains(line, "required from here"))
      lines.insert(leading_number(after(line, lead)));
  }
  lines.erase(0);
  return lines;
}

// An error on a line without a mark is put down to all edits of one statement: that whose switch starts
// there, or else the one before.
bool remove_blamed(const Syntax& syntax, std::string_view copy, const std::set<int>& errors,
                   std::vector<const Edit*>& edits) {
  const auto lines = lines_of(copy);
  const auto edit_on = [&](int line) {
    const int number = line <= std::ssize(lines) ? leading_number(after(lines[line - 1], edit_mark)) : 0;
    return number <= std::ssize(edits) ? number - 1 : -1;
  };
  const auto statement_of = [&](const Edit* edit) {
    return syntax.statement_at(edit->changes.front().span.first);
  };
  const std::vector<const Edit*> before = edits;
  for (const int error : errors) {
    int line = error;
    const bool starts_switch =
        line <= std::ssize(lines) && contains(lines[line - 1], runtime_name(syntax, "edit"));
    while (line > 1 && line < std::ssize(lines) && edit_on(line) < 0) line += starts_switch ? 1 : -1;
    if (edit_on(line) < 0 || before[edit_on(line)] == nullptr) continue;
    const Edit* blamed = before[edit_on(line)];
    for (const Edit*& edit : edits) {
      if (edit == blamed || (line != error && edit != nullptr && statement_of(edit) == statement_of(blamed)))
        edit = nullptr;
    }
  }
  return edits != before;
}

}  // namespace

std::optional<std::size_t> switching_cost(const Syntax& syntax, const std::vector<Site>& sites,
                                          const Edit& edit) {
  constexpr std::size_t tokens_of_test = 6;
  constexpr std::size_t bytes_in_token = 2;
  if (edit.needs_own_build) return std::nullopt;
  std::size_t cost = 0;
  for (const Change& change : edit.changes) {
    cost += tokens_of_test + change.text.size() / bytes_in_token;
    if (change.kind != Change::Kind::replace) continue;
    const Site* site = site_holding(sites, change.span);
    const auto span = site != nullptr ? site->span : chains_around(syntax, change);
    if (!span || (site != nullptr && site->kind == Site::Kind::fixed)) return std::nullopt;
    cost += site != nullptr && edit.changes.size() == 1
                ? part_to_switch(syntax, *site, edit.changes).span.size()
                : span->size();
  }
  return cost;
}

std::string switchable_copy(const Syntax& syntax, const std::vector<const Edit*>& edits, int stuck_loop) {
  Switchboard switchboard(syntax);
  for (int i = 0; i < std::ssize(edits); ++i) {
    if (edits[i] != nullptr) switchboard.add(*edits[i], i + 1);
  }
  return switchboard.copy(stuck_loop);
}

std::optional<judge::Program> build_switchable(const judge::SourceFile& source, const Syntax& syntax,
                                               std::vector<const Edit*>& edits, int stuck_loop, CopyUse use) {
  // A compiler finds faults of flow only once those of types are gone. Python's stops at the first, but is
  // quick.
  const int most_builds = syntax.is_python() ? 30 : 4;
  for (int builds = 0; builds < most_builds; ++builds) {
    const std::string copy = switchable_copy(syntax, edits, stuck_loop);
    judge::Build build = build_copy(source, copy, use);
    if (build.program) return std::move(build.program);
    if (!remove_blamed(syntax, copy, lines_with_errors(source, build.messages), edits)) break;
  }
  return std::nullopt;
}

}  // namespace banrye::locate
