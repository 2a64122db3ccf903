#include "locate/edits/sites.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "locate/syntax/reading.hpp"

namespace banrye::locate {
namespace {

constexpr std::size_t longest_site = 300;
constexpr std::size_t longest_table_in_one_site = 60;
constexpr std::string_view set_up_words =
    "# open freopen fopen setIn FileReader FileInputStream InputStreamReader OutputStreamWriter Scanner "
    "sync_with_stdio tie Thread super __name__ instanceof yield";

// Whole numbers and plain variables that hold them, with nothing but arithmetic between.
bool is_arithmetic(const Syntax& syntax, Span span, int statement) {
  for (std::size_t at = span.first; at < span.end; ++at) {
    const Variable* variable = syntax.is_word(at) ? syntax.variable_named(syntax[at], statement) : nullptr;
    const bool is_int = variable != nullptr && variable->rank == 0 && !variable->is_pointer &&
                        syntax[variable->type.end - 1] == "int";
    if (!is_int && !parse_integer(syntax[at]) && !syntax.is(at, "+ - * / % ( )")) return false;
  }
  return true;
}

class SiteFinder {
  using Kind = Statement::Kind;

 public:
  explicit SiteFinder(const Syntax& syntax) : syntax_(syntax) {}

  std::vector<Site> find() {
    for (int index = 0; index < std::ssize(syntax_.statements()); ++index) add_statement(index);
    if (!syntax_.is_python()) {
      for (const Variable& variable : syntax_.variables()) add_initialiser(variable);
    }
    std::sort(sites_.begin(), sites_.end(),
              [](const Site& a, const Site& b) { return a.span.first < b.span.first; });
    // A misread statement can give two that overlap.

    std::vector<Site> apart;
    for (const Site& site : sites_) {
      if (apart.empty() || apart.back().span.end <= site.span.first) apart.push_back(site);
    }
    return apart;
  }

 private:
  void add(Site::Kind kind, Span span, int statement) {
    if (span.first < span.end && span.size() <= longest_site && !syntax_.mentions(span, set_up_words))
      sites_.push_back({kind, span, statement});
  }

  void add_statement(int index) {
    const Statement& one = syntax_.statement(index);
    const std::size_t first = one.span.first;
    if (one.kind == Kind::directive && one.span.size() == 4 && syntax_[first + 1] == "define" &&
        syntax_.is_number(first + 3) && !is_needed_to_compile(first + 2))
      add(Site::Kind::value, {first + 3, first + 4}, index);
    if (!syntax_.is_executable(index)) return;
    if (one.kind == Kind::simple || one.kind == Kind::jump) {
      const bool is_inert = syntax_.is(first, "; pass") || (one.span.size() == 1 && syntax_.is_string(first));
      const bool is_pinned =
          (syntax_[first] == "this" && syntax_[first + 1] == "(") || syntax_[first - 1] == "->";
      const Span value{first + 2, one.span.end};
      if (syntax_.is_python() && one.span.size() > longest_table_in_one_site && syntax_[first + 1] == "=" &&
          is_table(value)) {
        for (const Span row : syntax_.split({value.first + 1, value.end - 1}, ","))
          add(Site::Kind::value, row, index);
      } else if (!is_inert && !is_pinned) {
        add(Site::Kind::statement, one.span, index);
      }
    } else if (one.kind == Kind::loop && one.word != "while" && one.word != "do") {
      add_counted_loop(one, index);
    } else if ((one.kind == Kind::branch || one.kind == Kind::loop) &&
               !syntax_.is_unconditional_loop(index) && !syntax_.mentions(one.head, ";") &&
               (syntax_.is_python() || !declares(one.head))) {
      add(Site::Kind::condition, one.head, index);
    } else if (one.word == "switch") {
      add(Site::Kind::value, one.head, index);
    }
  }

  bool is_table(Span span) const {
    return syntax_.is(span.first, "[ (") && syntax_.next(span.first) == span.end &&
           !syntax_.mentions(span, "for");
  }

  // `a && b` reads as a reference named b.
  bool declares(Span span) const { return end_of_type(syntax_, span) && syntax_.mentions(span, "="); }

  void add_counted_loop(const Statement& one, int index) {
    if (syntax_.is_python())
      return add(Site::Kind::value, {syntax_.find(one.head, "in") + 1, one.head.end}, index);
    if (one.word != "for") {
      const auto arguments = syntax_.split(one.head, ",");
      for (std::size_t i = 1; i < arguments.size(); ++i) add(Site::Kind::value, arguments[i], index);
      return;
    }
    const auto parts = syntax_.split(one.head, ";");
    if (parts.size() != 3) return;
    if (!syntax_.is_unconditional_loop(index)) add(Site::Kind::condition, parts[1], index);
    for (const Span part : {parts[0], parts[2]}) {
      if (end_of_type(syntax_, part)) continue;
      for (const Span effect : syntax_.split(part, ",")) add(Site::Kind::effect, effect, index);
    }
  }

