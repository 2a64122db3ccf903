#include "replay/packing.hpp"

#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>

#include "core/error.hpp"
#include "core/unicode.hpp"
#include "replay/messages.hpp"
#include "replay/notation.hpp"
#include "replay/outline.hpp"

namespace banrye::replay {
namespace {

// JavaScript's numbers are exact up to 2^53, which the difference of two values must stay below, doubled.
constexpr std::int64_t first_wide_value = std::int64_t{1} << 50;

std::string base64(const std::vector<Bytef>& bytes) {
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

class Stream {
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
    if (compress2(result.data(), &length, bytes_.data(), bytes_.size(), level) != Z_OK) {
      throw Failure("out-of-memory", messages::compression_failed);
    }
    result.resize(length);
    return base64(result);
  }

 private:
  std::vector<Bytef> bytes_;
};

// Gives each distinct key a number, and keeps one JSON entry for it.
template <class Key>
class Catalogue {
 public:
  template <class Describe>
  std::int64_t index_of(const Key& key, const Describe& describe) {
    const auto [place, is_new] = indices_.try_emplace(key, std::ssize(indices_));
    if (is_new) entries_.push(describe());
    return place->second;
  }
  const Json& entries() const { return entries_; }

 private:
  std::map<Key, std::int64_t> indices_;
  Json entries_ = Json::array();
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

  Json pack() {
    Json whole = outline(trace_, {.text = in_both_languages,
                                  .value = [this](std::int64_t value) { return Json(narrowed(value)); },
                                  .cell = [](const View&, int cell) { return Json(cell); }});
    Json frames = Json::array();
    for (const auto& frame : trace_.frames()) frames.push(pack(frame));
    whole.set("frames", std::move(frames));
    whole.set("phases", phases_.entries());
    whole.set("patterns", patterns_.entries());
    whole.set("words", words_.entries());
    whole.set("highlights", highlights_in(trace_));
    whole.set("first_wide_value", first_wide_value);
    whole.set("wide_values", wide_values_.entries());
    whole.set("cells", cells_.deflated());
    whole.set("deltas", deltas_.deflated());
    whole.set("notes", notes_.deflated());
    return whole;
  }

 private:
  // A value too large for the page stands for an entry in a list of strings.
  std::int64_t narrowed(std::int64_t value) {
    if (value > -first_wide_value && value < first_wide_value) return value;
    return first_wide_value + wide_values_.index_of(value, [value] { return std::to_string(value); });
  }

  // Returns [step, phase, whether it has an event, where its notes end].
  Json pack(const Frame& frame) {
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
      return Json::object(
          {{"title", in_both_languages(frame.phase->title)}, {"rule", in_both_languages(frame.phase->rule)}});
    });
    return Json::array({frame.step, phase, has_event ? 1 : 0, notes_.size()});
  }

  void put_changes(const std::vector<Frame::Change>& changes) {
    auto change = changes.begin();
    for (int layer = 0; layer < std::ssize(values_); ++layer) {
      const auto end =
          std::find_if(change, changes.end(), [layer](auto next) { return next.layer != layer; });
      cells_.put(end - change);
      for (int last = 0; change != end; last = change++->cell) {
        const std::int64_t value = narrowed(change->value);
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
    const auto describe = [&] { return Json::object({{"en", english}, {"ko", korean}, {"values", count}}); };
    notes_.put(3 * patterns_.index_of({english.data(), korean.data(), count}, describe) + 2);
    for (const auto& value : text.values()) put_text(value);
  }

  const Trace& trace_;
  Catalogue<const Phase*> phases_;
  Catalogue<std::tuple<const void*, const void*, std::size_t>> patterns_;
  Catalogue<std::string> words_;
  Catalogue<std::int64_t> wide_values_;
  std::vector<std::vector<std::int64_t>> values_;
  Stream cells_;
  Stream deltas_;
  Stream notes_;
};

}  // namespace

Json in_both_languages(const Text& text) {
  return Json::object({{"en", printable(text.in(Locale::en))}, {"ko", printable(text.in(Locale::ko))}});
}

Json packed(const Trace& trace) { return Packer(trace).pack(); }

}  // namespace banrye::replay
