// The fixed part of a trace, its views and layers, as JSON.
#pragma once

#include <cstdint>
#include <functional>

#include "core/json.hpp"
#include "core/trace.hpp"

namespace banrye::replay {

// `trace --json` and the page share the outline, but write these parts of it in their own ways.
struct Spelling {
  std::function<Json(const Text&)> text;
  std::function<Json(std::int64_t)> value;
  std::function<Json(const View&, int)> cell;

  Json texts(const std::vector<Text>& all) const;
};

// An object with "counts_seconds", "answer", "views" and "layers".
Json outline(const Trace& trace, const Spelling& spelling);

}  // namespace banrye::replay
