// A trace made small enough for a page. page/recording.js reads it back.
//
// The frames become four streams of variable-length numbers, each deflated and in base 64:
//   cells:  for each frame and layer, the count of changes, then each one's distance from the last
//   deltas: for each change, the new value less the old
//   notes:  for each note, whether it is an event, its two cells and its text
//   lists:  for each code of a stack, from 0 up, the count of its numbers and then those
// A text is a number, or a pattern that is stored once, followed by its values.
#pragma once

#include "core/json_value.hpp"
#include "core/trace.hpp"

namespace banrye::replay {

std::string base64(std::span<const unsigned char> bytes);
JsonValue packed(const Trace& trace);

}  // namespace banrye::replay
