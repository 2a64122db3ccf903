#include "locate/probes/activity.hpp"

#include <algorithm>
#include <functional>

#include "core/strings.hpp"
#include "locate/probes/copy.hpp"

namespace banrye::locate {
namespace {

struct ProbeReport {
  int statement;
  bool is_entry;
  std::int64_t amount;
  std::int64_t step;
};

std::string copy_with_probes(const Syntax& syntax, const std::function<std::string(std::string)>& probe) {
  Additions additions;
  for (int index = 0; index < std::ssize(syntax.statements()); ++index) {
    const Statement& one = syntax.statement(index);
    // Between the cases of Python's `match`, and of Java's `switch` with arrows, no statement may stand.
    const bool is_case = one.word == "case" || syntax[one.span.first - 1] == "->";
    if (syntax.is_executable(index) && !one.continues && !is_case)
      additions.before[index] = {probe(std::to_string(2 * index))};
    if (one.kind == Statement::Kind::loop || one.kind == Statement::Kind::function)
      additions.first_in_body[index] = {probe(std::to_string(2 * index + 1))};
  }
  return copy_with(syntax, additions);
}

// The program's own text may lie between the reports, or imitate one.
std::vector<ProbeReport> reports_in(const Syntax& syntax, std::string_view errors) {
  std::vector<ProbeReport> reports;
  for (const std::string_view line : lines_of(errors)) {
    if (!line.starts_with("@banrye ")) continue;
    const auto words = words_of(line);
    if (words.size() != 4) continue;
    const auto probe = parse_integer(words[1]);
    const auto amount = parse_integer(words[2]);
    const auto step = parse_integer(words[3]);
    if (probe && amount && step && *probe >= 0 && *probe / 2 < std::ssize(syntax.statements()) && *amount > 0)
      reports.push_back({static_cast<int>(*probe / 2), *probe % 2 == 1, *amount, *step});
  }
  return reports;
}

}  // namespace

std::string counting_copy(const Syntax& syntax) {
  return copy_with_probes(syntax, [&](const std::string& probe) {
    return runtime_name(syntax, "count(") + probe + (syntax.is_python() ? ")" : ");");
  });
}

judge::RunOptions counting_options(std::int64_t most_steps) {
  judge::RunOptions options = copy_options(0, most_steps);
  options.error_bytes = 1 << 20;
  return options;
}

Counts read_counts(const Syntax& syntax, std::string_view errors) {
  Counts counts;
  counts.reached.resize(syntax.statements().size());
  counts.entered.resize(syntax.statements().size());
  for (const ProbeReport& report : reports_in(syntax, errors)) {
    Counts::Counter& counter = (report.is_entry ? counts.entered : counts.reached)[report.statement];
    counter = {report.amount, report.step, counter.count == 0 ? report.step : counter.first_step};
    counts.steps = std::max(counts.steps, report.step);
  }
  // An `else` has no counter of its own.
  for (int parent = no_statement; parent < std::ssize(syntax.statements()); ++parent) {
    const std::vector<int>& children = syntax.children_of(parent);
    for (std::size_t i = 1; i < children.size(); ++i) {
      if (syntax.statement(children[i]).continues)
        counts.reached[children[i]] = counts.reached[children[i - 1]];
    }
  }
  return counts;
}

std::string sampling_copy(const Syntax& syntax) {
  return copy_with_probes(syntax, [&](const std::string& probe) {
    return syntax.is_python() ? "banrye_last[0] = " + probe : runtime_name(syntax, "at(") + probe + ");";
  });
}

judge::RunOptions sampling_options() {
  judge::RunOptions options = counting_options();
  options.environment.emplace_back("BANRYE_SAMPLE=1");
  return options;
}

std::vector<double> read_time_shares(const Syntax& syntax, std::string_view errors) {
  std::vector<double> shares(syntax.statements().size());
  double total = 0;
  for (const ProbeReport& report : reports_in(syntax, errors)) {
    shares[report.statement] += static_cast<double>(report.amount);
    total += static_cast<double>(report.amount);
  }
  for (double& share : shares) share /= std::max(total, 1.0);
  return shares;
}

}  // namespace banrye::locate
