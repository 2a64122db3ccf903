#include "locate/state/watch/copy.hpp"

#include <algorithm>
#include <set>

#include "core/embedded.hpp"
#include "core/strings.hpp"
#include "judge/adapt/adapt.hpp"
#include "locate/syntax/rewriter.hpp"

namespace banrye::locate::state {

std::span<const EmbeddedFile> embedded_files();

namespace {

// The probes keep their sites, lines and variables in tables of 65,536.
constexpr std::size_t largest_watched_source = 60'000;

std::string probe_source(std::string_view name) {
  return std::string(embedded_content(embedded_files(), name));
}

// C, C++ and Java. Python's own parser does this in probe.py, with the same sites.
class Instrumenter {
  using Kind = Statement::Kind;

 public:
  explicit Instrumenter(const Syntax& syntax) : syntax_(syntax), rewriter_(syntax) {
    for (const Statement& one : syntax.statements()) {
      if (one.kind == Kind::function) functions_.insert(one.word);
    }
    if (syntax.is_java()) find_unfollowed_writes();
  }

  std::string text() {
    for (int index = 0; index < std::ssize(syntax_.statements()); ++index) instrument(index);
    if (syntax_.is_native()) rename_words();
    return rewriter_.text();
  }

 private:
  bool is_written(std::size_t at) const {
    const bool is_stepped =
        syntax_.is(at + 1, "++ --") || (syntax_.is(at - 1, "++ --") && !syntax_.is(at + 1, "[ ."));
    return syntax_.is_word(at) &&
           (is_stepped || syntax_.is(at + 1, "= += -= *= /= %= ^= &= |= <<= >>= >>>="));
  }

  // Those after which a Java variable is handed to the probes again.
  std::vector<std::size_t> followed_writes(int index) const {
    const Statement& one = syntax_.statement(index);
    std::vector<std::size_t> writes;
    if (one.kind != Kind::simple || !takes_probes(syntax_.enclosing(index, Kind::function))) return writes;
    for (std::size_t at = one.span.first; at < one.span.end && syntax_[at] != "->"; at = syntax_.next(at)) {
      if (is_written(at) && (syntax_[at - 1] != "." || syntax_[at - 2] == "this")) writes.push_back(at);
    }
    return writes;
  }

  // After a write in a condition, a subscript or through another name, the probes would hold a stale value.
  void find_unfollowed_writes() {
    for (std::size_t at = 0; at < syntax_.size(); ++at) {
      const int index = is_written(at) ? syntax_.statement_at(at) : no_statement;
      if (index == no_statement || std::ranges::count(followed_writes(index), at) > 0) continue;
      const Variable* named = syntax_.variable_named(syntax_[at], index);
      for (const Variable& variable : syntax_.variables()) {
        if (variable.name == syntax_[at] && variable.token != at &&
            (syntax_[at - 1] == "." ? syntax_.is_field(variable) : &variable == named))
          unfollowed_.insert(&variable);
      }
    }
  }

  void instrument(int index) {
    const Statement& one = syntax_.statement(index);
    if (one.kind == Kind::type && syntax_.is_native()) describe_fields(index);
    if (one.kind == Kind::function) {
      if (takes_probes(index)) rewriter_.insert_after(one.body.first, watches(index) + probe(one));
    } else if (!syntax_.is_executable(index)) {
      watch_outside_code(index);
    } else if (takes_probes(syntax_.enclosing(index, Kind::function))) {
      instrument_code(index);
    }
  }

  // Not what a library calls while it has a container half built, nor what must start with another call.
  bool takes_probes(int function) const {
    if (function == no_statement) return false;
    const Statement& one = syntax_.statement(function);
    if (syntax_.is_java())
      return !syntax_.is(one.body.first + 1, "this super") || syntax_[one.body.first + 2] != "(";
    const bool constructs = one.parent != no_statement && syntax_.statement(one.parent).word == one.word;
    return !constructs && !syntax_.mentions({one.span.first, one.body.first}, "constexpr operator");
  }

