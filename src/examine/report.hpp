// All that an examination found, as plain data. The terminal, the JSON and the page are three drawings of it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "locate/locate.hpp"

namespace banrye::examine {

// How many tests ran, and the most that one of them took.
struct Usage {
  int tests = 0;
  double seconds = 0;
  std::int64_t peak_bytes = 0;
  judge::AppliedLimits limits;
  bool borderline = false;
};

struct Report {
  // The id is empty for `stress`, and the problem is null unless it is built in.
  std::string problem_id;
  Text title;
  const Problem* problem = nullptr;
  // Judged in the Samsung form, whether asked for or recognised.
  bool cases = false;
  // False where a checker takes other outputs than the expected one.
  bool has_one_answer = true;
  // In the language that gave the verdict.
  judge::SourceFile source;

  judge::Verdict verdict = judge::Verdict::accepted;
  std::vector<judge::Caveat> caveats;
  std::string compiler_messages;
  Usage usage;
  std::optional<grade::SecondOpinion> second_opinion;

  // For every verdict but AC and CE. Until `diagnosed`, it holds only the first failing test.
  std::optional<diagnose::Diagnosis> diagnosis;
  bool diagnosed = false;
  // Where the counterexample is saved; empty if that could not be done.
  std::filesystem::path saved;
  locate::Location location;

  // The steps that the budget cut short, by their codes in JSON.
  std::vector<std::string_view> incomplete;
  std::vector<Text> notes;
  // Its number in the history, if it is recorded.
  std::optional<std::int64_t> submission;

  bool has_divergence() const { return location.comparison && location.comparison->divergence; }
};

}  // namespace banrye::examine
