// Traces for the replay's tests: a small one made here, and those of real problems.
#pragma once

#include <string_view>

#include "core/problem.hpp"
#include "core/trace.hpp"
#include "replay/json_parts.hpp"

namespace banrye::replay {

// A 2 x 3 pond over two seconds: token 1 swims right, leaving a scent, and then drives out token 2.
// Its frames are the start, then "move" and "fade" of each second. The fourth has the only event.
Trace pond();

// One frame of a table, a sequence and a graph, with values of all 64 bits.
Trace workbench();

// Two views: a 2 x 3 yard with letters, two kinds of wall, a route and stacks of fireballs, and a tray.
// In the only step, the fireball of mass 5 joins five others, one of which is also a token.
// The run is marked as sparse.
Trace yard();

// 1000 x 1000 cells of heat, where an actor jumps from the first cell to the last.
Trace plain();

Trace trace_of(const Problem& problem, std::string_view input);

// A report that says `text` everywhere.
JsonValue report_with(const std::string& verdict, const std::string& text);

}  // namespace banrye::replay
