#include "replay/json.hpp"

#include <array>

#include "replay/json_parts.hpp"

namespace banrye::replay {
namespace {

constexpr std::array shape_codes{"grid", "table", "sequence", "graph"};
constexpr std::array look_codes{"number", "letter", "token", "piece",     "actor",  "heading", "owner",
                                "fade",   "heat",   "wall",  "highlight", "detail", "stack",   "hidden"};
static_assert(look_codes.size() == static_cast<std::size_t>(Look::hidden) + 1);

JsonValue view_json(const View& view, const OutlineStyle& style) {
  const auto place = [&](int cell) { return style.cell(view, cell); };
  const auto ends = [&](const View::Link& edge) {
    return JsonValue::array({place(edge.from), place(edge.to)});
  };
  const auto places = [&](const std::vector<int>& path) { return list_of(path, place); };
  return {{"shape", shape_codes.at(static_cast<std::size_t>(view.shape))},
          {"title", style.text(view.title)},
          {"rows", view.rows},
          {"columns", view.columns},
          {"row_labels", list_of(view.row_labels, style.text)},
          {"column_labels", list_of(view.column_labels, style.text)},
          {"edges", list_of(view.edges, ends)},
          {"paths", list_of(view.paths, places)}};
}

JsonValue layer_json(const Layer& layer, const OutlineStyle& style) {
  std::string arrows;
  for (const char32_t arrow : layer.arrows) append_utf8(arrows, arrow);
  JsonValue json{{"name", layer.name},
                 {"title", style.text(layer.title)},
                 {"view", layer.view},
                 {"look", look_codes.at(static_cast<std::size_t>(layer.look))},
                 {"blank", style.value(layer.blank)},
                 {"full", style.value(layer.full)},
                 {"legend", list_of(layer.legend, style.text)},
                 {"arrows", arrows},
                 {"on_edges", layer.on_edges}};
  if (layer.look == Look::stack) json["fields"] = list_of(layer.fields, style.text);
  return json;
}

JsonValue place_of(const View& view, int cell) {
  if (cell < 0) return {};
  return JsonValue::array({cell / view.columns + 1, cell % view.columns + 1});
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

// A stack's value is its things, bottom first, each as its numbers.
JsonValue value_json(const Trace& trace, const Layer& layer, std::int64_t value) {
  if (layer.look != Look::stack) return value;
  const std::size_t width = std::max<std::size_t>(1, layer.fields.size());
  JsonValue things = JsonValue::array();
  for (auto items = trace.items(value); items.size() >= width; items = items.subspan(width))
    things.push_back(list_of(items.first(width), std::identity()));
  return things;
}

// Grouped by layer, as [row, column, value]: a long run has too many changes for an object each.
JsonValue changes_json(const Trace& trace, const std::vector<Frame::Change>& changes) {
  JsonValue layers = JsonValue::array();
  for (auto change = changes.begin(); change != changes.end();) {
    const int index = change->layer;
    const Layer& layer = trace.layers()[index];
    const int columns = layer.on_edges ? trace.cells_of(index) : trace.views()[layer.view].columns;
    JsonValue cells = JsonValue::array();
    for (; change != changes.end() && change->layer == index; ++change) {
      cells.push_back(JsonValue::array(
          {change->cell / columns + 1, change->cell % columns + 1, value_json(trace, layer, change->value)}));
    }
    layers.push_back({{"layer", index}, {"cells", std::move(cells)}});
  }
  return layers;
}

JsonValue note_json(const Trace& trace, const Note& note, Locale locale) {
  return {{"text", note.text.in(locale)},
          {"cell", place_of(trace.views().front(), note.cell)},
          {"other_cell", place_of(trace.views().front(), note.other_cell)},
          {"event", note.event}};
}

}  // namespace

JsonValue outline(const Trace& trace, const OutlineStyle& style) {
  return {{"counts_seconds", trace.counts_seconds},
          {"answer", trace.answer},
          {"views", list_of(trace.views(), [&](const View& view) { return view_json(view, style); })},
          {"layers", list_of(trace.layers(), [&](const Layer& layer) { return layer_json(layer, style); })}};
}

JsonValue to_json(const Trace& trace, StepRange steps, Locale locale) {
  JsonValue frames = JsonValue::array();
  for (int index = 0; index < std::ssize(trace.frames()); ++index) {
    const Frame& frame = trace.frames()[index];
    if (!steps.contains(frame.step)) continue;
    frames.push_back(
        {{"step", frame.step},
         {"phase", frame.phase->name},
         {"changes", changes_json(trace, frames.empty() ? cells_in_use(trace, index) : frame.changes)},
         {"notes", list_of(frame.notes, [&](const Note& note) { return note_json(trace, note, locale); })}});
  }
  JsonValue whole = outline(trace, {.text = [locale](const Text& text) { return JsonValue(text.in(locale)); },
                                    .value = [](std::int64_t value) { return JsonValue(value); },
                                    .cell = place_of});
  whole["frames"] = std::move(frames);
  return whole;
}

}  // namespace banrye::replay
