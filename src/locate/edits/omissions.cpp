// A statement that is missing: a reset, a mark, an undo, a jump.
#include <algorithm>

#include "core/strings.hpp"
#include "locate/edits/proposals.hpp"
#include "run/system.hpp"

namespace banrye::locate {
namespace {

class OmissionProposer {
  using Kind = Statement::Kind;

 public:
  explicit OmissionProposer(Proposals& proposals)
      : proposals_(proposals), syntax_(proposals.syntax), types_(proposals.types) {}

  void propose() {
    for (int index = 0; index < std::ssize(syntax_.statements()); ++index) {
      const Statement& one = syntax_.statement(index);
      run::throw_if_interrupted();
      if (one.kind == Kind::simple && syntax_.is_executable(index)) {
        propose_undo(index);
        propose_mirror(index);
        propose_skip_of_marked(index);
      }
      if (one.kind == Kind::branch) propose_earlier_exit(index);
      if (one.children.empty() || !is_plain_body(index)) continue;
      if (one.kind == Kind::loop || one.kind == Kind::function) propose_resets(index);
      if (one.kind == Kind::branch) propose_marks(index);
      if (one.kind == Kind::branch || one.kind == Kind::otherwise) propose_jumps(index);
      if (one.kind == Kind::otherwise) propose_copies(index);
    }
  }

 private:
  bool is_plain_body(int index) const {
    const auto& children = syntax_.children_of(index);
    return std::all_of(children.begin(), children.end(),
                       [&](int child) { return syntax_.is_executable(child); }) &&
           !syntax_.is(syntax_.statement(children.front()).span.first, "super this");
  }

  Change at_start(int index, std::string text) const {
    const auto& children = syntax_.children_of(index);
    const auto first = std::find_if(children.begin(), children.end() - 1, [&](int child) {
      return !is_among(syntax_.statement(child).word, "global nonlocal");
    });
    return {Change::Kind::insert_before, chain_of(syntax_, *first), std::move(text)};
  }

  Change at_end(int index, std::string text) const {
    const int last = syntax_.children_of(index).back();
    const bool runs_on = syntax_.statement(last).kind != Kind::jump && !syntax_.is_unconditional_loop(last);
    return {runs_on ? Change::Kind::insert_after : Change::Kind::insert_before, chain_of(syntax_, last),
            std::move(text)};
  }

  // Whether any statement changes it, or may.
  bool is_changed(const Variable& variable, Span span) const {
    for (std::size_t at = span.first; at < span.end; ++at) {
      if (syntax_[at] != variable.name || at == variable.token) continue;
      const std::size_t end = syntax_.past_subscripts(at + 1);
      if (syntax_.is(end, assignments) || syntax_.is(end, "++ --") || syntax_.is(at - 1, "++ --") ||
          (syntax_[end] == "." &&
           syntax_.is(end + 1, "push push_back emplace emplace_back insert add offer append put")))
        return true;
    }
    return false;
  }

  // Java's fields are often made once the sizes have been read.
  Span first_value_of(const Variable& variable) const {
    if (variable.initialiser.size() > 0 || !syntax_.is_java()) return variable.initialiser;
    for (const Statement& one : syntax_.statements()) {
      const std::size_t first = one.span.first;
      if (one.kind == Kind::simple && syntax_[first] == variable.name && syntax_[first + 1] == "=" &&
          syntax_[first + 2] == "new")
        return {first + 2, one.span.end - 1};
    }
    return variable.initialiser;
  }

