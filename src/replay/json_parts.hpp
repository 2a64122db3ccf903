// What every writer of JSON needs, for traces, reports and the practice room alike.
#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <optional>

#include "core/json_value.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace banrye {

constexpr const char* code_of(Locale locale) { return locale == Locale::ko ? "ko" : "en"; }

inline JsonValue or_null(std::string_view text) { return text.empty() ? JsonValue() : JsonValue(text); }

template <class Value>
JsonValue or_null(const std::optional<Value>& value) {
  return value ? JsonValue(*value) : JsonValue();
}

// An array of what `write` gives for each item.
template <class Items, class Write>
JsonValue list_of(const Items& items, const Write& write) {
  JsonValue list = JsonValue::array();
  for (const auto& item : items) list.push_back(std::invoke(write, item));
  return list;
}

inline JsonValue list_of(const std::vector<Text>& texts, Locale locale) {
  return list_of(texts, [locale](const Text& text) { return text.in(locale); });
}

// {"en": write(Locale::en), "ko": write(Locale::ko)}
template <class Write>
JsonValue in_each_language(const Write& write) {
  return {{"en", write(Locale::en)}, {"ko", write(Locale::ko)}};
}

inline JsonValue in_both_languages(const Text& text) {
  return in_each_language([&](Locale locale) { return printable(text.in(locale)); });
}

}  // namespace banrye
