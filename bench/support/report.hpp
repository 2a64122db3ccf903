// Collects a benchmark's figures and prints them as Markdown tables.
#pragma once

#include <string>
#include <vector>

#include "support/measure.hpp"

namespace banrye::bench {

// One input of a pair that shows how cost grows.
struct SizedMeasurement {
  std::string input;
  Measurement measurement;
};

class Report {
 public:
  // The library beside another method on one input. The answers must agree, and the library should be
  // `target` times as fast.
  void compare(const std::string& problem, const std::string& input, const std::string& baseline_name,
               const Measurement& baseline, const Measurement& library, double target);

  // Time and memory at two sizes.
  void growth(const std::string& problem, const SizedMeasurement& small, const SizedMeasurement& large);

  // Any other figure, such as bytes an item. Leave `target` empty if it has none.
  void figure(const std::string& problem, const std::string& name, const std::string& value,
              const std::string& target = {}, bool met = true);

  // Prints the tables and gives the exit code: 1 if answers differed or a target was missed.
  int print() const;

 private:
  std::string outcome(bool met);

  std::vector<std::string> comparisons_;
  std::vector<std::string> growths_;
  std::vector<std::string> figures_;
  bool all_met_ = true;
};

// Three significant digits, with no exponent.
std::string format_number(double value);
std::string format_seconds(double seconds);
std::string format_bytes(double bytes);

}  // namespace banrye::bench
