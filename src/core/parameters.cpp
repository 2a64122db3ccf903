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
    const auto named = std::ranges::find(known, name, &Parameter::name);
    if (named == known.end()) {
      std::vector<Text> offered;
      for (const auto& parameter : known)
        offered.push_back(messages::described(parameter.name, parameter.meaning));
      refuse(known.empty() ? messages::no_parameters(name)
                           : messages::unknown_parameter(name, joined(offered)));
    }
    if (equals == std::string::npos) refuse(messages::parameter_without_value(name));
    if (!values_.emplace(named->name, setting.substr(equals + 1)).second)
      refuse(messages::parameter_twice(name));
  }
}

std::optional<std::int64_t> Parameters::integer(const Parameter& parameter) const {
  if (!values_.contains(parameter.name)) return std::nullopt;
  return number_of(values_.at(parameter.name), parameter);
}

std::optional<std::vector<std::int64_t>> Parameters::integers(const Parameter& parameter) const {
  if (!values_.contains(parameter.name)) return std::nullopt;
  std::vector<std::int64_t> numbers;
  for (const auto part : split(values_.at(parameter.name), ','))
    numbers.push_back(number_of(part, parameter));
  return numbers;
}

std::optional<bool> Parameters::flag(const Parameter& parameter) const {
  if (!values_.contains(parameter.name)) return std::nullopt;
  const std::string& text = values_.at(parameter.name);
  if (is_among(text, "true 1 yes on")) return true;
  if (is_among(text, "false 0 no off")) return false;
  refuse(messages::parameter_flag(parameter.name, text));
}

}  // namespace banrye
