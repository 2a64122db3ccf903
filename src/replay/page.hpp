// One HTML file that needs no network: a judge's report, a replay, or both.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "core/trace.hpp"

namespace banrye::replay {

struct Section {
  Text title;
  std::vector<Text> paragraphs;
  // Shown after the paragraphs with its spacing kept: an input, an output, a command.
  std::string block;
};

struct Report {
  std::string source;
  std::string verdict_code;  // such as "WA"; "AC" is shown as good news
  Text verdict_name;
  std::vector<Section> sections;
};

// Where a program first left the right run.
struct Difference {
  int frame = 0;  // an index into Trace::frames()
  int cell = 0;
  int layer = 0;
  std::string expected;
  std::string actual;
  // The program's board as rows of cells, in the same places as ours. It may be empty.
  std::vector<std::vector<std::string>> board;
  Text why;
};

// Every string may come from a user: none of them is ever read as markup.
struct Page {
  std::string problem_id;
  Text title;
  std::string input;
  Locale locale = Locale::en;
  const Trace* trace = nullptr;
  std::optional<Report> report;
  std::optional<Difference> difference;  // ignored without a trace
};

std::string to_html(const Page& page);

}  // namespace banrye::replay
