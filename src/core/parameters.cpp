#include "core/parameters.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/messages.hpp"
#include "core/strings.hpp"

namespace banrye {
namespace {

[[noreturn]] void refuse(const Text& why) { throw UsageError("bad-parameter", why); }

std::int64_t number_of(std::string_view text, const Parameter& parameter) {
  const auto value = parse_integer(trimmed(text));
  if (!value || *value < parameter.min || *value > parameter.max) {
    refuse(messages::parameter_range(parameter.name, text, with_commas(parameter.min),
                                     with_commas(parameter.max)));
  }
  return *value;
}

}  // namespace

Parameters::Parameters(const std::vector<std::string>& settings, std::span<const Parameter> known) {
  for (const auto& setting : settings) {
    const auto equals = setting.find('=');
    const std::string name = setting.substr(0, equals);
    if (std::none_of(known.begin(), known.end(), [&](const Parameter& p) { return p.name == name; })) {
      std::vector<Text> offered;
      for (const auto& parameter : known)
        offered.push_back(messages::described(parameter.name, parameter.meaning));
      refuse(known.empty() ? messages::no_parameters(name)
                           : messages::unknown_parameter(name, joined(offered)));
    }
    if (equals == std::string::npos) refuse(messages::parameter_without_value(name));
    if (find(name) != nullptr) refuse(messages::parameter_twice(name));
    values_.emplace_back(name, setting.substr(equals + 1));
  }
}

const std::string* Parameters::find(std::string_view name) const {
  for (const auto& entry : values_) {
    if (entry.first == name) return &entry.second;
  }
  return nullptr;
}

std::optional<std::int64_t> Parameters::integer(const Parameter& parameter) const {
  const std::string* text = find(parameter.name);
  return text == nullptr ? std::nullopt : std::optional(number_of(*text, parameter));
}

std::optional<std::vector<std::int64_t>> Parameters::integers(const Parameter& parameter) const {
  const std::string* text = find(parameter.name);
  if (text == nullptr) return std::nullopt;
  std::vector<std::int64_t> numbers;
  for (const auto part : split(*text, ',')) numbers.push_back(number_of(part, parameter));
  return numbers;
}

std::optional<bool> Parameters::flag(const Parameter& parameter) const {
  const std::string* text = find(parameter.name);
  if (text == nullptr) return std::nullopt;
  if (*text == "true" || *text == "1" || *text == "yes" || *text == "on") return true;
  if (*text == "false" || *text == "0" || *text == "no" || *text == "off") return false;
  refuse(messages::parameter_flag(parameter.name, *text));
}

}  // namespace banrye
