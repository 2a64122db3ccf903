#include "locate/search/switched.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace banrye::locate {
namespace {

class AnyTask : public grade::Task {
 public:
  std::string id() const override { return ""; }
  Text title() const override { return {}; }
  std::string store_name() const override { return ""; }
  judge::ProblemLimits limits() const override { return {}; }
  std::vector<grade::Batch> batches() const override { return {}; }
  bool validates() const override { return false; }
  std::optional<grade::Test> test_for(std::string_view) const override { return std::nullopt; }
};

// The program reads 4 and should print 5. Each text takes the place of its statement `total += 0`.
std::vector<std::string> that_repair(const char* name, const std::string& text,
                                     const std::vector<std::string>& statements) {
  const auto source = judge::source_from_text(name, text);
  const Syntax syntax(source.text, source.language->family);
  const Span faulty = std::ranges::find_if(syntax.statements(), [&](const Statement& one) {
                        return syntax.text(one.span).starts_with("total += 0");
                      })->span;
  std::vector<Edit> edits;
  edits.reserve(statements.size());
  for (const std::string& statement : statements)
    edits.push_back({{{Change::Kind::replace, faulty, statement}}});
  const AnyTask task;
  const grade::Finding failure{{"4\n", "5\n"}, {judge::Verdict::wrong_answer}};
  const auto sites = sites_of(syntax);
  const Switching switching{source, syntax, sites, task, failure, no_statement};
  const Hurdle hurdle{failure.test, 10'000, 0.05};
  SwitchedBuilds builds(switching, edits, edits.size(), hurdle);
  const auto program = builds.next();
  if (!program || !builds.is_empty()) return {"no single build"};
  std::vector<std::string> found;
  for (const Edit* edit : program->clearing(hurdle, program->edits()))
    found.push_back(edit->changes.front().text);
  return found;
}

// An edit that crashes, hangs, leaves or does not compile must not cost those after it their turn, and no run
// may start with what another left.
TEST(Sweeps, KeepTheEditsOfCApart) {
  EXPECT_EQ(that_repair("a.c", R"(#include <stdio.h>
#include <stdlib.h>
int total, n;
int main() {
  scanf("%d", &n);
  total += n;
  total += 0;
  printf("%d", total);
})",
                        {"abort();", "total += 1;", "for (;;) {}", "total += 2;", "missing++;", "total++;",
                         "{ puts(\"5\"); exit(1); }", "{ puts(\"5\"); exit(0); }"}),
            (std::vector<std::string>{"total += 1;", "total++;", "{ puts(\"5\"); exit(0); }"}));
}

TEST(Sweeps, KeepTheEditsOfPythonApart) {
  EXPECT_EQ(that_repair("a.py", "total = int(open(0).read())\ntotal += 0\nprint(total)\n",
                        {"1 // 0", "total += 1", "[0 for _ in iter(int, 1) if False]", "total = 5",
                         "__import__('os')._exit(0)", "total += total // 4", "print(5); exit(1)",
                         "print(5); exit()", "total = len([0] * 10 ** 10)", "total -= -1"}),
            (std::vector<std::string>{"total += 1", "total = 5", "total += total // 4", "print(5); exit()",
                                      "total -= -1"}));
}

TEST(Sweeps, KeepTheEditsOfJavaApart) {
  EXPECT_EQ(that_repair("Main.java", R"(public class Main {
  static int total;
  public static void main(String[] args) {
    total += new java.util.Scanner(System.in).nextInt();
    total += 0;
    System.out.print(total);
  }
})",
                        {"total /= total - 4;", "total += 1;", "System.exit(0);", "total++;",
                         "while (total > 0) {}", "total = 5;"}),
            (std::vector<std::string>{"total += 1;", "total++;", "total = 5;"}));
}

}  // namespace
}  // namespace banrye::locate
