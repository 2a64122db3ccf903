#include "support/report.hpp"

#include <array>
#include <cstdio>
#include <initializer_list>

namespace banrye::bench {
namespace {

std::string table_row(std::initializer_list<std::string> cells) {
  std::string row = "|";
  for (const std::string& cell : cells) row += " " + cell + " |";
  return row;
}

void print_table(std::initializer_list<std::string> headings, const std::vector<std::string>& rows) {
  if (rows.empty()) return;
  std::printf("%s\n|", table_row(headings).c_str());
  for (std::size_t column = 0; column < headings.size(); ++column) std::printf("---|");
  for (const std::string& row : rows) std::printf("\n%s", row.c_str());
  std::printf("\n\n");
}

std::string time_and_memory(const Measurement& measurement) {
  return format_seconds(measurement.seconds) + ", " + format_bytes(measurement.peak_bytes);
}

}  // namespace

std::string format_number(double value) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.*f", value >= 100 ? 0 : value >= 10 ? 1 : 2, value);
  return text.data();
}

std::string format_seconds(double seconds) {
  if (seconds >= 1) return format_number(seconds) + " s";
  return seconds >= 1e-3 ? format_number(seconds * 1e3) + " ms" : format_number(seconds * 1e6) + " µs";
}

std::string format_bytes(double bytes) { return format_number(bytes / 1e6) + " MB"; }

void Report::compare(const std::string& problem, const std::string& input, const std::string& baseline_name,
                     const Measurement& baseline, const Measurement& library, double target) {
  const double ratio = baseline.seconds / library.seconds;
  const bool agree = baseline.answer == library.answer;
  const std::string result = outcome(agree && ratio >= target);
  comparisons_.push_back(table_row({problem, input, baseline_name, format_seconds(baseline.seconds),
                                    format_seconds(library.seconds), format_number(ratio) + "x",
                                    format_number(target) + "x", agree ? result : "ANSWERS DIFFER"}));
}

void Report::growth(const std::string& problem, const SizedMeasurement& small,
                    const SizedMeasurement& large) {
  growths_.push_back(table_row({problem, small.input, time_and_memory(small.measurement), large.input,
                                time_and_memory(large.measurement),
                                format_number(large.measurement.seconds / small.measurement.seconds) + "x"}));
}

void Report::figure(const std::string& problem, const std::string& name, const std::string& value,
                    const std::string& target, bool met) {
  const std::string result = outcome(met);
  figures_.push_back(table_row({problem, name, value, target, target.empty() && met ? "" : result}));
}

int Report::print() const {
  print_table({"problem", "input", "against", "its time", "library", "ratio", "target", "result"},
              comparisons_);
  print_table(
      {"problem", "smaller input", "time, peak memory", "larger input", "time, peak memory", "time grew"},
      growths_);
  print_table({"problem", "figure", "measured", "target", "result"}, figures_);
  return all_met_ ? 0 : 1;
}

std::string Report::outcome(bool met) {
  all_met_ = all_met_ && met;
  return met ? "met" : "MISSED";
}

}  // namespace banrye::bench
