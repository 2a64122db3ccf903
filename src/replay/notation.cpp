#include "replay/notation.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/unicode.hpp"
#include "replay/messages.hpp"

namespace banrye::replay {
namespace {

constexpr std::string_view wall = "#";

bool is_written(Look look) { return look != Look::detail && look != Look::hidden; }
bool is_scent(Look look) { return look == Look::owner || look == Look::fade; }

std::string character(char32_t code) {
  std::string text;
  append_utf8(text, code);
  return printable(text);
}

std::string written(const Layer& layer, std::int64_t value, Locale locale) {
  const bool named = value >= 0 && value < std::ssize(layer.legend) && !layer.legend[value].empty();
  std::string label = named ? layer.legend[value].in(locale) : std::to_string(value);
  switch (layer.look) {
    case Look::letter:
      return character(static_cast<char32_t>(value));
    case Look::heading:
      return value >= 1 && value <= std::ssize(layer.arrows) ? character(layer.arrows[value - 1]) : label;
    case Look::actor:
      return "@" + label;
    case Look::fade:
      return ":" + label;
    case Look::wall:
      return std::string(wall);
    case Look::heat:
      return value < 0 ? std::string(wall) : label;
    default:
      return label;
  }
}

std::string_view ink_of(const Layer& layer, std::int64_t value) {
  constexpr std::array<std::string_view, 6> bright{"1;31", "1;34", "1;33", "1;36", "1;35", "1;32"};
  const std::string_view own = bright[static_cast<std::uint64_t>(value) % bright.size()];
  switch (layer.look) {
    case Look::token:
      return own;
    case Look::owner:
      return own.substr(2);
    case Look::actor:
      return ink::event;
    case Look::heat:
      return value > layer.full / 2 ? ink::event : "";
    default:
      return "";
  }
}

bool has_walls_in_heat(const Trace& trace) {
  const auto is_wall = [&](const Frame::Change& change) {
    return trace.layers()[change.layer].look == Look::heat && change.value < 0;
  };
  return std::any_of(trace.frames().begin(), trace.frames().end(), [&](const Frame& frame) {
    return std::any_of(frame.changes.begin(), frame.changes.end(), is_wall);
  });
}

std::string sample_of(const Layer& layer, const Trace& trace) {
  const auto is_fade = [](const Layer& other) { return other.look == Look::fade; };
  switch (layer.look) {
    case Look::letter:
      return "a";
    case Look::heading:
      return written(layer, 1, Locale::en);
    case Look::actor:
      return "@";
    case Look::owner:
      return std::any_of(trace.layers().begin(), trace.layers().end(), is_fade) ? "n:" : "n";
    case Look::fade:
      return ":n";
    case Look::wall:
      return std::string(wall);
    default:
      return layer.legend.empty() ? "n" : "";
  }
}

}  // namespace

Notation::Notation(const Trace& trace, int view, bool on_edges, Locale locale)
    : trace_(&trace), locale_(locale) {
  for (int index = 0; index < std::ssize(trace.layers()); ++index) {
    const Layer& layer = trace.layers()[index];
    if (layer.view == view && layer.on_edges == on_edges && is_written(layer.look)) layers_.push_back(index);
  }
}

bool Notation::has_highlights() const {
  return std::any_of(layers_.begin(), layers_.end(),
                     [this](int layer) { return trace_->layers()[layer].look == Look::highlight; });
}

Cell Notation::cell(const Playback& playback, int index) const {
  Cell front;
  Cell scent;
  for (const int number : layers_) {
    const Layer& layer = trace_->layers()[number];
    const std::int64_t value = playback.values(number)[index];
    if (value == layer.blank) continue;
    if (layer.look == Look::highlight) {
      front.highlight = static_cast<Highlight>(value);
      continue;
    }
    Cell& part = is_scent(layer.look) ? scent : front;
    if (!part.text.empty() && layer.look != Look::heading && layer.look != Look::fade) part.text += '/';
    part.text += written(layer, value, locale_);
    if (part.ink.empty()) part.ink = ink_of(layer, value);
  }
  // Whatever stands on a cell hides its scent.
  if (!front.text.empty()) return front;
  if (!scent.text.empty()) return {scent.text, scent.ink, front.highlight};
  return {".", ink::faint, front.highlight};
}

std::vector<std::int64_t> highlights_in(const Trace& trace) {
  std::set<std::int64_t> used;
  for (const auto& frame : trace.frames()) {
    for (const auto& change : frame.changes) {
      if (trace.layers()[change.layer].look == Look::highlight && change.value != 0)
        used.insert(change.value);
    }
  }
  return {used.begin(), used.end()};
}

std::vector<LegendEntry> legend_of(const Trace& trace) {
  std::vector<LegendEntry> entries;
  std::set<std::string> titles;
  for (const auto& layer : trace.layers()) {
    if (!is_written(layer.look) || layer.look == Look::highlight) continue;
    std::string sample = sample_of(layer, trace);
    if (sample.empty() || !titles.insert(layer.title.in(Locale::en)).second) continue;
    entries.push_back({std::move(sample), layer.title});
  }
  if (has_walls_in_heat(trace)) entries.push_back({std::string(wall), messages::blocked});
  entries.push_back({".", messages::empty_cell});
  constexpr std::array meanings{messages::current, messages::source, messages::chosen, messages::rejected};
  for (const auto value : highlights_in(trace)) {
    entries.push_back({drawn({"n", "", static_cast<Highlight>(value)}, 1, false), meanings.at(value - 1)});
  }
  return entries;
}

}  // namespace banrye::replay
