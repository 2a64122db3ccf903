#include "replay/samples.hpp"

#include <limits>

namespace banrye::replay {
namespace {

constexpr Phase start{"start", {"Start", "시작"}, {"", ""}};
constexpr Phase moving{"move", {"Move", "이동"}, {"Everyone swims.", "모두 헤엄칩니다."}};
constexpr Phase fading{"fade", {"Fade", "냄새 줄이기"}, {"", ""}};
constexpr Message swims{"Token {0} swims {1:cell|cells}.", "{0:이/가} {1}칸 헤엄칩니다."};
constexpr Message leaves{"Token {0} leaves.", "{0:이/가} 떠납니다."};
constexpr Message win{"win", "승리"};
constexpr Message outcomes[] = {no_message, win};
constexpr Message ball_fields[] = {{"mass", "mass"}, {"speed", "speed"}, {"heading", "heading"}};
constexpr Message wall_kinds[] = {no_message, {"rock", "rock"}, {"well", "well"}, {"unused", "unused"}};

}  // namespace

Trace pond() {
  Trace trace;
  trace.counts_seconds = true;
  trace.answer = "2";
  const int view = trace.add_view({.shape = View::Shape::grid, .title = "pond", .rows = 2, .columns = 3});
  const int tokens =
      trace.add_layer(view, {.name = "tokens", .title = {"token", "token"}, .look = Look::token});
  const int headings = trace.add_layer(
      view, {.name = "headings", .title = {"heading", "heading"}, .look = Look::heading, .arrows = U"→←"});
  const int owners =
      trace.add_layer(view, {.name = "owners", .title = {"owner", "owner"}, .look = Look::owner});
  const int left =
      trace.add_layer(view, {.name = "left", .title = {"left", "left"}, .look = Look::fade, .full = 3});
  trace.set_all(tokens, std::vector{1, 0, 2});
  trace.set_all(headings, std::vector{1, 0, 2});
  trace.commit(0, start);
  for (int second = 1; second <= 2; ++second) {
    for (const int layer : {tokens, headings}) {
      trace.set(layer, second - 1, 0);
      trace.set(layer, second, 1);
    }
    trace.set(owners, second - 1, 1);
    trace.set(left, second - 1, 3);
    trace.note(swims(1, 1), second - 1, second);
    if (second == 2) trace.event(leaves(2), 2);
    trace.commit(second, moving);
    for (int cell = 0; cell < second; ++cell) trace.set(left, cell, 3 - second + cell);
    trace.commit(second, fading);
  }
  return trace;
}

Trace workbench() {
  Trace trace;
  const int table = trace.add_view(
      {.shape = View::Shape::table, .title = "table", .rows = 2, .columns = 2, .row_labels = {win, "b"}});
  const int counts =
      trace.add_layer(table, {.name = "counts", .title = {"count", "count"}, .legend = outcomes});
  trace.set_all(counts, std::vector<std::int64_t>{1, std::numeric_limits<std::int64_t>::max(), -7,
                                                  std::numeric_limits<std::int64_t>::min()});
  const int word = trace.add_view({.shape = View::Shape::sequence, .title = "word", .columns = 3});
  trace.set_all(
      trace.add_layer(word, {.name = "letters", .title = {"letter", "letter"}, .look = Look::letter}),
      std::string_view("a<b"));
  const int graph = trace.add_view(
      {.shape = View::Shape::graph, .title = "graph", .columns = 3, .edges = {{0, 1}, {1, 2}}});
  trace.set_all(trace.add_layer(graph, {.name = "costs", .title = {"cost", "cost"}, .on_edges = true}),
                std::vector{5, 12});
  trace.set(trace.add_layer(graph, {.name = "focus", .look = Look::highlight, .on_edges = true}), 0,
            Highlight::chosen);
  trace.commit(1, fading);
  return trace;
}

Trace yard() {
  Trace trace;
  trace.sparse = true;
  const int view = trace.add_view({.shape = View::Shape::grid,
                                   .title = "yard",
                                   .rows = 2,
                                   .columns = 3,
                                   .paths = {{0, 1, 2, 5}},
                                   .path_title = "wind"});
  const int balls = trace.add_layer(view, {.name = "balls",
                                           .title = {"fireballs", "fireballs"},
                                           .look = Look::stack,
                                           .arrows = U"↑→",
                                           .fields = ball_fields});
  const int walls = trace.add_layer(view, {.name = "walls", .look = Look::wall, .legend = wall_kinds});
  const int signs = trace.add_layer(view, {.name = "signs", .title = {"sign", "sign"}, .look = Look::letter});
  const int mark =
      trace.add_layer(view, {.name = "mark", .title = {"target", "target"}, .look = Look::highlight});
  const int heaviest = trace.add_layer(view, {.name = "heaviest", .look = Look::token});
  trace.add_layer(view, {.name = "depths", .title = {"depth", "depth"}, .look = Look::detail});
  const int tray = trace.add_view({.shape = View::Shape::grid, .title = "tray", .columns = 2});
  trace.set_all(trace.add_layer(tray, {.name = "dice", .title = {"pips", "pips"}}), std::vector{3, 4});
  trace.set_all(walls, std::vector{0, 0, 0, 1, 2, 0});
  trace.set(signs, 5, 'R');
  trace.set(mark, 2, Highlight::chosen);
  const std::vector<std::int64_t> crowd{1, 1, 1, 2, 1, 1, 3, 1, 1, 4, 1, 1, 7, 1, 1, 5, 2, 2};
  trace.set(balls, 0, trace.code_of(std::span(crowd).last(3)));
  trace.set(balls, 1, trace.code_of(std::span(crowd).first(15)));
  trace.commit(0, start);
  trace.set(balls, 0, 0);
  trace.set(balls, 1, trace.code_of(crowd));
  trace.set(heaviest, 1, 7);
  trace.note(swims(5, 1), 0, 1);
  trace.commit(1, moving);
  return trace;
}

Trace plain() {
  constexpr int side = 1000;
  Trace trace;
  const int view =
      trace.add_view({.shape = View::Shape::grid, .title = "plain", .rows = side, .columns = side});
  const int heat =
      trace.add_layer(view, {.name = "heat", .title = {"heat", "heat"}, .look = Look::heat, .full = 40});
  const int actor =
      trace.add_layer(view, {.name = "actor", .title = {"walker", "walker"}, .look = Look::actor});
  for (int cell = 0; cell < side * side; ++cell) trace.set(heat, cell, cell / side / 50 + cell % side / 50);
  trace.set(actor, 0, 1);
  trace.commit(0, start);
  trace.set(actor, 0, 0);
  trace.set(actor, side * side - 1, 1);
  trace.commit(1, moving);
  return trace;
}

Trace trace_of(const Problem& problem, std::string_view input) {
  Trace trace;
  problem.parse(input)->trace(trace);
  return trace;
}

JsonValue report_with(const std::string& verdict, const std::string& text) {
  const JsonValue field{{"label", text}, {"value", text}};
  const JsonValue section{{"title", text}, {"block", text}, {"fields", JsonValue::array({field})}};
  JsonValue words{{"verdict", verdict}, {"remarks", {text}}, {"sections", JsonValue::array({section})}};
  for (const char* name : {"headline", "subject", "resources", "compiler_messages"}) words[name] = text;
  return {{"en", words}, {"ko", words}};
}

}  // namespace banrye::replay
