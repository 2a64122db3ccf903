#include "replay/packing.hpp"

#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <utility>

#include <new>
#include "replay/json.hpp"
#include "replay/json_parts.hpp"
#include "replay/legend.hpp"

namespace banrye::replay {
namespace {

// JavaScript's numbers are exact up to 2^53, which the difference of two values must stay below, doubled.
constexpr std::int64_t first_wide_value = std::int64_t{1} << 50;

class NumberStream {
 public:
  void put(std::uint64_t number) {
    for (; number >= 128; number /= 128) bytes_.push_back(number % 128 + 128);
    bytes_.push_back(number);
  }
  void put_signed(std::int64_t number) { put(number < 0 ? -2 * number - 1 : 2 * number); }
  std::size_t size() const { return bytes_.size(); }

  std::string deflated() const {
    // Higher levels take several times as long on these streams, and save little.
    constexpr int level = 4;
    uLongf length = compressBound(bytes_.size());
    std::vector<Bytef> result(length);
    if (compress2(result.data(), &length, bytes_.data(), bytes_.size(), level) != Z_OK)
      throw std::bad_alloc();
    result.resize(length);
    return base64(result);
  }

 private:
  std::vector<Bytef> bytes_;
};

// Gives each distinct key a number, and keeps one JSON entry for it.
template <class Key>
class Numbering {
 public:
  template <class Describe>
  std::int64_t index_of(const Key& key, const Describe& describe) {
    const auto [place, is_new] = indices_.try_emplace(key, std::ssize(indices_));
    if (is_new) entries_.push_back(describe());
    return place->second;
  }
  const JsonValue& entries() const { return entries_; }

 private:
  std::map<Key, std::int64_t> indices_;
  JsonValue entries_ = JsonValue::array();
};

std::optional<std::uint32_t> as_plain_number(const std::string& word) {
  std::uint32_t number = 0;
  std::from_chars(word.data(), word.data() + word.size(), number);
  return std::to_string(number) == word ? std::optional(number) : std::nullopt;
}

class Packer {
 public:
  explicit Packer(const Trace& trace) : trace_(trace) {
    for (int layer = 0; layer < std::ssize(trace.layers()); ++layer) {
      values_.emplace_back(trace.cells_of(layer), narrowed(trace.layers()[layer].blank));
    }
  }

  JsonValue pack() {
    JsonValue whole =
        outline(trace_, {.text = in_both_languages,
                         .value = [this](std::int64_t value) { return JsonValue(narrowed(value)); },
                         .cell = [](const View&, int cell) { return JsonValue(cell); }});
    for (std::size_t index = 0; index < trace_.layers().size(); ++index)
      whole["layers"][index]["fish"] = trace_.layers()[index].fish;
    whole["frames"] = list_of(trace_.frames(), [this](const Frame& frame) { return pack(frame); });
    whole["key"] = list_of(legend_of(trace_), [](const LegendLine& entry) {
      return JsonValue{{"layer", or_null(entry.layer)},
                       {"value", or_null(entry.value)},
                       {"meaning", in_both_languages(entry.meaning)}};
    });
    whole["sparse"] = trace_.sparse;
    whole["wanted_steps"] = {trace_.first_wanted_step, trace_.last_wanted_step};
    whole["phases"] = phases_.entries();
    whole["patterns"] = patterns_.entries();
    whole["words"] = words_.entries();
    whole["cells"] = cells_.deflated();
    whole["deltas"] = deltas_.deflated();
    whole["notes"] = notes_.deflated();
    whole["lists"] = lists().deflated();
    whole["first_wide_value"] = first_wide_value;
    whole["wide_values"] = wide_values_.entries();
    return whole;
  }

 private:
  // A value too large for the page stands for an entry in a list of strings.
  std::int64_t narrowed(std::int64_t value) {
    if (value > -first_wide_value && value < first_wide_value) return value;
    return first_wide_value + wide_values_.index_of(value, [value] { return std::to_string(value); });
  }

  NumberStream lists() {
    NumberStream stream;
    for (std::int64_t code = 0; code <= last_list_; ++code) {
      stream.put(trace_.items(code).size());
      for (const std::int64_t value : trace_.items(code)) stream.put_signed(narrowed(value));
    }
    return stream;
  }

  // Returns [step, phase, whether it has an event, where its notes end].
  JsonValue pack(const Frame& frame) {
    put_changes(frame.changes);
    bool has_event = false;
    for (const auto& note : frame.notes) {
      has_event |= note.event;
      notes_.put(note.event ? 1 : 0);
      notes_.put(note.cell + 1);
      notes_.put_signed(note.other_cell - note.cell);
      put_text(note.text);
    }
    const auto phase = phases_.index_of(frame.phase, [&] {
      return JsonValue::object(
          {{"title", in_both_languages(frame.phase->title)}, {"rule", in_both_languages(frame.phase->rule)}});
    });
    return JsonValue::array({frame.step, phase, has_event ? 1 : 0, notes_.size()});
  }

  void put_changes(const std::vector<Frame::Change>& changes) {
    auto change = changes.begin();
    for (int layer = 0; layer < std::ssize(values_); ++layer) {
      const auto end =
          std::find_if(change, changes.end(), [layer](auto next) { return next.layer != layer; });
      cells_.put(end - change);
      for (int last = 0; change != end; last = change++->cell) {
        const std::int64_t value = narrowed(change->value);
        if (trace_.layers()[layer].look == Look::stack) last_list_ = std::max(last_list_, value);
        cells_.put(change->cell - last);
        deltas_.put_signed(value - std::exchange(values_[layer][change->cell], value));
      }
    }
  }

  // The remainder by 3 tells a number, a word and a pattern apart.
  void put_text(const Text& text) {
    if (text.pattern(Locale::en).empty()) {
      const std::string word = text.in(Locale::en);
      const auto number = as_plain_number(word);
      notes_.put(number ? 3 * std::int64_t{*number}
                        : 3 * words_.index_of(word, [&] { return printable(word); }) + 1);
      return;
    }
    const auto english = text.pattern(Locale::en);
    const auto korean = text.pattern(Locale::ko);
    const auto count = text.values().size();
    const auto describe = [&] {
      return JsonValue::object({{"en", english}, {"ko", korean}, {"values", count}});
    };
    notes_.put(3 * patterns_.index_of({english.data(), korean.data(), count}, describe) + 2);
    for (const auto& value : text.values()) put_text(value);
  }

  const Trace& trace_;
  Numbering<const Phase*> phases_;
  Numbering<std::tuple<const void*, const void*, std::size_t>> patterns_;
  Numbering<std::string> words_;
  Numbering<std::int64_t> wide_values_;
  std::vector<std::vector<std::int64_t>> values_;
  std::int64_t last_list_ = 0;
  NumberStream cells_;
  NumberStream deltas_;
  NumberStream notes_;
};

}  // namespace

std::string base64(std::span<const unsigned char> bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
    unsigned group = 0;
    for (std::size_t i = 0; i < count; ++i) group |= unsigned{bytes[at + i]} << (16 - 8 * i);
    for (std::size_t i = 0; i < 4; ++i) text += i <= count ? digits[(group >> (18 - 6 * i)) % 64] : '=';
  }
  return text;
}

JsonValue packed(const Trace& trace) { return Packer(trace).pack(); }

}  // namespace banrye::replay
