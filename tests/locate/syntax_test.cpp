#include <gtest/gtest.h>

#include "locate/syntax/rewriter.hpp"

namespace banrye::locate {
namespace {

// One letter for each kind of statement, and a body in brackets.
std::string outline_of(const Syntax& syntax, int parent = no_statement) {
  std::string outline;
  for (const int index : syntax.children_of(parent)) {
    const Statement& one = syntax.statement(index);
    outline += "sdj:#ielbft"[static_cast<int>(one.kind)];
    if (one.has_body()) outline += "(" + outline_of(syntax, index) + ")";
  }
  return outline;
}

std::string variables_of(const Syntax& syntax) {
  std::string names;
  for (const Variable& variable : syntax.variables())
    names += std::string(variable.name) + std::string(variable.rank, '*') + " ";
  return names;
}

TEST(Syntax, KeepsOperatorsAndNumbersWhole) {
  const Tokens tokens("a<<=1.5e-3>=b&&c /* ; */ -=0xe-1", LanguageFamily::cpp);
  std::string texts;
  for (std::size_t at = 0; at < tokens.size(); ++at) texts += std::string(tokens[at]) + " ";
  EXPECT_EQ(texts, "a <<= 1.5e-3 >= b && c -= 0xe - 1 ");
}

TEST(Syntax, ReadsCpp) {
  const Syntax syntax(R"(#define rep(i, n) \
  for (int i = 0; i < n; i++)
struct Cell { int r, c; Cell(int r) : r{r}, c(0) {} bool operator<(const Cell& o) const { return r < o.r; } } all[9];
map<int, pair<int, int>> seen, *other;
int solve(int);
int main() {
  int grid[3][3] = {{1, 2}};
  for (auto& [key, value] : seen)
    if (key) continue;
    else if (key < 2) key++;
    else do key--; while (key > 0);
  rep(i, 3) { switch (i) { case 1: break; default: sort(all, all + 9, [](Cell a, Cell b) { return a < b; }); } }
})",
                      LanguageFamily::cpp);
  EXPECT_EQ(outline_of(syntax), "#t(df()f(j))ddf(dl(i(j)i(s)e(l(s)))l(b(:j:s)))");
  EXPECT_EQ(variables_of(syntax), "all* r c r o seen other grid** key value ");
  const Statement& loop = syntax.statement(syntax.statement_on(8));
  EXPECT_EQ(std::pair(loop.first_line, loop.last_line), std::pair(8, 11));
  EXPECT_TRUE(syntax.statement(syntax.statement_on(10)).continues);
  EXPECT_NE(syntax.variable_named("key", syntax.statement_on(10)), nullptr);
  EXPECT_EQ(syntax.variable_named("key", syntax.statement_on(12)), nullptr);
}

TEST(Syntax, ReadsJava) {
  const Syntax syntax(R"(import java.util.*;
public class Main {
  enum Side { UP, DOWN }
  @Override public String toString() { return name; }
  static List<int[]>[] edges; String name;
  static void run(int[][] board, int dx[]) throws Exception {
    outer: while (true) { try { break outer; } catch (Error e) { } finally { dx[0] >>>= 1; } }
  }
})",
                      LanguageFamily::java);
  EXPECT_EQ(outline_of(syntax), "dt(df(j)ddf(:l(b(j)b()b(s))))");
  EXPECT_EQ(variables_of(syntax), "edges* name board** dx* ");
}

TEST(Syntax, ReadsPython) {
  const Syntax syntax(R"(import sys; n, (a, b) = 1, (2,
  3)
@cache
def walk(r, c=0):
	global best
	if r: best = r; return 1  # a \
	elif (lambda x: x)(c): pass
	else:
		for i, j in moves: seen[i] = total = \
j
print(n)
)",
                      LanguageFamily::python);
  EXPECT_EQ(outline_of(syntax), "dsf(di(sj)i(s)e(l(s)))s");
  EXPECT_EQ(variables_of(syntax), "n a b r c i j total best ");
  EXPECT_EQ(syntax.variable_named("best", syntax.statement_on(6))->scope, no_statement);
}

TEST(Syntax, GivesUpOnEndlessNestingAndOtherLanguages) {
  const std::string nested = "void f()" + std::string(5000, '{') + std::string(5000, '}');
  EXPECT_TRUE(Syntax(nested, LanguageFamily::c).statements().empty());
  EXPECT_TRUE(Syntax("fun main() { }", LanguageFamily::kotlin).statements().empty());
}

TEST(Rewriter, WrapsWhatIsOuterFirst) {
  const Syntax syntax("void f() { for (;;)\n c(); }", LanguageFamily::c);
  Rewriter rewriter(syntax);
  rewriter.wrap(syntax.statements().back().span, "{", "}");
  rewriter.wrap(syntax.statements().back().span, "x(); ", " y();");
  EXPECT_EQ(rewriter.text(), "void f() { for (;;)\n {x(); c(); y();} }");
}

}  // namespace
}  // namespace banrye::locate
