// What `trace --against` says.
#pragma once

#include "cli/console.hpp"
#include "cli/prints.hpp"
#include "replay/terminal.hpp"

namespace banrye::cli {

replay::Style drawing_style(const Console& console);

// How the run ended, if badly, and how its answer compares.
std::vector<Text> run_notes(const judge::RunResult& run, const TracedCase& traced);

void print_comparison(const TracedCase& traced, const judge::Language& language, Console& console);
void add_comparison(Json& object, const TracedCase& traced, const judge::Language& language, Locale locale);

}  // namespace banrye::cli
