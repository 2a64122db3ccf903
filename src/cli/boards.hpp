// What `trace --against` says.
#pragma once

#include "cli/console.hpp"
#include "examine/compare_run.hpp"

namespace banrye::cli {

void print_compared_run(const examine::ComparedRun& result, Console& console);

}  // namespace banrye::cli
