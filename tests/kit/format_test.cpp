#include <gtest/gtest.h>

#include <set>

#include "core/random.hpp"
#include "core/strings.hpp"
#include "kit/draw.hpp"
#include "kit/reading.hpp"
#include "kit/structure.hpp"
#include "kit/writing.hpp"

namespace banrye::kit {
namespace {

constexpr Sentence<0> repeated{Message("It is repeated.", "중복입니다.")};

struct Graph {
  int vertices = 0;
  int start = 0;
  std::vector<WeightedEdge> edges;
};

void format(Format& f, Graph& in) {
  const Axis vertices = f.size("N", in.vertices, {1, 1000});
  const Axis edges = f.count("M", in.edges, {0, 100'000});
  f.index("S", in.start, vertices);
  for (WeightedEdge& edge : f.lines(in.edges, edges)) {
    f.index("a", edge.from, vertices);
    f.index("b", edge.to, vertices);
    f.require_new(repeated, edge.from, edge.to);
    f.integer("w", edge.weight, {-INT_MAX, INT_MAX});
  }
}

struct Table {
  std::vector<WeightedEdge> edges;
};

void format(Format& f, Table& in) {
  const Axis vertices = f.fixed(1000);
  f.table(in.edges, f.count("M", in.edges, {0, 100'000}), [vertices](auto& line, WeightedEdge& edge) {
    line.index("a", edge.from, vertices);
    line.integer("w", edge.weight, {-99, 99});
  });
}

struct Maze {
  Grid<char> cells;
  Cell start;
};

void format(Format& f, Maze& in) {
  const Axis side = f.rows("N", in.cells, Range{1, 9}.by(2));
  f.cell(in.start, side, side);
  f.grid(in.cells, side, side, ".#");
}

template <class Input>
Input parsed(std::string_view text) {
  Reader reader(source_of(text));
  ReadingFormat reading(reader);
  Input input;
  format(reading, input);
  reading.catch_up();
  reader.expect_end();
  return input;
}

template <class Input>
std::string written(Input input) {
  WritingFormat writing;
  format(writing, input);
  return writing.take();
}

template <class Input>
std::string fault_in(std::string_view text) {
  try {
    parsed<Input>(text);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

template <class Input>
std::set<std::string> with_fewer_items(std::string_view text) {
  Input input = parsed<Input>(text);
  Structure structure;
  format(structure, input);
  std::set<std::string> offered;
  structure.offer_with_fewer_items(
      [&](const std::string& candidate) { return offered.insert(candidate), false; });
  return offered;
}

TEST(Format, AnySpacingReadsAlikeAndFaultsKeepTheirPlace) {
  Draw draw(1, "spacing", Size::large);
  Graph graph{1000, 7};
  draw.add_edges(graph.edges, graph.vertices, 20'000, true);
  for (WeightedEdge& edge : graph.edges)
    edge.weight = draw.between(0, draw.pick({9, 99'999, 100'000'000, INT_MAX})) * draw.pick({1, -1});
  const std::string exact = written(graph);
  std::string loose;
  for (const char c : exact) {
    loose += c == '\n'                     ? draw.pick({"\n", "\n", "\r\n", " \n"})
             : c == ' ' && draw.one_in(50) ? "\t"
                                           : std::string(1, c);
  }
  EXPECT_EQ(written(parsed<Graph>(loose)), exact);
  graph.edges[15'000] = graph.edges[3];
  const std::string column = std::to_string(std::to_string(graph.edges[3].from + 1).size() + 2);
  EXPECT_EQ(fault_in<Graph>(written(graph)), "line 15002, column " + column + ": It is repeated.");
  graph.edges[9000].from = 1000;
  EXPECT_TRUE(fault_in<Graph>(written(graph)).starts_with("line 9002, column 1: a must be"));
}

TEST(Format, ATableReadsAsLinesDo) {
  Draw draw(1, "table", Size::large);
  Table table{std::vector<WeightedEdge>(20'000)};
  for (WeightedEdge& edge : table.edges) edge = {draw.edgy(0, 999), 0, draw.edgy(-99, 99)};
  const std::string exact = written(table);
  for (const char* line_end : {"\n", "\r\n", " \n", "\r"})
    EXPECT_EQ(parsed<Table>(replaced(exact, "\n", line_end)).edges, table.edges);
  const auto lines = lines_of(exact);
  const std::size_t at = lines[9000].data() - exact.data();
  for (const std::string wrong :
       {"100", "-100", "1x", "-", "1.5", "0000000000000000001x", "18446744073709551617"}) {
    const std::string fault = fault_in<Table>(exact.substr(0, at) + "7 " + wrong + "\n" + exact.substr(at));
    EXPECT_EQ(fault,
              "line 9001, column 3: w must be a whole number from -99 to 99, but found '" + wrong + "'.");
  }
}

TEST(Format, FaultsNameTheirCause) {
  EXPECT_EQ(fault_in<Maze>("2 1 1\n..\n..\n"), "line 1, column 1: N must be odd, but found 2.");
  EXPECT_EQ(fault_in<Maze>("3 1 1\n...\n. . .\n"),
            "line 3, column 1: a row of the grid must be 3 characters out of . #, without spaces, but found "
            "1 character.");
  EXPECT_NE(fault_in<Graph>("1 1 1\n1 1 2147483648" + std::string(20, ' ')).find("found '2147483648'"),
            std::string::npos);
}

TEST(Structure, AVertexTakesItsEdgesAndTheRestAreRenumbered) {
  const auto offered = with_fewer_items<Graph>("3 3 3\n1 2 5\n2 3 6\n1 3 7\n");
  EXPECT_TRUE(offered.contains("2 1 2\n1 2 7\n")) << "without vertex 2";
  EXPECT_TRUE(offered.contains("2 1 2\n1 2 5\n")) << "without the start";
  EXPECT_TRUE(offered.contains("3 2 3\n1 2 5\n1 3 7\n")) << "without an edge";
  for (const std::string& candidate : offered) EXPECT_EQ(fault_in<Graph>(candidate), "") << candidate;
}

TEST(Structure, AnOddSquareLosesItsRingAndStaysOdd) {
  const auto offered = with_fewer_items<Maze>("5 3 4\n#####\n#..##\n#.#.#\n#...#\n#####\n");
  EXPECT_TRUE(offered.contains("3 2 3\n..#\n.#.\n...\n"));
  for (const std::string& candidate : offered) EXPECT_EQ(fault_in<Maze>(candidate), "") << candidate;
}

}  // namespace
}  // namespace banrye::kit
