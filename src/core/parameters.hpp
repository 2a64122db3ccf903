// Rules that `--param NAME=VALUE` changes.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace banrye {

struct Parameter {
  std::string_view name;
  Message meaning;
  // The range of the number, or of each number of a list.
  std::int64_t min = 0;
  std::int64_t max = 1;
};

// The values that the user gave. Each getter throws UsageError for a value of the wrong form.
class Parameters {
 public:
  Parameters() = default;
  // Throws UsageError for a setting that is not NAME=VALUE, is given twice, or is not among `known`.
  Parameters(const std::vector<std::string>& settings, std::span<const Parameter> known);

  std::optional<std::int64_t> integer(const Parameter& parameter) const;
  // Numbers with commas between them.
  std::optional<std::vector<std::int64_t>> integers(const Parameter& parameter) const;
  std::optional<bool> flag(const Parameter& parameter) const;

 private:
  // By the names of the known parameters.
  std::map<std::string_view, std::string> values_;
};

}  // namespace banrye
