#include "locate/edits/edit.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "judge/adapt/splice.hpp"

namespace banrye::locate {
namespace {

using judge::Splice;

std::size_t start_of_line(const Syntax& syntax, std::size_t token) {
  return syntax.source().substr(0, syntax.begin_of(token)).rfind('\n') + 1;
}

std::string_view rest_of_line(const Syntax& syntax, std::size_t token) {
  return before(syntax.source().substr(syntax.end_of(token)), "\n");
}

std::size_t start_of_next_line(const Syntax& syntax, std::size_t token) {
  return std::min(syntax.end_of(token) + rest_of_line(syntax, token).size() + 1, syntax.source().size());
}

const Statement* parent_of(const Syntax& syntax, Span span) {
  const int parent = syntax.statement(syntax.statement_at(span.first)).parent;
  return parent == no_statement ? nullptr : &syntax.statement(parent);
}

Splice dropping(const Syntax& syntax, Span span) {
  const Statement* parent = parent_of(syntax, span);
  const bool is_whole_body = parent != nullptr && parent->body.size() == span.size();
  if (has_own_lines(syntax, span) && !is_whole_body)
    return {start_of_line(syntax, span.first), start_of_next_line(syntax, span.end - 1), ""};
  return {syntax.begin_of(span.first), syntax.end_of(span.end - 1),
          syntax.is_python() ? "pass" : (is_whole_body ? "{}" : "")};
}

void add_insertion(const Syntax& syntax, const Change& change, std::vector<Splice>& splices) {
  const Span span = change.span;
  const auto insert = [&](std::size_t at, std::string text) { splices.push_back({at, at, std::move(text)}); };
  const Statement* parent = parent_of(syntax, span);
  const bool needs_braces = !syntax.is_python() && parent != nullptr && !parent->braced;
  const bool goes_after = change.kind == Change::Kind::insert_after;
  const std::string indentation(indentation_at(syntax, span.first));
  const std::string text = replaced(change.text, "\n", "\n" + indentation);
  if (needs_braces) insert(syntax.end_of(span.first - 1), " {");
  if (has_own_lines(syntax, span)) {
    const std::size_t next_line = start_of_next_line(syntax, span.end - 1);
    if (goes_after && syntax.source()[next_line - 1] != '\n') insert(next_line, "\n");
    insert(goes_after ? next_line : start_of_line(syntax, span.first), indentation + text + "\n");
    if (needs_braces) insert(next_line, std::string(indentation_at(syntax, parent->span.first)) + "}\n");
    return;
  }
  const std::string separator = syntax.is_python() ? "; " : " ";
  const std::size_t end = syntax.end_of(span.end - 1);
  goes_after ? insert(end, separator + text) : insert(syntax.begin_of(span.first), text + separator);
  if (needs_braces) insert(end, " }");
}

// In a text that begins at that byte of the source.
Splice replacing(const Syntax& syntax, const Change& change, std::size_t origin = 0) {
  return {syntax.begin_of(change.span.first) - origin, syntax.end_of(change.span.end - 1) - origin,
          change.text};
}

std::string text_of_lines(const std::vector<std::string_view>& lines, std::size_t first, std::size_t end) {
  std::string text;
  for (std::size_t i = first; i < end; ++i) text.append(i > first ? "\n" : "").append(lines[i]);
  return text;
}

}  // namespace

std::string applied(const Syntax& syntax, const Edit& edit) {
  std::vector<Splice> splices;
  for (const Change& change : edit.changes) {
    if (change.kind == Change::Kind::replace) {
      splices.push_back(replacing(syntax, change));
    } else if (change.kind == Change::Kind::drop) {
      splices.push_back(dropping(syntax, change.span));
    } else {
      add_insertion(syntax, change, splices);
    }
  }
  return spliced(syntax.source(), std::move(splices));
}

judge::SourceFile applied(judge::SourceFile source, const Syntax& syntax, const Edit& edit) {
  source.text = applied(syntax, edit);
  return source;
}

std::string applied(const Syntax& syntax, Span span, const std::vector<Change>& replacements) {
  std::vector<Splice> splices;
  splices.reserve(replacements.size());
  for (const Change& change : replacements)
    splices.push_back(replacing(syntax, change, syntax.begin_of(span.first)));
  return spliced(syntax.text(span), std::move(splices));
}

std::vector<Change> exchange_of(const Syntax& syntax, Span span, const Variable& one, const Variable& other) {
  std::vector<Change> changes;
  for (std::size_t at = span.first; at < span.end; ++at) {
    if ((syntax[at] == one.name || syntax[at] == other.name) && !syntax.is(at - 1, ". ->"))
      changes.push_back(
          {Change::Kind::replace, {at, at + 1}, std::string(syntax[at] == one.name ? other.name : one.name)});
  }
  return changes;
}

std::string_view indentation_at(const Syntax& syntax, std::size_t token) {
  const std::string_view line = syntax.source().substr(start_of_line(syntax, token));
  return line.substr(0, line.find_first_not_of(" \t"));
}

Span chain_of(const Syntax& syntax, int statement) {
  const std::vector<int>& siblings = syntax.children_of(syntax.statement(statement).parent);
  auto first = std::lower_bound(siblings.begin(), siblings.end(), statement);
  auto last = first;
  while (first != siblings.begin() && syntax.statement(*first).continues) --first;
  while (last + 1 != siblings.end() && syntax.statement(last[1]).continues) ++last;
  return {syntax.statement(*first).span.first, syntax.statement(*last).span.end};
}

std::string dedented(const Syntax& syntax, Span span, std::string_view text) {
  return replaced(text, "\n" + std::string(indentation_at(syntax, span.first)), "\n");
}

bool has_own_lines(const Syntax& syntax, Span span) {
  const std::size_t column = syntax.begin_of(span.first) - start_of_line(syntax, span.first);
  return column == indentation_at(syntax, span.first).size() && syntax.starts_line(span.end) &&
         !contains(rest_of_line(syntax, span.end - 1), "/*");
}

Fix fix_between(std::string_view original, std::string_view edited) {
  const auto old_lines = lines_of(original);
  const auto new_lines = lines_of(edited);
  const std::size_t shorter = std::min(old_lines.size(), new_lines.size());
  std::size_t first = 0;
  while (first < shorter && old_lines[first] == new_lines[first]) ++first;
  std::size_t kept = 0;
  while (first + kept < shorter && old_lines.rbegin()[kept] == new_lines.rbegin()[kept]) ++kept;
  if (first + kept == old_lines.size() && !old_lines.empty()) first > 0 ? --first : --kept;
  return {static_cast<int>(first) + 1, text_of_lines(old_lines, first, old_lines.size() - kept),
          text_of_lines(new_lines, first, new_lines.size() - kept)};
}

}  // namespace banrye::locate