  void add_initialiser(const Variable& variable) {
    const Statement& declaration = syntax_.statement(variable.statement);
    if (declaration.kind == Kind::function || variable.is_pointer || syntax_.mentions(variable.type, "byte"))
      return;
    if (syntax_.is_java() && syntax_.mentions(variable.type, "short")) return;
    const bool is_static =
        !syntax_.is_executable(variable.statement) || syntax_.mentions(variable.type, "static");
    const bool is_constant = syntax_.mentions(variable.type, "const constexpr final");
    if (is_constant && variable.rank == 0 && is_needed_to_compile(variable.token)) return;
    const bool fixed =
        (is_static && syntax_.family() == LanguageFamily::c) || syntax_.mentions(variable.type, "constexpr");
    const Site::Kind kind = fixed ? Site::Kind::fixed : Site::Kind::value;
    if (const std::size_t open = variable.token + 1; syntax_[open] == "(" && syntax_.partner(open) > open) {
      for (const Span argument : syntax_.split(syntax_.inside(open), ","))
        add_value(kind, argument, variable.statement);
    } else if (const Span value = variable.initialiser;
               variable.rank == 0 || value.size() > 4 || syntax_.is_java()) {
      add_value(kind, value, variable.statement);
    }
  }

  void add_value(Site::Kind kind, Span span, int statement, int depth = 0) {
    constexpr int deepest_table = 5;
    if (span.size() == 0 || depth > deepest_table) return;
    if (syntax_[span.first] == "{" && syntax_.next(span.first) == span.end && span.size() >= 2) {
      for (const Span element : syntax_.split({span.first + 1, span.end - 1}, ","))
        add_value(kind, element, statement, depth + 1);
      return;
    }
    // Two lambdas, or two strings of different lengths, have no type in common.
    const bool has_own_type = syntax_.is(span.first, "[ .") || syntax_[span.first].starts_with('"');
    if (!syntax_.is_native() || !has_own_type) add(kind, span, statement);
  }

  // Whether the constant with this name is used in a size, a label or another constant.
  bool is_needed_to_compile(std::size_t name) const {
    for (std::size_t at = 0; at < syntax_.size(); ++at) {
      if (at == name || syntax_[at] != syntax_[name]) continue;
      const int index = syntax_.statement_at(at);
      if (index == no_statement || syntax_.statement(index).kind == Kind::label) return true;
      const Statement& user = syntax_.statement(index);
      if (syntax_.is_java()) continue;
      if (!syntax_.is_executable(index)) return true;
      if (user.kind == Kind::declaration && at < syntax_.find(user.span, "= (")) return true;
    }
    return false;
  }

  const Syntax& syntax_;
  std::vector<Site> sites_;
};

}  // namespace

std::vector<Site> sites_of(const Syntax& syntax) { return SiteFinder(syntax).find(); }

const Site* site_holding(const std::vector<Site>& sites, Span span) {
  const auto later = std::partition_point(sites.begin(), sites.end(),
                                          [&](const Site& site) { return site.span.first <= span.first; });
  return later != sites.begin() && span.end <= later[-1].span.end ? &later[-1] : nullptr;
}

Site narrowed(const Syntax& syntax, const Site& site, Span span) {
  if (syntax.is_python() || syntax.mentions({site.span.first + 1, site.span.end}, "return -> sizeof new ?"))
    return site;
  const auto part_of = [&](Span list, std::string_view separators) {
    const auto parts = syntax.split(list, separators);
    const auto found = std::find_if(parts.begin(), parts.end(), [&](Span part) {
      return part.first <= span.first && span.end <= part.end;
    });
    return found == parts.end() ? Span{} : *found;
  };
  Site narrowest = site;
  if (site.kind == Site::Kind::condition && syntax.find(site.span, "= ,") == site.span.end) {
    if (const Span test = part_of(site.span, "&& ||"); test.size() > 0) narrowest.span = test;
  }
  for (std::size_t open = site.span.first; open < span.first; ++open) {
    if (syntax.partner(open) < span.end || syntax.partner(open) >= site.span.end) continue;
    const Span part = part_of(syntax.inside(open), ",");
    if (part.size() > 0 && is_arithmetic(syntax, part, site.statement))
      narrowest = {Site::Kind::value, part, site.statement};
  }
  return narrowest;
}

}  // namespace banrye::locate
