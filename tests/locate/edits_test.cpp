#include <gtest/gtest.h>

#include <algorithm>

#include "core/strings.hpp"
#include "locate/edits/proposals.hpp"

namespace banrye::locate {
namespace {

// In `marked`, `«a¦b»` is a in the wrong program and b in the right one.
std::string side_of(std::string_view marked, bool right) {
  std::string text;
  for (; contains(marked, "«"); marked = after(marked, "»")) {
    const std::string_view both = before(after(marked, "«"), "»");
    text.append(before(marked, "«")).append(right ? after(both, "¦") : before(both, "¦"));
  }
  return text.append(marked);
}

std::vector<Edit> usual_edits(const Syntax& syntax, const Hints& hints) {
  Proposals proposals(syntax, hints);
  return propose_edits(proposals);
}

std::vector<Edit> long_shots(const Syntax& syntax, const Hints& hints) {
  Proposals proposals(syntax, hints);
  propose_edits(proposals);
  return propose_long_shots(proposals);
}

void expect_among(std::vector<Edit> (*propose)(const Syntax&, const Hints&), LanguageFamily family,
                  const std::string& marked, Hints hints, int failing_line = 0) {
  const std::string wrong = side_of(marked, false);
  const Syntax syntax(wrong, family);
  if (failing_line > 0) hints.failing_statement = syntax.statement_on(failing_line);
  const std::string right = side_of(marked, true);
  EXPECT_TRUE(std::ranges::any_of(propose(syntax, hints), [&](const Edit& edit) {
    return applied(syntax, edit) == right;
  })) << marked;
}

void expect_proposed(LanguageFamily family, const std::string& marked, int failing_line = 0) {
  const Hints hints{.expected = "YES\n",
                    .overflows = true,
                    .overruns = true,
                    .recurses_too_deep = true,
                    .lacks_return = true,
                    .prints_too_much = true,
                    .keeps_state = true};
  expect_among(usual_edits, family, marked, hints, failing_line);
}

TEST(Edits, RepairCommonSlipsInCpp) {
  const std::string globals = "int n, m, a[9][9], x, y;\nstruct P { int r, c; } p, q;\nvoid f(int d) {\n";
  for (const char* body : {
           "for (int i = 0; i «<¦<=» n; i++) x += i;",
           "for (int i = «0¦1»; i < n; i++) x += i;",
           "for (int i = 0; i < «n¦m»; i++) x += i;",
           "x = a[n«¦ - 1»][m];",
           "x = a[n][m« + 1¦»];",
           "x = a[«x¦y»][«y¦x»];",
           "x = p.«r¦c» + 1;",
           "if (x < «¦-»n) return;",
           "if (x «=¦==» y) return;",
           "a[x][y] «==¦=» 1;",
           "if (x < n« && y < m¦») x++;",
           "if (x < 0) return;\nif (y < m«¦ || x < 0») y++;",
           "if (x) y++;\n«else ¦»if (y) x++;",
           "if (x == n) {\n  y++;\n«¦  x = 0;\n»}",
           "if (x == n)«¦ {» y++;«¦ return; }»\nx++;",
           "a[x][y] = 1;\nf(d + 1);«¦\na[x][y] = 0;»",
           "while (n--) {\n«¦  if (x == m) break;\n»  y++;\n  x += y;\n«  if (x == m) break;\n¦»}",
           "if (x < y) {\n  x = y;\n«¦  n++;\n»}«\nn++;¦»",
           "int dx[] = {«1, -1¦-1, 1», 0, 0};",
           "if («p.r < q.r¦p.r != q.r ? p.r < q.r : p.c < q.c») x++;",
           "printf(«\"Yes\"¦\"YES\"»);",
           "int s«¦ = 0»;\ns += x;",
           "if (x < «n¦m») y++;\nif (y < «n¦m») x++;",
           "if (x < «n¦m») y++;\nif (y < «m¦n») x++;",
           "cin >> x >> y;«¦\nx -= 1;\ny -= 1;»",
           "d = a[x«¦ - 1»][y«¦ - 1»];",
           "a[x][y] = d;«¦\na[y][x] = d;»",
           "if (a[x][y] == 0) {\n  n++;\n} else {\n  m++;\n«¦  a[x][y] = 0;\n»}",
           "while (n--) {\n«¦  if (x == m) break;\n»  if (++x == m) break;\n}",
           "memset(a[x], 0, «sizeof(a)¦sizeof(a[x])»);",
           "set<int> s;\ns.insert(d);\nf(d + 1);\n«¦s.erase(d);\n»x++;",
           "«¦int a[9][9];\n»a[0][0] = d;\nf(d + 1);\nx = a[0][0];",
           "}\nint g() {\nx++;«¦\nreturn 0;»",
           "for (int i = «0¦n - 1»; «i < n¦i >= 0»; «i++¦i--») x += i;",
           "for (int i = «n¦1»; «i >= 1¦i <= n»; «--i¦i++») x += i;",
           "a[n][m] = 2;\nif (x < n«¦ && a[x][y] != 2») a[x][y]++;",
           "if (x < 0 || x >= n || y < 0«¦ || y >= m») return;",
           "queue<P> s;\ns.push({0, n});«¦\na[0][n] = 1;»\nwhile (d) {\na[x][y] = 1;\ns.push({x, y});\n}",
           "if (x) {\nn = 1;\nm++;\n}\nif (y) {\nn = 2;\n«¦m++;\n»}",
           "stack<int> s;\nwhile («¦!s.empty() && »s.top() < x) s.pop();",
           "int most = «10'001¦2000000000»;",
           "if (a[x][y] «!= 0¦== 1») return;",
           "multiset<int> s;\ns.erase(«x¦s.find(x)»);",
           "while (n--) {\n«¦  if (a[x][y]) continue;\n»  a[x][y] = 1;\n}",
           "d = a[x][y];\nif (a[«n¦x»][«m¦y»]) d++;",
           "if (a[0][x«¦ - 1»] == a[1][y«¦ - 1»]) d++;",
           "cout << x << «\" \"¦\"\"»;",
           "if (a[x][y] == «'1'¦1») d++;",
           "«int ¦»n = d + 1;\nx = n;",
           "«¦int left = d;\n»while (left > 0) {\n«int left = d;\n¦»left--;\nx++;\n}",
           "int i«,¦; long long» sum = 0;\nsum += x;\nprintf(\"%d %«¦ll»d\", i, sum);",
       })
    expect_proposed(LanguageFamily::cpp, globals + body + "\n}\n");
  expect_proposed(LanguageFamily::c, "int seen[«100¦1000»];\nint main() {\nseen[900] = 1;\n}\n", 3);
}

TEST(Edits, RepairCommonSlipsInJava) {
  expect_proposed(LanguageFamily::java,
                  "class A { static «int¦long»[] ways;\nstatic «int¦long» last() { return ways[9]; }\nvoid "
                  "f() { ways = new "
                  "«int¦long»[10];\nways[2] += ways[1];\n«int¦long» all = last(); } }");
  expect_proposed(LanguageFamily::java,
                  "class A { static int best = -1;\nvoid f(int t) {\nwhile (t-- > 0) {\n«¦best = -1;\n»best "
                  "+= t;\n} } }");
  expect_proposed(LanguageFamily::java,
                  "class A { static int n;\nstatic int[] seen;\nvoid f(int t) {\nseen = new int[n];\nwhile "
                  "(t-- > 0) {\n«¦seen = new int[n];\n»seen[t]++;\n} } }");
}

TEST(Edits, CompareJavasObjectsByValue) {
  expect_proposed(LanguageFamily::java,
                  "class A { void f(String s) {\nif («s == \"L\"¦s.equals(\"L\")») return; } }");
}

TEST(Edits, ReachEachRowOfALongTable) {
  std::string rows;
  for (int row = 0; row < 60; ++row) rows += "  [0, 1],\n";
  expect_proposed(LanguageFamily::python, "steps = [\n" + rows + "  [«3, 7¦7, 3»]]\n");
}

TEST(Edits, MakeAnArrayAsLargeAsTheLargestTests) {
  const Hints hints{.overruns = true, .largest_sizes = {500}};
  for (const char* source : {"#define SIDE «21¦505»\nint a[SIDE][SIDE];\n",
                             "const int side = «21¦505»;\nint a[side];\n", "int a[«21¦505»][«21¦505»];\n"})
    expect_among(usual_edits, LanguageFamily::cpp, source, hints);
}

TEST(Edits, NameWhatPythonCouldNotFind) {
  expect_among(usual_edits, LanguageFamily::python, "costs = [3]\nprint(«cost¦costs»[0])\n",
               {.uses_unknown_name = true}, 2);
}

TEST(Edits, TakeTheRemainderThatTheAnswerShows) {
  expect_among(usual_edits, LanguageFamily::python, "a = b = 1\nb = «a + b¦(a + b) % 10007»\n",
               {.expected = "939\n", .actual = "10946\n"});
}

TEST(LongShots, AreMadeOfTheProgramsOwnParts) {
  const std::string globals =
      "#include <bits/stdc++.h>\nusing namespace std;\nint n, a[9][9], b[9][9], best;\n"
      "vector<int> v;\nint f(int x, int y) {\nint sum = a[x][y];\n";
  for (const char* body : {
           "best = sum«¦ / 2»;",
           "best = «sum¦max(sum, best)»;",
           "best = sum« - x¦»;",
           "best = a[«y - 1¦x»][y];",
           "if (sum > best«¦ && y != x») best = sum;",
           "if (sum «==¦>=» best «-¦+» x) best++;",
           "«¦if (x > 0) »best += sum;",
           "«¦if (x == 1) return 1;\n»if (y > 0) sum++;",
           "for (int i = 0; i < n; i++) {\n«¦if (i == x) continue;\n»sum += i;\n}",
           "«¦sort(v.begin(), v.end());\n»best = v[0];",
           "memcpy(b, a, sizeof(a));\nf(y, x);\n«¦memcpy(a, b, sizeof(a));\n»best++;",
           "b[n][n] = 7;\nbest++;\n«¦b[x][y] = 7;\n»f(x, y);",
           "cout << «best¦(sum == 0 ? -1 : best)»;",
       })
    expect_among(long_shots, LanguageFamily::cpp, globals + body + "\nreturn sum;\n}\n",
                 {.expected = "-1\n", .actual = "4\n"});
}

TEST(LongShots, NameNothingThatIsOutOfReach) {
  const Syntax syntax(
      "struct P { int r; int twice() { return this->r * 2; } };\n"
      "int g(int hidden) { return hidden + 1; }\nint main() {\nint n = 1;\nn += 2;\n}\n",
      LanguageFamily::cpp);
  const auto edits = long_shots(syntax, {});
  ASSERT_FALSE(edits.empty());
  for (const Edit& edit : edits) {
    const std::string text = applied(syntax, edit);
    EXPECT_FALSE(contains_any(after(text, "main"), {"hidden", "this"})) << text;
  }
}

TEST(Edits, RepairCommonSlipsInPython) {
  for (const char* source : {
           "n = 3\nfor i in range(n«¦ + 1»):\n    print(i)\n",
           "n = 3\nprint(n «/¦//» 2)\n",
           "«n, m¦m, n» = map(int, input().split())\n",
           "n = 3\ngrid = «[[0] * n] * n¦[[0] * n for _ in range(n)]»\n",
           "grid = [[0]]\ngrid[0][0] = 1\nold = «grid[:]¦[row[:] for row in grid]»\n",
           "todo = deque()\nwhile todo:\n    todo.«pop¦popleft»()\n",
           "s = 0\nfor i in range(3):\n    s += i\n«    ¦»print(s)\n",
           "s = 0\nwhile «s < 3¦True»:\n    if s: s += 1\n",
           "s = 0\nfor i in range(3):\n    if i: s += 1«¦; break»\n",
           "jobs = []\njobs.sort(key=lambda j: «j[1]¦(j[1], j[0])»)\n",
           "up = [0]\ndef root(x):\n    return x if up[x] == x else root(up[x])\nprint(«up[0]¦root(0)»)\n",
           "for i in «range(3)¦reversed(range(3))»:\n    print(i)\n",
           "mod = «999999999999¦1000000000»\nprint(5 % mod)\n",
           "seen = {}\nprint(«seen[3]¦seen.get(3, 0)»)\n",
           "a = [1]\nfor i in «reversed(a)¦a»:\n    print(i)\n",
           "s = []\nif «¦not s or »s[-1] < 3:\n    s.append(3)\n",
           "most = «10_001¦100010»\n",
           "for i in range(«¦1, »9):\n    print(i)\n",
           "a = []\nprint(min(a«¦, default=0»))\n",
           "a = 5 % 10007\nprint(a«¦ % 10007»)\n",
           "s = 0\n«print(s)\n¦»s += 1\n«for i in range(s):\n    print(i)\n¦»print(s)\n",
       })
    expect_proposed(LanguageFamily::python, source);
  expect_proposed(LanguageFamily::python,
                  "«¦import sys\nsys.setrecursionlimit(10 ** 6)\n»def f(n):\n    return f(n - 1)\n", 2);
}

TEST(Edits, GiveTheAnswerForNoSolution) {
  const Syntax syntax("best = 999\nprint(best)\n", LanguageFamily::python);
  const auto proposes = [&](const char* expected) {
    return std::ranges::any_of(
        usual_edits(syntax, {.expected = expected, .actual = "999\n"}),
        [&](const Edit& edit) { return contains(applied(syntax, edit), "if best == 999 else best"); });
  };
  EXPECT_TRUE(proposes("-1\n"));
  EXPECT_FALSE(proposes("7\n"));
}

TEST(Edits, NeverMakeAGlobalOfPythonLocal) {
  const Syntax syntax("n = 1\nm = 2\ndef f():\n    k = n\n    while k < m:\n        k += 1\n",
                      LanguageFamily::python);
  for (const Edit& edit : usual_edits(syntax, {})) {
    const std::string text = applied(syntax, edit);
    for (const char* assignment : {"  n =", "  m =", "  n +=", "  m +="})
      EXPECT_FALSE(contains(text, assignment)) << text;
  }
}

TEST(Edits, SurviveTextThatIsNoProgram) {
  for (const char* text :
       {"try y = return ) 0 = printf do", "void f() { n(a b, c = d[\"e\"]) g += h[\"i\"] }"}) {
    const Syntax syntax(text, LanguageFamily::cpp);
    for (const auto propose : {usual_edits, long_shots}) {
      for (const Edit& edit : propose(syntax, {})) EXPECT_NE(applied(syntax, edit), text);
    }
  }
}

TEST(Fixes, AreWholeLinesAndNeverReplaceNothing) {
  const auto shown = [](std::string_view original, std::string_view edited) {
    const Fix fix = fix_between(original, edited);
    return std::to_string(fix.line) + ":" + fix.before + ">" + fix.after;
  };
  EXPECT_EQ(shown("a\nb\nc\n", "a\nx\nc\n"), "2:b>x");
  EXPECT_EQ(shown("a\nb\nc\n", "a\nc\n"), "2:b>");
  EXPECT_EQ(shown("a\nb\n", "a\nx\nb\n"), "1:a>a\nx");
  EXPECT_EQ(shown("a\nb\n", "x\na\nb\n"), "1:a>x\na");
  EXPECT_EQ(shown("a\nb\nc\n", "x\nb\ny\n"), "1:a\nb\nc>x\nb\ny");
}

}  // namespace
}  // namespace banrye::locate
