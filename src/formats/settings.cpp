#include "formats/settings.hpp"

#include <yaml.h>

#include <memory>
#include <new>
#include <vector>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/strings.hpp"
#include "formats/comparison.hpp"
#include "formats/messages.hpp"
#include "run/files.hpp"

namespace banrye::formats {
namespace {

constexpr std::int64_t largest_settings_file = 1 << 20;
constexpr std::size_t deepest_nesting = 32;

// A mapping or a list that is being read.
struct Level {
  bool is_mapping;
  std::optional<std::string> key;
};

std::string name_at(const std::vector<Level>& levels) {
  std::string name;
  for (const Level& level : levels) {
    if (level.key) name.append(name.empty() ? "" : "/").append(*level.key);
  }
  return name;
}

}  // namespace

Settings Settings::from_yaml(std::string_view text, std::string file_name) {
  Settings settings(std::move(file_name));
  yaml_parser_t parser;
  if (yaml_parser_initialize(&parser) == 0) throw std::bad_alloc();
  const std::unique_ptr<yaml_parser_t, decltype(&yaml_parser_delete)> owner(&parser, yaml_parser_delete);
  // libyaml refuses a null pointer, which an empty view may have.
  const std::string bytes(text);
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(bytes.c_str()), bytes.size());
  std::vector<Level> levels;
  while (true) {
    yaml_event_t event;
    if (levels.size() > deepest_nesting || yaml_parser_parse(&parser, &event) == 0) {
      const yaml_mark_t place = parser.problem != nullptr ? parser.problem_mark : parser.mark;
      throw UsageError("bad-settings", messages::not_yaml(settings.file_name_, place.line + 1));
    }
    const yaml_event_type_t type = event.type;
    const auto& found = event.data.scalar;
    const std::string scalar =
        type == YAML_SCALAR_EVENT ? std::string(found.value, found.value + found.length) : "";
    yaml_event_delete(&event);
    if (type == YAML_STREAM_END_EVENT) return settings;
    if (type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT) {
      levels.push_back({type == YAML_MAPPING_START_EVENT});
    } else if (type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT) {
      levels.pop_back();
      if (!levels.empty()) levels.back().key.reset();
    } else if (!levels.empty() && levels.back().is_mapping && !levels.back().key) {
      levels.back().key = scalar;
    } else if (!levels.empty()) {
      std::string& value = settings.values_[name_at(levels)];
      value.append(value.empty() ? "" : " ").append(scalar);
      levels.back().key.reset();
    }
  }
}

Settings Settings::from_ini(std::string_view text, std::string file_name) {
  Settings settings(std::move(file_name));
  while (!text.empty()) {
    const std::string_view line = before(before(take_line(text), ";"), "#");
    std::string_view value = trimmed(after(line, "="));
    if (value.size() >= 2 && (value[0] == '"' || value[0] == '\'') && value.back() == value[0])
      value = value.substr(1, value.size() - 2);
    settings.values_[lowercase(trimmed(before(line, "=")))] = value;
  }
  return settings;
}

Settings Settings::from_file(const std::filesystem::path& file) {
  std::error_code unknown;
  if (!std::filesystem::exists(file, unknown)) return Settings(file.string());
  const std::string text = decode(run::read_file(file, largest_settings_file)).text;
  return file.extension() == ".ini" ? from_ini(text, file.string()) : from_yaml(text, file.string());
}

std::string Settings::text(const std::string& name) const {
  const auto found = values_.find(name);
  return found == values_.end() || found->second == "null" || found->second == "~" ? "" : found->second;
}

bool Settings::flag(const std::string& name) const { return is_among(lowercase(text(name)), "true yes on"); }

std::optional<double> Settings::amount(const std::string& name, double most) const {
  const std::string value = text(name);
  const auto number = value.empty() ? 0 : parse_real(value);
  if (!number || *number < 0 || *number > most) {
    throw UsageError("bad-settings",
                     messages::not_an_amount(file_name_, name, value, with_decimals(most, 0)));
  }
  return *number > 0 ? number : std::nullopt;
}

}  // namespace banrye::formats