  // The statement that gives a variable its first value again; empty if none is known.
  std::string reset_of(const Variable& variable) const {
    const std::string name(variable.name);
    const Span first = first_value_of(variable);
    const bool is_table = syntax_[first.first] == "{" && first.size() > 0;
    if (reads_input(syntax_, first) || variable.is_pointer ||
        (first.size() > 6 && syntax_.is(first.first + 2, ", -") && syntax_.is(first.first, "{ [")))
      return "";
    if (first.size() > 0 && (!is_table || syntax_.is_python()))
      return proposals_.statement(name + " = " + proposals_.text(first));
    if (syntax_.is_python()) return "";
    const Sort element = types_.element_of(variable);
    if (types_.depth_of(variable) == 0 && (element == Sort::number || element == Sort::truth))
      return name + " = " + (element == Sort::number ? "0" : proposals_.truth(false)) + ";";
    if (syntax_.is_java()) return "";
    const bool is_container =
        syntax_.mentions(variable.type, "vector queue deque stack set map priority_queue string");
    if (is_container && variable.rank == 0) return syntax_[variable.token + 1] == "(" ? "" : name + " = {};";
    if (is_container && variable.rank == 1) return "for (auto& each : " + name + ") each = {};";
    if (is_container && variable.rank == 2)
      return "for (auto& row : " + name + ") for (auto& each : row) each = {};";
    if (variable.rank == 0 || is_container || syntax_.statement(variable.statement).kind == Kind::function)
      return "";
    const bool has_header = syntax_.mentions({0, syntax_.size()}, "memset cstring bits");
    return (has_header ? "memset(" : "__builtin_memset(") + name + ", 0, sizeof(" + name + "));";
  }

  bool calls_own_function(Span span) const {
    for (std::size_t at = span.first; at < span.end; ++at) {
      if (syntax_[at + 1] == "(" && syntax_.is_word(at) && types_.function_named(syntax_[at]) != no_statement)
        return true;
    }
    return false;
  }

  void propose_resets(int index) {
    const Statement& one = syntax_.statement(index);
    if (one.word == "main") return;
    const bool calls = calls_own_function(one.body);
    const bool is_outermost = one.kind == Kind::loop && syntax_.enclosing(index, Kind::loop) == no_statement;
    const int first = one.children.front();
    const std::size_t start = syntax_.statement(first).span.first;
    for (const Variable& variable : syntax_.variables()) {
      if (syntax_.is_within(variable.statement, index) || !types_.can_read(variable, first, start) ||
          !types_.can_write(variable, first) || syntax_.mentions(one.head, variable.name))
        continue;
      const bool is_shared = syntax_.enclosing(variable.statement, Kind::function) == no_statement;
      if (!is_changed(variable, calls && is_shared ? Span{0, syntax_.size()} : one.body)) continue;
      const std::string reset = reset_of(variable);
      if (reset.empty() || !is_self_contained(variable, first, start)) continue;
      const double weight =
          proposals_.hints.keeps_state && is_outermost ? 10 : (is_outermost || calls ? 0.4 : 0.15);
      proposals_.add({.changes = {at_start(index, reset)}, .weight = weight, .resets = variable.name});
    }
  }

  bool is_self_contained(const Variable& variable, int statement, std::size_t token) const {
    const Span value = first_value_of(variable);
    if (syntax_.is_python() || value.size() == 0) return true;
    const auto operands = types_.operands_in(value, syntax_.statement_at(value.first));
    return std::all_of(operands.begin(), operands.end(), [&](const Operand& operand) {
      return operand.variable == nullptr || types_.can_read(*operand.variable, statement, token);
    });
  }

  // What a branch tests, it should often change: a counter starts again, a cell is cleared or marked.
  void propose_marks(int index) {
    const Statement& one = syntax_.statement(index);
    const int last = one.children.back();
    if (one.children.size() == 1 && syntax_.statement(last).kind == Kind::jump)
      return propose_marks_after(index);
    const int otherwise = syntax_.statement_at(one.span.end);
    const bool has_else = otherwise != no_statement && syntax_.statement(otherwise).kind == Kind::otherwise &&
                          syntax_.statement(otherwise).parent == one.parent &&
                          !syntax_.children_of(otherwise).empty();
    for (const std::string& mark : marks_of(index)) {
      proposals_.add({{at_end(index, mark)}, 0.4});
      if (has_else) proposals_.add({{at_end(otherwise, mark)}, 0.25});
    }
  }

  // `if (seen[x]) continue;`
  void propose_marks_after(int index) {
    const Span chain = chain_of(syntax_, index);
    if (chain.size() != syntax_.statement(index).span.size() ||
        (syntax_.is_python() && !has_own_lines(syntax_, chain)))
      return;
    for (const std::string& mark : marks_of(index))
      proposals_.add({{{Change::Kind::insert_after, chain, mark}}, 0.15});
  }

