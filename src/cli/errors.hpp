// How an error reaches the user: a line on standard error, an object with --json, and an exit status.
#pragma once

#include <functional>

#include "cli/command.hpp"

namespace banrye::cli {

// Only run::Interrupted and run::OutputClosed get past it.
Exit reporting_errors(Console& console, const std::function<Exit()>& work);

}  // namespace banrye::cli
