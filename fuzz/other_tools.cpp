// Any bytes as another tool's settings file, validator flags, answer and output.
#include "core/error.hpp"
#include "core/strings.hpp"
#include "formats/comparison.hpp"
#include "formats/settings.hpp"
#include "judge/compare.hpp"
#include "support/fuzzing.hpp"

namespace banrye::fuzz {
namespace {

void read_settings(formats::Settings (*parse)(std::string_view, std::string), std::string_view text) {
  constexpr double most = 3600;
  try {
    const formats::Settings settings = parse(text, "settings");
    for (const char* name : {"timelimit", "limits/memory", "a"}) {
      settings.flag(name);
      const double amount = settings.amount(name, most).value_or(most);
      require(amount > 0 && amount <= most, "an amount is within its range");
    }
  } catch (const UsageError& error) {
    require(error.code() == "bad-settings", "a fault is one of the settings");
  }
}

void compare_outputs(std::string_view text) {
  const auto comparison = formats::comparison_from_flags(take_line(text));
  for (const auto& way : {comparison.value_or(formats::OutputRules{}),
                          formats::OutputRules{.kind = formats::OutputRules::Kind::joined_lines}}) {
    require(compare(way, text, text) == judge::Verdict::accepted, "the answer itself is accepted");
    compare(way, before(text, "|"), after(text, "|"));
  }
  const std::string tidy = judge::with_trimmed_lines(text);
  require(judge::with_trimmed_lines(tidy) == tidy, "trimming twice changes nothing");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text = Input(data, size).text();
  read_settings(formats::Settings::from_yaml, text);
  read_settings(formats::Settings::from_ini, text);
  compare_outputs(text);
  return 0;
}

}  // namespace banrye::fuzz
