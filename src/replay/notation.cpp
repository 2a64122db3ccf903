#include "replay/notation.hpp"

#include <algorithm>
#include <array>

#include "core/unicode.hpp"
#include "replay/legend.hpp"
#include "replay/messages.hpp"

namespace banrye::replay {
namespace {

// One for each named kind of wall.
constexpr std::string_view wall_signs = "#%&=";
constexpr std::size_t most_things_in_a_cell = 4;

bool is_written(Look look) { return look != Look::detail && look != Look::hidden; }
bool is_scent(Look look) { return look == Look::owner || look == Look::fade; }

std::string character(char32_t code) {
  std::string text;
  append_utf8(text, code);
  return printable(text);
}

std::string name_or_number(const Layer& layer, std::int64_t value, Locale locale) {
  const Message* name = name_in(layer, value);
  return name != nullptr ? Text(*name).in(locale) : std::to_string(value);
}

std::string arrow(const Layer& layer, std::int64_t heading) {
  const bool is_known = heading >= 1 && heading <= std::ssize(layer.arrows);
  return is_known ? character(layer.arrows[heading - 1]) : std::to_string(heading);
}

std::string wall_sign(const Layer& layer, std::int64_t value) {
  std::size_t kind = 0;
  if (name_in(layer, value) != nullptr) {
    kind = std::count_if(layer.legend.begin(), layer.legend.begin() + value,
                         [](const Message& name) { return !name.empty(); });
  }
  return std::string(1, wall_signs[kind % wall_signs.size()]);
}

// As "5/2→,3/1↑": each thing's numbers and its heading, bottom first.
std::string written_stack(const Layer& layer, std::span<const std::int64_t> items, Locale locale) {
  const std::size_t width = std::max<std::size_t>(1, layer.fields.size());
  const std::size_t count = items.size() / width;
  std::string text;
  for (std::size_t at = 0; at < std::min(count, most_things_in_a_cell) * width; ++at) {
    if (at % width == 0) {
      text += (at > 0 ? "," : "") + name_or_number(layer, items[at], locale);
    } else if (at % width == width - 1 && !layer.arrows.empty()) {
      text += arrow(layer, items[at]);
    } else {
      text += '/' + std::to_string(items[at]);
    }
  }
  if (count > most_things_in_a_cell) text += ",+" + std::to_string(count - most_things_in_a_cell);
  return text;
}

std::string written(const Trace& trace, const Layer& layer, std::int64_t value, Locale locale) {
  switch (layer.look) {
    case Look::letter:
      return character(static_cast<char32_t>(value));
    case Look::heading:
      return arrow(layer, value);
    case Look::actor:
      return "@" + name_or_number(layer, value, locale);
    case Look::fade:
      return ":" + name_or_number(layer, value, locale);
    case Look::wall:
      return wall_sign(layer, value);
    case Look::heat:
      return value < 0 ? wall_sign(layer, value) : name_or_number(layer, value, locale);
    case Look::stack:
      return written_stack(layer, trace.items(value), locale);
    default:
      return name_or_number(layer, value, locale);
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

std::string sample_of(const Trace& trace, const Layer& layer, std::optional<std::int64_t> value,
                      Locale locale) {
  if (layer.look == Look::highlight)
    return drawn({"n", "", static_cast<Highlight>(value.value_or(0))}, 1, false);
  if (value) return written(trace, layer, *value, locale);
  switch (layer.look) {
    case Look::letter:
      return "a";
    case Look::heading:
      return arrow(layer, 1);
    case Look::actor:
      return "@";
    case Look::owner:
      return std::ranges::count(trace.layers(), Look::fade, &Layer::look) > 0 ? "n:" : "n";
    case Look::fade:
      return ":n";
    case Look::wall:
      return wall_sign(layer, -1);
    case Look::stack:
      return "n,n";
    default:
      return "n";
  }
}

}  // namespace

CellWriter::CellWriter(const Trace& trace, int view, bool on_edges, Locale locale)
    : trace_(&trace), locale_(locale) {
  for (int index = 0; index < std::ssize(trace.layers()); ++index) {
    const Layer& layer = trace.layers()[index];
    if (layer.view == view && layer.on_edges == on_edges && is_written(layer.look)) layers_.push_back(index);
  }
}

bool CellWriter::has_highlights() const {
  return std::ranges::any_of(layers_,
                             [this](int layer) { return trace_->layers()[layer].look == Look::highlight; });
}

bool CellWriter::is_in_a_stack(const Playback& playback, int index, std::int64_t label) const {
  for (const int number : layers_) {
    const Layer& layer = trace_->layers()[number];
    if (layer.look != Look::stack) continue;
    const auto items = trace_->items(playback.values(number)[index]);
    for (std::size_t at = 0; at < items.size(); at += std::max<std::size_t>(1, layer.fields.size())) {
      if (items[at] == label) return true;
    }
  }
  return false;
}

TextCell CellWriter::cell(const Playback& playback, int index) const {
  TextCell front;
  TextCell scent;
  bool is_left_to_a_stack = false;
  for (const int number : layers_) {
    const Layer& layer = trace_->layers()[number];
    const std::int64_t value = playback.values(number)[index];
    if (value == layer.blank) continue;
    if (layer.look == Look::highlight) {
      front.highlight = static_cast<Highlight>(value);
      continue;
    }
    // A piece that the cell's stack also has is written there, and so is the heading after it.
    if (layer.look != Look::heading) {
      is_left_to_a_stack =
          (layer.look == Look::token || layer.look == Look::piece) && is_in_a_stack(playback, index, value);
    }
    if (is_left_to_a_stack) continue;
    TextCell& part = is_scent(layer.look) ? scent : front;
    const std::string text = written(*trace_, layer, value, locale_);
    // Two layers may both say that the cell is blocked.
    if (text == part.text && wall_signs.find(text) != std::string_view::npos) continue;
    if (!part.text.empty() && layer.look != Look::heading && layer.look != Look::fade) part.text += '/';
    part.text += text;
    if (part.ink.empty()) part.ink = ink_of(layer, value);
  }
  // Whatever stands on a cell hides its scent.
  if (!front.text.empty()) return front;
  if (!scent.text.empty()) return {scent.text, scent.ink, front.highlight};
  return {".", ink::faint, front.highlight};
}

std::vector<std::string> written_legend(const Trace& trace, Locale locale) {
  std::vector<std::string> entries;
  for (const LegendLine& entry : legend_of(trace)) {
    if (!entry.layer) continue;
    const Layer& layer = trace.layers()[*entry.layer];
    const std::string sample = sample_of(trace, layer, entry.value, locale);
    Text meaning = entry.meaning;
    if (layer.look == Look::stack)
      meaning = messages::stacked(meaning, joined({layer.fields.begin(), layer.fields.end()}, "/"));
    // A cell that spells out a name needs no entry.
    if (!sample.ends_with(meaning.in(locale)))
      entries.push_back(printable(sample + ' ' + meaning.in(locale)));
  }
  entries.push_back(". " + Text(messages::empty_cell).in(locale));
  entries.push_back("! " + Text(messages::event).in(locale));
  return entries;
}

}  // namespace banrye::replay
