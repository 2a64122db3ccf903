// Watches a running program until it ends or has to be ended, and then ends all that it started.
#pragma once

#include "run/linux/launcher/protocol.hpp"
#include "run/linux/launcher/start.hpp"

namespace banrye::run::launcher {

// The caller must be a subreaper with SIGCHLD blocked and no other children.
LaunchReport supervise(const Invocation& invocation);

}  // namespace banrye::run::launcher
