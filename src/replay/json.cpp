#include "replay/json.hpp"

#include "replay/outline.hpp"

namespace banrye::replay {
namespace {

Json place_of(const View& view, int cell) {
  if (cell < 0) return {};
  return Json::array({cell / view.columns + 1, cell % view.columns + 1});
}

std::vector<Frame::Change> cells_in_use(const Trace& trace, int frame) {
  Playback playback(trace);
  playback.seek(frame);
  std::vector<Frame::Change> cells;
  for (int layer = 0; layer < std::ssize(trace.layers()); ++layer) {
    for (int cell = 0; cell < trace.cells_of(layer); ++cell) {
      const std::int64_t value = playback.values(layer)[cell];
      if (value != trace.layers()[layer].blank) cells.push_back({layer, cell, value});
    }
  }
  return cells;
}

// Grouped by layer, as [row, column, value]: a long run has too many changes for an object each.
Json changes_json(const Trace& trace, const std::vector<Frame::Change>& changes) {
  Json layers = Json::array();
  for (auto change = changes.begin(); change != changes.end();) {
    const int index = change->layer;
    const Layer& layer = trace.layers()[index];
    const int columns = layer.on_edges ? trace.cells_of(index) : trace.views()[layer.view].columns;
    Json cells = Json::array();
    for (; change != changes.end() && change->layer == index; ++change) {
      cells.push(Json::array({change->cell / columns + 1, change->cell % columns + 1, change->value}));
    }
    Json entry = Json::object({{"layer", index}});
    entry.set("cells", std::move(cells));
    layers.push(std::move(entry));
  }
  return layers;
}

Json notes_json(const Trace& trace, const Frame& frame, Locale locale) {
  Json notes = Json::array();
  for (const auto& note : frame.notes) {
    notes.push(Json::object({{"text", note.text.in(locale)},
                             {"cell", place_of(trace.views().front(), note.cell)},
                             {"other_cell", place_of(trace.views().front(), note.other_cell)},
                             {"event", note.event}}));
  }
  return notes;
}

}  // namespace

Json to_json(const Trace& trace, StepRange steps, Locale locale) {
  Json frames = Json::array();
  for (int index = 0; index < std::ssize(trace.frames()); ++index) {
    const Frame& frame = trace.frames()[index];
    if (!steps.contains(frame.step)) continue;
    Json entry = Json::object({{"step", frame.step}, {"phase", frame.phase->name}});
    entry.set("changes",
              changes_json(trace, frames.items().empty() ? cells_in_use(trace, index) : frame.changes));
    entry.set("notes", notes_json(trace, frame, locale));
    frames.push(std::move(entry));
  }
  Json whole = outline(trace, {.text = [locale](const Text& text) { return Json(text.in(locale)); },
                               .value = [](std::int64_t value) { return Json(value); },
                               .cell = place_of});
  whole.set("frames", std::move(frames));
  return whole;
}

}  // namespace banrye::replay