  std::vector<std::string> marks_of(int index) const {
    std::vector<std::string> marks;
    const Statement& one = syntax_.statement(index);
    for (const Operand& operand : types_.operands_in(one.head, index)) {
      const Span span = operand.span;
      const bool is_element = syntax_[span.end - 1] == "]";
      const bool is_tested = is_element || (syntax_.is(span.end, "== >=") && syntax_.is_word(span.end + 1));
      if (operand.variable == nullptr || operand.is_call || !is_tested || syntax_[span.first - 1] == "[")
        continue;
      if (!(is_element && syntax_.is_python()) && !types_.can_write(*operand.variable, index)) continue;
      const auto add = [&](const std::string& value) {
        marks.push_back(proposals_.statement(proposals_.text(span) + " = " + value));
      };
      if (operand.sort == Sort::number) {
        add("0");
        add("1");
      }
      if (operand.sort == Sort::truth) add(proposals_.truth(true));
    }
    return marks;
  }

  void propose_jumps(int index) {
    const int last = syntax_.children_of(index).back();
    if (syntax_.statement(last).kind == Kind::jump) return;
    const auto add = [&](const std::string& jump, double weight) {
      proposals_.add({{at_end(index, proposals_.statement(jump))}, weight});
    };
    if (proposals_.can_break(index)) add("break", 0.4);
    const Statement& one = syntax_.statement(index);
    const bool is_last = one.parent != no_statement &&
                         syntax_.statement(one.parent).body.end <= chain_of(syntax_, index).end + 1;
    if (proposals_.can_break(index) && !is_last) add("continue", 0.25);
    if (proposals_.can_return(index)) add("return", 0.35);
  }

  // What one branch does, the other may need too.
  void propose_copies(int otherwise) {
    const auto& siblings = syntax_.children_of(syntax_.statement(otherwise).parent);
    const auto own = std::lower_bound(siblings.begin(), siblings.end(), otherwise);
    if (own == siblings.begin() || syntax_.children_of(own[-1]).empty() || !is_plain_body(own[-1])) return;
    for (const auto& [from, to] : {std::pair(own[-1], otherwise), std::pair(otherwise, own[-1])}) {
      for (const int child : syntax_.children_of(from)) {
        const Statement& one = syntax_.statement(child);
        if (one.kind == Kind::declaration) break;
        if (one.kind == Kind::simple && one.first_line == one.last_line && proposals_.can_skip(child) &&
            !contains(syntax_.text(syntax_.statement(to).body), syntax_.text(one.span)))
          proposals_.add({{at_start(to, proposals_.text(one.span))}, 0.12});
      }
    }
  }

  std::string undo_of_call(const std::string& target, Span call) const {
    const std::string_view method = syntax_[call.first];
    if (method == "push_back") return target + ".pop_back()";
    if (method == "append" && syntax_.is_python()) return target + ".pop()";
    if (call.size() < 4 || !is_among(method, "insert add put")) return "";
    // Of a pair, the key.
    std::size_t open = call.first + 1;
    if (syntax_[open + 1] == "make_pair") ++open;
    if (syntax_.is(open + 1, "( {")) ++open;
    if (syntax_.partner(open) <= open) return "";
    const Span key = syntax_.split(syntax_.inside(open), ",").front();
    return target + (syntax_.is_native() ? ".erase(" : ".remove(") + proposals_.text(key) + ")";
  }

  // The statement that takes this one back; empty if none is known.
  std::string undo_of(Span span) const {
    if (syntax_[span.end - 1] == ";") --span.end;
    const std::size_t sign = syntax_.find(span, "= += -= ++ -- .");
    if (sign == span.first || sign == span.end) return "";
    const std::string target = proposals_.text({span.first, sign});
    const std::string value = proposals_.text({sign + 1, span.end});
    if (syntax_.is(sign, "++ --")) return target + (syntax_[sign] == "++" ? "--" : "++");
    if (syntax_.is(sign, "+= -=")) return target + (syntax_[sign] == "+=" ? " -= " : " += ") + value;
    if (syntax_[sign] == ".") return undo_of_call(target, {sign + 1, span.end});
    if (syntax_[sign] != "=" || syntax_[sign - 1] != "]") return "";
    if (is_among(value, "true True false False"))
      return target + " = " + proposals_.truth(lowercase(value) == "false");
    return is_among(value, "0 1") ? target + (value == "0" ? " = 1" : " = 0") : "";
  }

