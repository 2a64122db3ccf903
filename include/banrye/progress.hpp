// Progress: how a long computation tells its caller how far it has come.
//
// Preconditions: none. An empty Progress is never called.
// Cost: it is called from the caller's thread, rarely enough that its own cost does not matter.
#pragma once

#include <functional>

namespace banrye {

// Receives the share of the work that is done, from 0 to 1.
using Progress = std::function<void(double)>;

}  // namespace banrye
