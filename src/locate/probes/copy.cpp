#include "locate/probes/copy.hpp"

#include "core/embedded.hpp"
#include "core/strings.hpp"

namespace banrye::locate {

namespace runtime {
std::span<const EmbeddedFile> embedded_files();
}

namespace {

class Copier {
 public:
  Copier(const Syntax& syntax, const Additions& additions) : syntax_(syntax), additions_(additions) {}

  std::string copy() {
    const std::vector<int>& top = syntax_.children_of(no_statement);
    const auto rest = top.begin() + static_cast<long>(preamble_size());
    write_all({top.begin(), rest}, 0);
    if (!syntax_.is_java()) write_runtime(syntax_.is_python() ? "runtime.py" : "runtime.c");
    write_all({rest, top.end()}, 0);
    if (syntax_.is_java()) write_runtime("Runtime.java");
    return std::move(text_);
  }

 private:
  // A precompiled header, and Python's __future__, count only before all code.
  std::size_t preamble_size() const {
    std::size_t size = 0;
    int conditions = 0;
    const std::vector<int>& top = syntax_.children_of(no_statement);
    for (std::size_t i = 0; i < top.size(); ++i) {
      const Statement& one = syntax_.statement(top[i]);
      const std::size_t second = one.span.first + 1;
      if (one.kind != Statement::Kind::directive && syntax_[second] != "__future__") break;
      conditions += static_cast<int>(syntax_.is(second, "if ifdef ifndef")) - (syntax_[second] == "endif");
      if (conditions == 0 && syntax_.is(second, "include endif __future__")) size = i + 1;
    }
    return size;
  }

  void write_runtime(std::string_view name) { text_ += embedded_content(runtime::embedded_files(), name); }

  void write_all(std::span<const int> siblings, int depth) {
    while (!siblings.empty()) {
      std::size_t count = 1;
      while (count < siblings.size() && syntax_.statement(siblings[count]).continues) ++count;
      write_chain(siblings.first(count), depth);
      siblings = siblings.subspan(count);
    }
  }

  void write_chain(std::span<const int> chain, int depth) {
    write_added(additions_.before, chain.front(), depth);
    const auto guard = additions_.guards.find(chain.front());
    const bool guarded = guard != additions_.guards.end();
    if (guarded) write("if (" + guard->second + (syntax_.is_python() ? "):" : ") {"), depth);
    for (const int index : chain) write_one(index, depth + (guarded ? 1 : 0));
    if (guarded && !syntax_.is_python()) write("}", depth);
    write_added(additions_.after, chain.front(), depth);
  }

  void write_one(int index, int depth) {
    const Statement& one = syntax_.statement(index);
    if (additions_.instead.contains(index)) return write_added(additions_.instead, index, depth);
    if (is_scope_declaration(index)) return write("pass", depth);
    if (!one.has_body()) return write(text_of(one.span), depth);
    std::string head = text_of({one.span.first, one.body.first});
    // The line after a decorator has the old indentation.
    if (syntax_.is_python() && head.starts_with('@')) head = with_indentation(head, depth);
    write(head + (syntax_.is_python() ? "" : " {"), depth);
    if (one.kind == Statement::Kind::function) write_scope_declarations(index, depth + 1);
    std::span<const int> children = one.children;
    if (!children.empty() && must_come_first(children.front())) {
      write_one(children.front(), depth + 1);
      children = children.subspan(1);
    }
    write_added(additions_.first_in_body, index, depth + 1);
    write_all(children, depth + 1);
    if (!syntax_.is_python()) write("} " + text_of({one.body.end, one.span.end}), depth);
  }

  bool is_scope_declaration(int index) const {
    return syntax_.is_python() && is_among(syntax_.statement(index).word, "global nonlocal") &&
           syntax_.enclosing(index, Statement::Kind::function) != no_statement;
  }

  // Python refuses a name before its `global`, where an edit may put it.
  void write_scope_declarations(int function, int depth) {
    for (int index = function; index < syntax_.past(function); ++index) {
      if (is_scope_declaration(index) && syntax_.enclosing(index, Statement::Kind::function) == function)
        write(text_of(syntax_.statement(index).span), depth);
    }
  }

  bool must_come_first(int index) const {
    const std::size_t first = syntax_.statement(index).span.first;
    return syntax_.is_java() && syntax_.is(first, "super this") && syntax_[first + 1] == "(";
  }

  static std::string with_indentation(std::string_view text, int depth) {
    std::string result;
    for (const std::string_view line : lines_of(text))
      result.append(result.empty() ? "" : "\n" + std::string(depth, ' ')).append(trimmed(line));
    return result;
  }

  std::string text_of(Span span) const {
    if (span.size() == 0) return "";
    std::string text;
    std::size_t copied = syntax_.begin_of(span.first);
    const auto& all = additions_.substitutes;
    for (auto one = all.lower_bound(span.first); one != all.end() && one->first < span.end; ++one) {
      text.append(syntax_.source().substr(copied, syntax_.begin_of(one->first) - copied));
      text.append(one->second.text);
      copied = syntax_.end_of(one->second.end - 1);
    }
    return text.append(syntax_.source().substr(copied, syntax_.end_of(span.end - 1) - copied));
  }

  void write_added(const std::map<int, Lines>& added, int index, int depth) {
    if (const auto found = added.find(index); found != added.end()) {
      for (const std::string& line : found->second) write(line, depth);
    }
  }

  void write(const std::string& line, int depth) { text_.append(depth, ' ').append(line).append("\n"); }

  const Syntax& syntax_;
  const Additions& additions_;
  std::string text_;
};

}  // namespace

std::string copy_with(const Syntax& syntax, const Additions& additions) {
  return Copier(syntax, additions).copy();
}

std::string runtime_name(const Syntax& syntax, std::string_view name) {
  return (syntax.is_java() ? "Banrye." : "banrye_") + std::string(name);
}

std::string flattened(const Tokens& tokens, Span span) {
  std::string text;
  for (std::size_t at = span.first; at < span.end; ++at) {
    if (at > span.first && tokens.begin_of(at) > tokens.end_of(at - 1)) text += ' ';
    text += tokens[at];
  }
  return text;
}

judge::Build build_copy(const judge::SourceFile& original, std::string text, CopyUse use) {
  judge::SourceFile copy = original;
  copy.text = std::move(text);
  judge::BuildOptions options{.rough = use != CopyUse::timing};
  if (use == CopyUse::long_runs) options.flags = {"-O1"};
  if (original.language->family == LanguageFamily::java) options.flags = {"-Xmaxerrs", "1000"};
  return judge::build(copy, options);
}

judge::RunOptions copy_options(int edit, std::int64_t most_steps) {
  return {
      .environment = {"BANRYE_EDIT=" + std::to_string(edit), "BANRYE_STEPS=" + std::to_string(most_steps)}};
}

}  // namespace banrye::locate
