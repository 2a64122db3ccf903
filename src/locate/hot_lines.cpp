#include "locate/hot_lines.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "locate/messages.hpp"
#include "locate/probes/activity.hpp"
#include "locate/probes/copy.hpp"

namespace banrye::locate {
namespace {

// The statement in which a function first calls another; none if it does not.
int call_in(const Syntax& syntax, int caller, int callee) {
  const Span body = syntax.statement(caller).body;
  for (std::size_t at = body.first; at < body.end; ++at) {
    const bool is_other_object = syntax[at - 1] == "." && !syntax.is(at - 2, "this self");
    if (syntax[at] == syntax.statement(callee).word && syntax[at + 1] == "(" && !is_other_object)
      return syntax.statement_at(at);
  }
  return no_statement;
}

// The function with all that it calls, directly or not.
std::set<int> reachable_from(const Syntax& syntax, int function) {
  std::set<int> reached{function};
  for (std::vector<int> pending{function}; !pending.empty();) {
    const int caller = pending.back();
    pending.pop_back();
    for (int callee = 0; callee < std::ssize(syntax.statements()); ++callee) {
      if (syntax.statement(callee).kind == Statement::Kind::function && !reached.contains(callee) &&
          call_in(syntax, caller, callee) != no_statement) {
        reached.insert(callee);
        pending.push_back(callee);
      }
    }
  }
  return reached;
}

class TimeShares {
 public:
  TimeShares(const Syntax& syntax, std::vector<double> shares)
      : syntax_(syntax), shares_(std::move(shares)) {}

  int hottest() const {
    return static_cast<int>(std::max_element(shares_.begin(), shares_.end()) - shares_.begin());
  }

  // A search is slow for the number of its calls, wherever each of them spends its time.
  std::optional<Symptom> in_recursion() const {
    std::optional<Symptom> found;
    double most = least_share;
    for (int function = 0; function < std::ssize(shares_); ++function) {
      const Statement& one = syntax_.statement(function);
      const int call =
          one.kind == Statement::Kind::function ? call_in(syntax_, function, function) : no_statement;
      if (call == no_statement) continue;
      const std::set<int> reached = reachable_from(syntax_, function);
      const double share = sum_where([&](int index) {
        return reached.contains(index) ||
               reached.contains(syntax_.enclosing(index, Statement::Kind::function));
      });
      if (share <= most) continue;
      most = share;
      const int call_line = syntax_.statement(call).last_line;
      const int last =
          std::min(one.last_line, std::max(call_line + 3, one.first_line + most_lines_in_a_place - 1));
      found = {{std::max(one.first_line, last - most_lines_in_a_place + 1), last, "hot",
                messages::hot_recursion(percent(share), one.word)},
               hottest()};
    }
    return found;
  }

  std::optional<Symptom> in_lines() const {
    const auto share_of = [&](int first, int last) {
      return sum_where([&](int index) {
        return first <= syntax_.statement(index).first_line && syntax_.statement(index).first_line <= last;
      });
    };
    const Statement& around = syntax_.statement(widest_around(syntax_, hottest()));
    Place best = first_lines_of(around, "hot", {});
    double most = share_of(best.first_line, best.last_line);
    // The time is spread over a long loop.
    for (int outer = hottest(); most < ample_share && outer != no_statement;
         outer = syntax_.statement(outer).parent) {
      for (const int child : syntax_.children_of(syntax_.statement(outer).parent)) {
        const int first = syntax_.statement(child).first_line;
        const int parent = syntax_.statement(child).parent;
        const int end =
            parent == no_statement ? syntax_.line(syntax_.size() - 1) : syntax_.statement(parent).last_line;
        const int last = std::min(first + most_lines_in_a_place - 1, end);
        if (const double share = share_of(first, last); share > most + 0.1) {
          most = share;
          best = {first, last, "hot"};
        }
      }
    }
    if (most <= least_share) return std::nullopt;
    best.why = messages::hot(percent(most));
    return Symptom{best, hottest()};
  }

 private:
  static constexpr double least_share = 0.5;
  static constexpr double ample_share = 0.8;

  // A few hundred samples say no more than this.
  static long percent(double share) { return 10 * std::lround(share * 10); }

  template <class Test>
  double sum_where(const Test& test) const {
    double sum = 0;
    for (int index = 0; index < std::ssize(shares_); ++index)
      sum += shares_[index] > 0 && test(index) ? shares_[index] : 0;
    return sum;
  }

  const Syntax& syntax_;
  std::vector<double> shares_;
};

}  // namespace

std::optional<Symptom> find_hot_lines(const grade::Judgement& judgement, const Syntax& syntax,
                                      const grade::Test& test) {
  const judge::Build build = build_copy(judgement.source, sampling_copy(syntax), CopyUse::timing);
  if (!build.program) return std::nullopt;
  // Long enough that reading the input is not all that is seen.
  judge::RunOptions options = sampling_options();
  options.stop_after_seconds =
      std::clamp(judgement.tester->seconds_allowed(), 1.0, test.input.size() > 100'000 ? 4.0 : 1.0);
  const judge::RunResult run = build.program->run(test.input, judgement.task->limits(), options);
  if (run.failure == judge::Verdict::runtime_error) return std::nullopt;
  const TimeShares shares(syntax, read_time_shares(syntax, run.errors));
  auto found = shares.in_recursion();
  return found ? found : shares.in_lines();
}

}  // namespace banrye::locate
