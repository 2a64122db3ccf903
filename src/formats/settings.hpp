// The settings files of other tools, as flat lists of names and values.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace banrye::formats {

// Every fault is a UsageError ("bad-settings") that names the file.
class Settings {
 public:
  // A nested key is named "outer/inner", and a list's items are joined by spaces.
  static Settings from_yaml(std::string_view text, std::string file_name);
  // Lines of `name = value`. Names become lower case.
  static Settings from_ini(std::string_view text, std::string file_name);
  // By its extension. A missing file has no settings.
  static Settings from_file(const std::filesystem::path& file);

  // Empty where it is not set.
  std::string text(const std::string& name) const;
  bool flag(const std::string& name) const;
  // Nothing where it is not set, or is 0.
  std::optional<double> amount(const std::string& name, double most) const;

 private:
  explicit Settings(std::string file_name) : file_name_(std::move(file_name)) {}

  std::string file_name_;
  std::map<std::string, std::string> values_;
};

}  // namespace banrye::formats
