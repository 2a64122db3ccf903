// Turns inputs into tests that can be trusted, and keeps account of the inputs that could not be.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "formats/problem_programs.hpp"

namespace banrye::formats {

// Any number of threads use it at once. A test that is nothing has been skipped, and a note says why.
class TestSource {
 public:
  // The problem must outlive it.
  explicit TestSource(const OutsideProblem& problem) : problem_(problem), programs_(problem) {}

  const ProblemPrograms& programs() const { return programs_; }

  std::optional<grade::Test> stored_test(const StoredTest& stored);
  // Only the input and its origin.
  grade::Test generate(const HelperProgram& generator, std::optional<std::int64_t> seed) const;
  std::optional<grade::Test> completed(grade::Test test);
  // For a saved or invented input: whatever goes wrong only rules it out, without a note.
  std::optional<grade::Test> candidate(std::string_view input);

  // There are validators, and references that no stored answer has contradicted.
  bool can_invent() const;
  std::vector<Text> notes() const;

 private:
  enum class Flaw { invalid, disputed, unanswered };
  struct Objection {
    Flaw flaw;
    Text why;
  };
  // The note is about the shortest input.
  struct SkippedInputs {
    Text note;
    std::size_t shortest = std::string::npos;
    std::set<std::string> fingerprints;
  };

  const StoredTest* stored_with(std::string_view input);
  std::optional<Objection> answer(grade::Test& test, const std::filesystem::path& answer_file);
  std::optional<grade::Test> answered(grade::Test test, const std::filesystem::path& answer_file);

  const OutsideProblem& problem_;
  const ProblemPrograms programs_;
  mutable std::mutex mutex_;
  std::map<Flaw, SkippedInputs> skipped_;
  std::optional<std::map<std::string, const StoredTest*>> stored_by_fingerprint_;
  bool references_contradicted_ = false;
};

}  // namespace banrye::formats