  // A probe goes after a plain statement and before any other, where Java never finds it unreachable.
  // A loop's head shares its site with the exit, which also has one of its own.
  void instrument_code(int index) {
    const Statement& one = syntax_.statement(index);
    if (one.kind == Kind::label || one.kind == Kind::directive || one.kind == Kind::type) return;
    const std::string call = probe(one);
    const bool is_plain = one.kind == Kind::simple || one.kind == Kind::declaration;
    if (syntax_[one.span.first - 1] == "->") rewriter_.wrap(one.span, "{", "}");
    if (is_plain && syntax_[one.span.first] != "yield") {
      rewriter_.insert_after(one.span.end - 1, watches(index) + call);
    } else if (one.kind == Kind::loop) {
      if (!syntax_.is_java() || !syntax_.is_unconditional_loop(index))
        rewriter_.insert_after(one.span.end - 1, call + probe(one));
    } else if (!one.continues) {
      rewriter_.insert_before(one.span.first, call);
    }
    if (!one.has_body()) return;
    const std::string opening = one.kind == Kind::loop || one.continues ? call : "";
    one.braced ? rewriter_.insert_after(one.body.first, opening)
               : rewriter_.wrap(one.body, "{" + opening, "}");
  }

  std::string probe(const Statement& one) {
    return (syntax_.is_java() ? " BanryeProbe.at(" : " banrye_probe::at(") + std::to_string(++sites_) + "," +
           std::to_string(one.first_line) + "); ";
  }

  void watch_outside_code(int index) {
    const Statement& one = syntax_.statement(index);
    const std::string text = watches(index);
    if (text.empty()) return;
    if (syntax_.is_java()) {
      // An interface may have no initialiser block.
      if (one.parent == no_statement || syntax_.mentions(syntax_.own_tokens(one.parent), "interface")) return;
      const bool is_static = syntax_.mentions(one.span, "static");
      rewriter_.insert_after(one.span.end - 1, (is_static ? " static {" : " {") + text + "}");
    } else if (one.parent == no_statement) {
      rewriter_.insert_after(one.span.end - 1, text);
    }
  }

  // For the variables that the statement declares or, in Java, assigns to.
  std::string watches(int index) const {
    const Statement& one = syntax_.statement(index);
    const bool is_set =
        one.kind == Kind::function || (!syntax_.is_executable(index) && !syntax_.mentions(one.span, "final"));
    std::string text;
    for (const Variable& variable : syntax_.variables()) {
      if (variable.statement != index) continue;
      if (syntax_.is_native()) {
        text += native_watch(variable);
      } else if (is_set || variable.initialiser.size() > 0) {
        text += java_watch(variable, "");
      }
    }
    if (!syntax_.is_java()) return text;
    for (const std::size_t at : followed_writes(index)) {
      if (const Variable* variable = syntax_.variable_named(syntax_[at], index))
        text += java_watch(*variable, syntax_[at - 1] == "." ? "this." : "");
    }
    return text;
  }

  // Its number, and its name after that of its function.
  std::string identity(const Variable& variable) const {
    const bool is_parameter = syntax_.statement(variable.statement).kind == Kind::function;
    const int function =
        is_parameter ? variable.statement : syntax_.enclosing(variable.statement, Kind::function);
    const std::string id = std::to_string(&variable - syntax_.variables().data());
    return id + ",\"" + std::string(function == no_statement ? "" : syntax_.statement(function).word) + id +
           "." + std::string(variable.name) + "\"";
  }

  std::string java_watch(const Variable& variable, std::string_view owner) const {
    if (unfollowed_.contains(&variable)) return "";
    return " BanryeProbe.hold(" + identity(variable) + "," + std::string(owner).append(variable.name) + ");";
  }

  std::string native_watch(const Variable& variable) const {
    constexpr int highest_rank = 4;
    const bool is_parameter = syntax_.statement(variable.statement).kind == Kind::function;
    // What a reference or an array parameter means is watched where it is declared.
    const bool is_alias = syntax_.is(variable.token - 1, "& && [") || syntax_[variable.type.end] == "[" ||
                          (is_parameter && (variable.rank > 0 || variable.is_pointer));
    const bool is_member = syntax_[variable.token - 1] == "::" || syntax_[variable.token + 1] == "::";
    if (is_alias || is_member || variable.rank > highest_rank || functions_.contains(variable.name) ||
        syntax_.mentions(variable.type, "const constexpr extern volatile") || may_be_jumped_over(variable))
      return "";
    std::string element = (variable.scope == no_statement ? "::" : "") + cpp_name(variable.name);
    std::string extents;
    for (int rank = 0; rank < variable.rank; ++rank) {
      extents.append(",sizeof(").append(element).append(")/sizeof(");
      extents.append(element.append("[0]")).append(")");
    }
    return " banrye_probe::Watch banrye_watch" + std::to_string(variable.token) + "(" + identity(variable) +
           ",&" + element + extents + ");";
  }

