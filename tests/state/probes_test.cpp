// Watched copies do what their sources do, and log the variables that learners keep their state in.
#include <gtest/gtest.h>

#include "locate/state/recording.hpp"
#include "locate/state/watch/copy.hpp"

namespace banrye::locate::state {
namespace {

std::string text_of(const Logged& value) {
  std::string text = value.field.empty() ? "" : std::string(value.field) + ":";
  if (value.kind == Logged::Kind::none) return text + "_";
  if (value.kind == Logged::Kind::number) return text + std::to_string(value.number);
  text += "[";
  for (const Logged& item : value.items) text.append(text.ends_with('[') ? "" : " ").append(text_of(item));
  return text + "]";
}

using Values = std::map<std::string, std::string>;

// Each program prints 7. Returns the last value of each variable.
Values last_values(const char* name, std::string_view code) {
  const judge::SourceFile copy = watched_copy(judge::source_from_text(name, code)).value();
  const judge::Build built = judge::build(copy, {.rough = true});
  if (!built.program) return {{"compiler", built.messages}};
  const WatchSettings settings{.side = 3, .length = 5, .visits = 9, .last_tick = 1000};
  const judge::RunResult result = built.program->run("", {}, {.environment = {settings.for_environment()}});
  EXPECT_EQ(result.output, "7\n") << result.errors;
  const Recording recording(result.errors);
  Values values;
  for (const auto& [variable, index] : recording.variables())
    values[std::string(plain_name(variable))] =
        text_of(*recording.value(index, recording.snapshots().back()));
  return values;
}

TEST(Probes, SeeCppContainersAndStructs) {
  const Values values = last_values("a.cpp", R"(#include <cstdio>
#include <map>
#include <queue>
#include <tuple>
#include <vector>
#define int long long
#define rep(i, n) for (int i = 0; i < n; i++)
using namespace std;
struct Fish { int size; bool alive; bool operator<(const Fish& o) const { return size < o.size; } } fish[2];
int y1, time[100][100];
queue<tuple<int, int>> todo;
signed main() {
  vector<vector<char>> room(1, {'#', '3'});
  map<pair<int, int>, int> at{{{1, 2}, 3}};
  int** heap = new int*[1]{new int[2]{4, 5}};
  rep(i, 2) if (i) fish[i] = {6, true}; else time[1][2] = 8;
  switch (y1) { case 0: int spare[2]; todo.push({1, 2}); break; default: break; }
  do y1++; while (y1 < 7);
  printf("%lld\n", y1);
})");
  EXPECT_EQ(values, (Values{{"at", "[[first:[first:1 second:2] second:3]]"},
                            {"fish", "[[size:0 alive:0] [size:6 alive:1]]"},
                            {"heap", "[[4 5]]"},
                            {"room", "[[35 3]]"},
                            {"time", "[[0 0 0] [0 0 8] [0 0 0]]"},
                            {"todo", "[[1 2]]"},
                            {"y1", "7"}}));
}

TEST(Probes, SeeCArraysOfAnyLength) {
  const Values values = last_values("a.c", R"(#include <stdio.h>
#include <stdlib.h>
typedef struct { int new; } Cell;
int main(void) {
  int n = 2;
  Cell board[n][1];
  int* row = calloc(n, sizeof(int));
  for (int i = 0; i < n; i++) board[i][0].new = row[i] = i + 6;
  if (n) goto end;
  int unseen[2];
end:
  printf("%d\n", row[1]);
  free(row);
})");
  EXPECT_EQ(values, (Values{{"board", "[[[new:6]] [[new:7]]]"}, {"n", "2"}, {"row", "[6 7]"}}));
}

TEST(Probes, SeeJavaFieldsAndLocalsThatArePointedElsewhere) {
  const Values values = last_values("Main.java", R"(import java.util.*;
public class Main {
  static class Piece { private int row; }
  static class List extends Piece { boolean alive = true; List() { super(); } }
  static List[] pieces = {null, new List()};
  static int seven(int[][] board) {
    while (true) if (board[0][0]++ == 6) return board[0][0];
  }
  public static void main(String[] args) {
    int[][] room;
    Map<Integer, Deque<Character>> at = new TreeMap<>();
    at.computeIfAbsent(1, key -> new ArrayDeque<>()).add('#');
    outer: for (;;) { room = new int[1][1]; break outer; }
    System.out.println(seven(room));
  }
})");
  EXPECT_EQ(values, (Values{{"alive", "1"},
                            {"args", "[]"},
                            {"at", "[[1 [35]]]"},
                            {"board", "[[7]]"},
                            {"pieces", "[_ [row:0 alive:1]]"},
                            {"room", "[[7]]"},
                            {"row", "0"}}));
}

TEST(Probes, HoldNoJavaVariableWhoseWritesTheyCannotFollow) {
  const Values values = last_values("Main.java", R"(public class Main {
  interface Marks { int WALL = 1; }
  static int named = 0;
  public static void main(String[] args) {
    int tested = 1, stepped = 0, bits = 1;
    int[] room = {0, 0};
    if (--tested < 0) return;
    room[++stepped] = Marks.WALL;
    Main.named = 3;
    bits |= 6;
    System.out.println(bits);
  }
})");
  EXPECT_EQ(values, (Values{{"args", "[]"}, {"bits", "7"}, {"room", "[0 1]"}}));
}

TEST(Probes, PassByStaticMembersAndWhatAJumpSkips) {
  const Values values = last_values("a.cpp", R"(#include <cstdio>
struct Count { static int all; };
int Count::all = 0;
int main() {
  int seven = 7;
  goto inside;
  { int skipped; if (seven) { inside: printf("%d\n", seven); } }
})");
  EXPECT_EQ(values, (Values{{"seven", "7"}}));
}

TEST(Probes, SeePythonObjectsInEveryCall) {
  const Values values = last_values("a.py", R"("""A '\\' in a docstring."""
from collections import deque
class Fish:
    def __init__(self): self.size = 2; self.seen = {(0, 1): None}
def main():
    global room
    room = [[0] * 9 for _ in range(9)]; fish = deque([Fish(), "#3"])
    while True:
        room[1][2] += 7
        break
    else: pass
    print(room[1][2])
main()
)");
  EXPECT_EQ(values, (Values{{"fish", "[[size:2 seen:[[[0 1] _]]] [35 3]]"},
                            {"room", "[[0 0 0] [0 0 7] [0 0 0]]"},
                            {"self", "[size:2 seen:[[[0 1] _]]]"}}));
}

}  // namespace
}  // namespace banrye::locate::state
