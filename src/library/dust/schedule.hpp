// The order in which the rows of a room are taken through time, so that they stay in cache and threads can
// share them.
#pragma once

#include <span>

#include "padded_room.hpp"

namespace banrye::dust {

// How many threads to use for the whole run, given Execution::threads.
int choose_threads(const PaddedRoom& room, int seconds, int requested);

// Takes every row from `time` through one second for each entry of `swallowed`, and fills those entries.
void advance_room(PaddedRoom& room, int time, std::span<Swallowed> swallowed, int threads);

}  // namespace banrye::dust
