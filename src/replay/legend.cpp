#include "replay/legend.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "replay/messages.hpp"

namespace banrye::replay {
namespace {

// What a layer shows in the whole run.
struct Shown {
  std::set<std::int64_t> special_values;
  bool has_plain_values = false;
};

constexpr std::int64_t blocked_heat = -1;

std::vector<Shown> shown_by_layer(const Trace& trace) {
  std::vector<Shown> shown(trace.layers().size());
  for (const Frame& frame : trace.frames()) {
    for (const auto& change : frame.changes) {
      const Layer& layer = trace.layers()[change.layer];
      if (change.value == layer.blank) continue;
      const bool is_named = layer.look != Look::stack && name_in(layer, change.value) != nullptr;
      if (layer.look == Look::heat && change.value < 0) {
        shown[change.layer].special_values.insert(blocked_heat);
      } else if (layer.look == Look::highlight || (is_named && layer.look != Look::heading)) {
        shown[change.layer].special_values.insert(change.value);
      } else {
        shown[change.layer].has_plain_values = true;
      }
    }
  }
  return shown;
}

bool has_wall_layer(const Trace& trace, int view) {
  return std::ranges::any_of(
      trace.layers(), [view](const Layer& layer) { return layer.view == view && layer.look == Look::wall; });
}

// Empty where another entry says it.
Text meaning_of(const Trace& trace, const Layer& layer, std::int64_t value, bool is_the_only_one) {
  if (const Message* name = name_in(layer, value)) return *name;
  if (layer.look == Look::heat) return has_wall_layer(trace, layer.view) ? Text() : messages::blocked;
  constexpr std::array marks{messages::current, messages::source, messages::chosen, messages::rejected};
  Text mark = marks.at(value - 1);
  if (layer.title.empty()) return mark;
  return is_the_only_one ? layer.title : joined({layer.title, mark}, ": ");
}

}  // namespace

const Message* name_in(const Layer& layer, std::int64_t value) {
  const bool is_named = value >= 0 && value < std::ssize(layer.legend) && !layer.legend[value].empty();
  return is_named ? &layer.legend[value] : nullptr;
}

std::vector<LegendLine> legend_of(const Trace& trace) {
  std::vector<LegendLine> entries;
  std::set<std::pair<Look, std::string>> said;
  const auto add = [&](Look look, LegendLine entry) {
    if (!entry.meaning.empty() && said.emplace(look, entry.meaning.in(Locale::en)).second)
      entries.push_back(std::move(entry));
  };
  const std::vector<Shown> shown = shown_by_layer(trace);
  for (int index = 0; index < std::ssize(shown); ++index) {
    const Layer& layer = trace.layers()[index];
    if (layer.look == Look::detail || layer.look == Look::hidden) continue;
    if (shown[index].has_plain_values) add(layer.look, {index, std::nullopt, layer.title});
    const auto& values = shown[index].special_values;
    for (const std::int64_t value : values)
      add(layer.look, {index, value, meaning_of(trace, layer, value, values.size() == 1)});
  }
  for (const View& view : trace.views()) {
    if (!view.paths.empty())
      add(Look::hidden, {.meaning = view.path_title.empty() ? messages::route : view.path_title});
  }
  return entries;
}

}  // namespace banrye::replay
