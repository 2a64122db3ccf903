// How the layers of a view are written in one cell of text, and the legend that says so.
#pragma once

#include <vector>

#include "core/trace.hpp"
#include "replay/board.hpp"

namespace banrye::replay {

class CellWriter {
 public:
  // For the view's cells or nodes, or else for its edges.
  CellWriter(const Trace& trace, int view, bool on_edges, Locale locale);

  bool shows_anything() const { return !layers_.empty(); }
  bool has_highlights() const;
  TextCell cell(const Playback& playback, int index) const;

 private:
  bool is_in_a_stack(const Playback& playback, int index, std::int64_t label) const;

  const Trace* trace_;
  Locale locale_;
  std::vector<int> layers_;
};

// Each entry is a sample and its meaning.
std::vector<std::string> written_legend(const Trace& trace, Locale locale);

}  // namespace banrye::replay
