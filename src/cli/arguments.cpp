#include "cli/arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>

#include "cli/help.hpp"
#include "cli/messages.hpp"
#include "cli/suggest.hpp"
#include "core/error.hpp"
#include "core/strings.hpp"

namespace banrye::cli {
namespace {

std::string dashed(const Option& option) { return "--" + std::string(option.name); }

std::vector<Option> options_of(const Command& command) {
  std::vector<Option> options(command.options.begin(), command.options.end());
  options.insert(options.end(), std::begin(common_options), std::end(common_options));
  return options;
}

[[noreturn]] void refuse_unknown(const Command& command, const std::string& word) {
  std::vector<std::string> names;
  for (const auto& option : options_of(command)) names.push_back(dashed(option));
  refuse_usage(with_suggestion(messages::unknown_option(command.name, word), word.substr(0, word.find('=')),
                               names, messages::see_help(command.name)));
}

}  // namespace

void refuse_usage(const Text& why) { throw UsageError("usage", why); }

// CLI11 only splits the words: its own messages are in English alone.
Arguments::Arguments(const Command& command, std::vector<std::string> words) : command_(&command) {
  const auto options = options_of(command);
  const auto literal = std::find(words.begin(), words.end(), "--");
  const std::vector<std::string> literal_operands(literal + (literal == words.end() ? 0 : 1), words.end());
  words.erase(literal, words.end());
  const std::string last = words.empty() ? "" : words.back();

  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  for (const auto& option : options) {
    if (option.value.empty()) {
      app.add_flag(dashed(option))->disable_flag_override();
    } else {
      app.add_option(dashed(option))->take_all();
    }
  }
  std::reverse(words.begin(), words.end());
  try {
    app.parse(words);
  } catch (const CLI::ParseError&) {
    for (const auto& option : options) {
      if (!option.value.empty() && last == dashed(option))
        refuse_usage(messages::needs_value(last, option.value));
    }
    refuse_usage(messages::flag_with_value(usage_of(command)));
  }
  for (const auto& word : app.remaining()) {
    if (word.size() > 1 && word[0] == '-') refuse_unknown(command, word);
    operands_.push_back(word);
  }
  operands_.insert(operands_.end(), literal_operands.begin(), literal_operands.end());
  for (const auto& option : options) take(option, app.get_option(dashed(option))->results());
  check_operands();
}

void Arguments::take(const Option& option, const std::vector<std::string>& given) {
  if (given.size() > 1 && !option.repeats && !option.value.empty())
    refuse_usage(messages::given_twice(dashed(option)));
  const auto choices = split(option.value, '|');
  for (const auto& value : given) {
    if (value.empty() || value.starts_with("--"))
      refuse_usage(messages::needs_value(dashed(option), option.value));
    if (choices.size() > 1 && std::find(choices.begin(), choices.end(), value) == choices.end()) {
      refuse_usage(messages::not_a_choice(dashed(option), value, joined({choices.begin(), choices.end()})));
    }
    values_.emplace_back(option.name, value);
  }
}

void Arguments::check_operands() const {
  const auto names = words_of(command_->operands);
  if (operands_.size() > names.size())
    refuse_usage(messages::extra_operand(operands_[names.size()], usage_of(*command_)));
  if (operands_.size() < names.size() && !names[operands_.size()].starts_with('[')) {
    refuse_usage(messages::missing_operand(names[operands_.size()], command_->example));
  }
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
  if (!given)
    refuse_usage(
        messages::missing_operand(dashed(option) + " " + std::string(option.value), command_->example));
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
  double number = 0;
  const char* end = text->data() + text->size();
  const auto result = std::from_chars(text->data(), end, number);
  if (result.ec != std::errc() || result.ptr != end || !(number >= min && number <= max)) {
    refuse_usage(messages::not_a_number(dashed(option), *text, with_decimals(min, 2), with_decimals(max, 0)));
  }
  return number;
}

void Arguments::exclude(const Option& one, const Option& other) const {
  if (has(one) && has(other)) refuse_usage(messages::not_together(dashed(one), dashed(other)));
}

}  // namespace banrye::cli