  bool is_jumped_to_from_outside(const Statement& label, const Variable& variable) const {
    const std::size_t end = syntax_.statement(variable.scope).span.end;
    for (std::size_t at = 0; at < syntax_.size(); ++at) {
      if (syntax_[at] == "goto" && syntax_[at + 1] == syntax_[label.span.first] &&
          (at < variable.token || at >= end))
        return true;
    }
    return false;
  }

  bool may_be_jumped_over(const Variable& variable) const {
    if (variable.scope == no_statement) return false;
    for (int index = variable.statement; index < syntax_.past(variable.scope); ++index) {
      const Statement& one = syntax_.statement(index);
      if (one.kind != Kind::label) continue;
      if (syntax_.is(one.span.first, "case default") ? one.parent == variable.scope
                                                     : is_jumped_to_from_outside(one, variable))
        return true;
    }
    return false;
  }

  void describe_fields(int index) {
    const Statement& type = syntax_.statement(index);
    if (!type.braced || syntax_.mentions({type.span.first, type.body.first}, "namespace union")) return;
    std::string text = " public: void banrye_fields(banrye_probe::Writer& banrye_out) const {";
    for (const Variable& field : syntax_.variables()) {
      if (field.scope != index || functions_.contains(field.name) || syntax_.mentions(field.type, "static"))
        continue;
      text.append("banrye_out.field(\"")
          .append(field.name)
          .append("\",")
          .append(cpp_name(field.name))
          .append(");");
    }
    rewriter_.insert_before(type.body.end - 1, text + "}");
  }

  // C is compiled as C++, whose templates can describe a value of any type.
  std::string cpp_name(std::string_view word) const {
    constexpr std::string_view cpp_only =
        "new delete class this try catch throw template private public friend";
    return std::string(word) + (syntax_.family() == LanguageFamily::c && is_among(word, cpp_only) ? "_" : "");
  }

  void rename_words() {
    const bool resizes = syntax_.mentions({0, syntax_.size()}, "realloc");
    for (std::size_t at = 0; at < syntax_.size(); ++at) {
      const bool is_called = syntax_[at + 1] == "(" && !syntax_.is(at - 1, ":: . ->");
      if (cpp_name(syntax_[at]) != syntax_[at]) {
        rewriter_.replace({at, at + 1}, cpp_name(syntax_[at]));
      } else if (is_called && !resizes && syntax_.is(at, "malloc calloc free")) {
        rewriter_.replace({at, at + 1},
                          syntax_[at] == "free" ? "banrye_probe::release" : "banrye_probe::allocate");
      }
    }
  }

  const Syntax& syntax_;
  Rewriter rewriter_;
  std::set<std::string_view> functions_;
  std::set<const Variable*> unfollowed_;
  int sites_ = 0;
};

std::string python_literal(std::string_view text) {
  return "'" + replaced(replaced(replaced(text, "\\", "\\\\"), "'", "\\'"), "\n", "\\n") + "'";
}

}  // namespace

std::optional<judge::SourceFile> watched_copy(const judge::SourceFile& source) {
  const LanguageFamily family = source.language->family;
  if (!has_syntax(family) || source.text.size() > largest_watched_source) return std::nullopt;
  judge::SourceFile copy = source;
  if (family == LanguageFamily::python) {
    copy.text = probe_source("probe.py") + "\n\nwatch(" + python_literal(judge::adapt(source).text) + ")\n";
    copy.keeps_file_paths = true;
    return copy;
  }
  const Syntax syntax(source.text, family);
  const std::string text = Instrumenter(syntax).text();
  if (family == LanguageFamily::java) {
    copy.text = text + "\n" + probe_source("BanryeProbe.java");
  } else {
    copy.text = probe_source("probe.hpp") + text;
    copy.language = &judge::language_named("cpp");
  }
  return copy;
}

std::string WatchSettings::for_environment() const {
  std::string text = "BANRYE_WATCH=" + std::to_string(side);
  for (const std::int64_t number : {std::int64_t{length}, std::int64_t{visits}, last_tick, from, to})
    text.append(" ").append(std::to_string(number));
  for (const int site : muted_sites) text.append(" ").append(std::to_string(site));
  return text;
}

}  // namespace banrye::locate::state
