// The words after a command's name. Every fault in them is a UsageError in the user's language.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/command.hpp"

namespace banrye::cli {

class Arguments {
 public:
  Arguments(const Subcommand& command, const std::vector<std::string>& words);

  const std::vector<std::string>& operands() const { return operands_; }
  const std::string& operand(std::size_t index) const { return operands_.at(index); }
  std::optional<std::string> optional_operand(std::size_t index) const;

  bool has(const Option& option) const { return !values(option).empty(); }
  std::vector<std::string> values(const Option& option) const;
  std::optional<std::string> value(const Option& option) const;
  std::string required(const Option& option) const;
  std::optional<std::int64_t> integer(const Option& option, std::int64_t min, std::int64_t max) const;
  std::optional<double> real(const Option& option, double min, double max) const;

  // Refuses the two together.
  void exclude(const Option& one, const Option& other) const;

 private:
  void take(const Option& option, const std::string& value);
  void check_operands() const;

  const Subcommand* command_;
  std::vector<std::string> operands_;
  std::vector<std::pair<std::string_view, std::string>> values_;
};

[[noreturn]] void refuse_usage(const Text& why);

// The complaint, then up to three known words that the typed one may be a slip for, or else `otherwise`.
Text with_suggestion(const Text& complaint, std::string_view typed, const std::vector<std::string>& known,
                     const Text& otherwise);

}  // namespace banrye::cli
