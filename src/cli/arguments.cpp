#include "cli/arguments.hpp"

#include <algorithm>

#include "cli/messages.hpp"
#include "core/error.hpp"
#include "core/strings.hpp"
#include "formats/comparison.hpp"

namespace banrye::cli {
namespace {

std::string dashed(const Option& option) { return "--" + std::string(option.name); }

[[noreturn]] void refuse_unknown(const Subcommand& command, const std::string& word) {
  std::vector<std::string> names;
  for (const auto& option : with_common_options(command.options)) names.push_back(dashed(option));
  refuse_usage(with_suggestion(messages::unknown_option(command.name, word), word.substr(0, word.find('=')),
                               names, messages::see_help(command.name)));
}

}  // namespace

void refuse_usage(const Text& why) { throw UsageError("usage", why); }

Arguments::Arguments(const Subcommand& command, const std::vector<std::string>& words) : command_(&command) {
  const auto options = with_common_options(command.options);
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--") {
      operands_.insert(operands_.end(), word + 1, words.end());
      break;
    }
    if (word->size() < 2 || !word->starts_with('-')) {
      operands_.push_back(*word);
      continue;
    }
    const auto option = std::ranges::find(options, before(*word, "="), dashed);
    if (option == options.end()) refuse_unknown(command, *word);
    const bool joined_by_sign = contains(*word, "=");
    if (option->value.empty()) {
      if (joined_by_sign) refuse_usage(messages::flag_with_value(dashed(*option)));
      values_.emplace_back(option->name, "");
    } else if (joined_by_sign || word + 1 == words.end()) {
      take(*option, std::string(after(*word, "=")));
    } else {
      take(*option, *++word);
    }
  }
  check_operands();
}

void Arguments::take(const Option& option, const std::string& value) {
  if (value.empty() || value.starts_with("--"))
    refuse_usage(messages::needs_value(dashed(option), option.value));
  if (has(option) && !option.repeats) refuse_usage(messages::given_twice(dashed(option)));
  const auto choices = split(option.value, '|');
  if (choices.size() > 1 && std::ranges::find(choices, value) == choices.end())
    refuse_usage(messages::not_a_choice(dashed(option), value, joined({choices.begin(), choices.end()})));
  values_.emplace_back(option.name, value);
}

void Arguments::check_operands() const {
  const auto names = words_of(command_->operands);
  if (operands_.size() > names.size() && !contains(command_->operands, "..."))
    refuse_usage(messages::extra_operand(operands_[names.size()], usage_of(*command_)));
  if (operands_.size() < names.size() && !names[operands_.size()].starts_with('['))
    refuse_usage(messages::missing_operand(before(names[operands_.size()], "..."), command_->example));
}

std::optional<std::string> Arguments::optional_operand(std::size_t index) const {
  return index < operands_.size() ? std::optional(operands_[index]) : std::nullopt;
}

std::vector<std::string> Arguments::values(const Option& option) const {
  std::vector<std::string> found;
  for (const auto& [name, value] : values_) {
    if (name == option.name) found.push_back(value);
  }
  return found;
}

std::optional<std::string> Arguments::value(const Option& option) const {
  const auto found = values(option);
  return found.empty() ? std::nullopt : std::optional(found.back());
}

std::string Arguments::required(const Option& option) const {
  const auto given = value(option);
  if (!given) refuse_usage(messages::missing_operand(spelling_of(option), command_->example));
  return *given;
}

std::optional<std::int64_t> Arguments::integer(const Option& option, std::int64_t min,
                                               std::int64_t max) const {
  const auto text = value(option);
  if (!text) return std::nullopt;
  const auto number = parse_integer(*text);
  if (!number || *number < min || *number > max) {
    refuse_usage(messages::not_an_integer(dashed(option), *text, with_commas(min), with_commas(max)));
  }
  return number;
}

std::optional<double> Arguments::real(const Option& option, double min, double max) const {
  const auto text = value(option);
  if (!text) return std::nullopt;
  const auto number = formats::parse_real(*text);
  if (!number || *number < min || *number > max) {
    refuse_usage(messages::not_a_number(dashed(option), *text, with_decimals(min, 2), with_decimals(max, 0)));
  }
  return number;
}

void Arguments::exclude(const Option& one, const Option& other) const {
  if (has(one) && has(other)) refuse_usage(messages::not_together(dashed(one), dashed(other)));
}

}  // namespace banrye::cli
