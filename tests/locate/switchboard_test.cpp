#include "locate/edits/switchboard.hpp"

#include <gtest/gtest.h>

#include "locate/edits/proposals.hpp"
#include "locate/probes/activity.hpp"
#include "locate/probes/copy.hpp"

namespace banrye::locate {
namespace {

constexpr std::int64_t test_steps = 10'000;

class Switched {
 public:
  Switched(const char* name, std::string_view text)
      : source_(judge::source_from_text(name, text)), syntax_(source_.text, source_.language->family) {
    const Hints none;
    Proposals proposals(syntax_, none);
    edits_ = propose_edits(proposals);
    for (const Edit& edit : edits_) {
      if (switching_cost(syntax_, proposals.sites, edit)) switched_.push_back(&edit);
    }
  }

  // Each kind of change is compared, since a build for every edit would take minutes.
  void expect_each_kind_to_do_as_its_source() {
    const std::vector<const Edit*> all = switched_;
    const auto program = build_switchable(source_, syntax_, switched_);
    ASSERT_TRUE(program) << build_copy(source_, switchable_copy(syntax_, all)).messages;
    EXPECT_EQ(switched_, all) << "an edit does not compile";
    const std::string unedited = output_of(source_.text);
    EXPECT_EQ(program->probe("", {}, copy_options(0, test_steps)).output, unedited);
    std::set<std::pair<Change::Kind, bool>> compared;
    for (int i = 0; i < std::ssize(all); ++i) {
      const Change& change = all[i]->changes.back();
      const std::pair kind(change.kind, change.text.ends_with("if"));
      if (compared.contains(kind)) continue;
      const judge::RunResult run = program->probe("", {}, copy_options(i + 1, test_steps));
      if (run.failure || run.output == unedited) continue;
      compared.insert(kind);
      EXPECT_EQ(run.output, output_of(applied(syntax_, *all[i]))) << applied(syntax_, *all[i]);
    }
    EXPECT_EQ(compared.size(), 5U);
  }

  std::string unedited_output() const {
    const judge::Build build = build_copy(source_, switchable_copy(syntax_, switched_));
    return build.program ? build.program->probe("", {}, copy_options(0, test_steps)).output : build.messages;
  }

 private:
  std::string output_of(std::string text) const {
    judge::SourceFile edited = source_;
    edited.text = std::move(text);
    const judge::Build build = judge::build(edited);
    return build.program ? build.program->probe("", {}).output : build.messages;
  }

  judge::SourceFile source_;
  Syntax syntax_;
  std::vector<Edit> edits_;
  std::vector<const Edit*> switched_;
};

TEST(Switchboard, RunsEditsOfCpp) {
  Switched("a.cpp", R"(#include <cstdio>
#define STEP 3
const int size = 4;
int moves[size] = {1, -1, 2, 0}, total;
int twice(int x) { return x * 2; }
int main() {
  int last = 1;
  for (int i = 0, j = 5; i < 3; i++, j--)
    if (moves[i] > 0)  // up
      total += twice(j) + last;
    else total -= STEP;
  if (total > 3) last = 7;
  if (total > 5) last++;
  do { last += total; total /= 2; } while (total > 2);
  printf("%d %d", total, last);
})")
      .expect_each_kind_to_do_as_its_source();
}

TEST(Switchboard, RunsEditsOfJava) {
  Switched("Main.java", R"(public class Main {
  static final int STEP = 3;
  static int[] moves = {1, -1, 2};
  final int own;
  Main(int own) { super(); this.own = own; }
  static int sign(int x) { if (x > 0) return 1; else return -1; }
  public static void main(String[] args) {
    int total = 0, last;
    last = new Main(1).own;
    for (int i = 0; i < moves.length; i++) {
      total += sign(moves[i]) * STEP + last;
      last = total;
    }
    if (total > 3) last = 7;
    if (total > 5) last++;
    while (true) { if (++total > 20) break; }
    System.out.print(total + " " + last);
  }
})")
      .expect_each_kind_to_do_as_its_source();
}

TEST(Switchboard, RunsEditsOfPython) {
  Switched("a.py", R"(from __future__ import annotations
import functools
class Box:
	@staticmethod
	def twice(x): return (x *  # two
  2)
total = 0; last = 1
for i in range(3):
	if i != 1: total += Box.twice(i) + last
	last = total
if total > 3:
	last = 7
if total > 5:
	last += 1
print(total, last)
)")
      .expect_each_kind_to_do_as_its_source();
}

TEST(Switchboard, RunsEditsAroundALateNonlocal) {
  const Switched switched("a.py", R"(def main():
    best = 0
    def walk(n):
        step = n + 1
        if n == 2:
            nonlocal best
            best += step
        elif n < 2:
            walk(step)
    walk(0)
    print(best)
main()
)");
  EXPECT_EQ(switched.unedited_output(), "3\n");
}

TEST(Switchboard, LeavesOutAnEditThatDoesNotCompileAndStopsARunaway) {
  const auto source =
      judge::source_from_text("a.c", "int main() {\n  int n = 3;\n  while (n > 0) n--;\n  return n;\n}\n");
  const Syntax syntax(source.text, LanguageFamily::c);
  const Span step = syntax.statement(3).span;
  const Edit broken{{{Change::Kind::replace, step, "missing--;"}}};
  const Edit endless{{{Change::Kind::drop, step}}};
  std::vector<const Edit*> edits{&broken, &endless};
  const auto program = build_switchable(source, syntax, edits);
  ASSERT_TRUE(program);
  EXPECT_EQ(edits, (std::vector<const Edit*>{nullptr, &endless}));
  EXPECT_EQ(program->run("", {}, copy_options(2, test_steps)).failure, judge::Verdict::runtime_error);
}

TEST(Switchboard, BlamesTheEditsOfASwitchWhoseFirstLineDoesNotCompile) {
  const auto source = judge::source_from_text(
      "Main.java", "public class Main { public static void main(String[] a) {\nint n = 3;\nn--;\n} }\n");
  const Syntax syntax(source.text, LanguageFamily::java);
  const Edit lossy{{{Change::Kind::replace, syntax.variable_named("n", 3)->initialiser, "Math.sqrt(2)"}}};
  const Edit sound{{{Change::Kind::drop, syntax.statement(3).span}}};
  std::vector<const Edit*> edits{&lossy, &sound};
  EXPECT_TRUE(build_switchable(source, syntax, edits));
  EXPECT_EQ(edits, (std::vector<const Edit*>{nullptr, &sound}));
}

TEST(Counts, SurviveACrashAndIgnoreWhatIsNoReport) {
  const auto source =
      judge::source_from_text("a.py", "for i in range(5):\n  if i > 9:\n    pass\n1 // 0\nprint()\n");
  const Syntax syntax(source.text, LanguageFamily::python);
  const auto run = build_copy(source, counting_copy(syntax)).program.value().run("", {}, counting_options());
  const Counts counts = read_counts(syntax, run.errors + "@banrye 999 1 1\n@banrye -4 1 1\n@banrye 4\n");
  std::vector<std::int64_t> reached;
  reached.reserve(counts.reached.size());
  for (const auto& counter : counts.reached) reached.push_back(counter.count);
  EXPECT_EQ(reached, (std::vector<std::int64_t>{1, 4, 0, 1, 0}));
  EXPECT_EQ(counts.entered[0].count, 4);
}

}  // namespace
}  // namespace banrye::locate