  // A search takes back its step after the recursive call, or before it returns.
  void propose_undo(int index) {
    const Statement& one = syntax_.statement(index);
    const int function = syntax_.enclosing(index, Kind::function);
    const std::string undo = undo_of(one.span);
    if (undo.empty() || one.parent == no_statement || !is_plain_body(one.parent)) return;
    const Span rest{one.span.end, syntax_.statement(one.parent).body.end};
    const bool recurses =
        function != no_statement && syntax_.mentions(rest, syntax_.statement(function).word);
    if (contains(syntax_.text(rest), undo) || !(recurses || calls_own_function(rest))) return;
    proposals_.add({{at_end(one.parent, proposals_.statement(undo))}, recurses ? 1 : 0.3});
    const auto& siblings = syntax_.children_of(one.parent);
    const auto last_call = std::find_if(siblings.rbegin(), siblings.rend(), [&](int sibling) {
      return sibling > index && calls_own_function(syntax_.statement(sibling).span);
    });
    if (last_call != siblings.rend() && syntax_.statement(*last_call).kind != Kind::jump) {
      proposals_.add(
          {{{Change::Kind::insert_after, chain_of(syntax_, *last_call), proposals_.statement(undo)}},
           recurses ? 0.8 : 0.2});
    }
  }

  // What is marked when it leaves the queue may be there twice.
  void propose_skip_of_marked(int index) {
    const Span span = syntax_.statement(index).span;
    const std::size_t sign = syntax_.find(span, "=");
    const int parent = syntax_.statement(index).parent;
    if (sign == span.end || syntax_[sign - 1] != "]" || !syntax_.is(sign + 1, "true True 1") ||
        parent == no_statement || syntax_.statement(parent).word != "while" || !has_own_lines(syntax_, span))
      return;
    const std::string test =
        proposals_.text({span.first, sign}) + (syntax_.is_java() && syntax_[sign + 1] == "1" ? " == 1" : "");
    proposals_.add(
        {{{Change::Kind::insert_before, span, proposals_.guarded(test, proposals_.statement("continue"))}},
         0.8});
  }

  // An edge that is stored one way only: `next[a].add(b)`, `cost[a][b] = c`.
  void propose_mirror(int index) {
    const Statement& one = syntax_.statement(index);
    const std::size_t open = one.span.first + 1;
    const std::size_t rest = syntax_.next(open);
    if (syntax_[open] != "[" || rest != open + 3 || !syntax_.is(rest, ". [") || one.parent == no_statement)
      return;
    const Variable* from = syntax_.variable_named(syntax_[open + 1], index);
    for (std::size_t at = rest; from != nullptr && at < syntax_.find(one.span, assignments); ++at) {
      const Variable* to = syntax_.variable_named(syntax_[at], index);
      if (to == nullptr || to == from || syntax_.statement(to->statement).kind == Kind::loop ||
          types_.key_of(*to) != types_.key_of(*from))
        continue;
      const std::string mirrored = applied(syntax_, one.span, exchange_of(syntax_, one.span, *from, *to));
      if (!contains(syntax_.text(syntax_.statement(one.parent).body), mirrored))
        proposals_.add({{{Change::Kind::insert_after, one.span, mirrored}}, 0.4});
      return;
    }
  }

  // `if (++count == n) break;` is never true of n = 0.
  void propose_earlier_exit(int index) {
    const Statement& one = syntax_.statement(index);
    const int loop = syntax_.enclosing(index, Kind::loop);
    if (one.children.size() != 1 || syntax_.statement(one.children.front()).word != "break" ||
        syntax_[one.head.first] != "++" || loop == no_statement || !is_plain_body(loop))
      return;
    const Span test{one.head.first + 1, one.head.end};
    if (proposals_.can_be_read_at(test, syntax_.children_of(loop).front()))
      proposals_.add({.changes = {at_start(loop, "if (" + proposals_.text(test) + ") break;")},
                      .weight = 0.6,
                      .about = one.span});
  }

  Proposals& proposals_;
  const Syntax& syntax_;
  const Types& types_;
};

}  // namespace

void propose_missing_statements(Proposals& proposals) { OmissionProposer(proposals).propose(); }

}  // namespace banrye::locate
