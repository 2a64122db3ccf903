// One HTML file that needs no network: a judge's report, a replay, or both.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/embedded.hpp"
#include "core/json_value.hpp"
#include "core/text.hpp"
#include "core/trace.hpp"

namespace banrye::replay {

// Where a program first left the right run.
struct WrongBoard {
  int frame = 0;  // an index into Trace::frames()
  int layer = 0;
  int cell = 0;  // the one to speak of
  // A string for each cell of the layer, in one notation. Every cell where they differ is marked.
  std::vector<std::string> expected;
  std::vector<std::string> actual;
  std::string variable;  // the program's name for the layer, if that is known
  int line = 0;          // that wrote the wrong value, if that is known
};

JsonValue json_of(const WrongBoard& board);

// Every string may come from a user: none of them is ever read as markup.
struct Page {
  std::string problem_id;
  Text title;
  std::string input;
  Locale locale = Locale::en;
  // The replay opens at the difference, or else at the trace's first wanted step.
  const Trace* trace = nullptr;
  // In each language: page/types.d.ts has its shape.
  const JsonValue* report = nullptr;
  std::optional<WrongBoard> difference;  // ignored without a trace
};

std::string to_html(const Page& page);

// The same in two parts, for a host that shows the page in a frame and sends it the data: see page/host.js.
std::string html_without_data();
JsonValue data_of(const Page& page);

// The page's sources, as "page/theme.css".
std::span<const EmbeddedFile> embedded_files();

}  // namespace banrye::replay
