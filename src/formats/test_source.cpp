#include "formats/test_source.hpp"

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "formats/layouts.hpp"
#include "formats/messages.hpp"
#include "store/fingerprint.hpp"

namespace banrye::formats {
namespace {

namespace fs = std::filesystem;

std::string stored_input(const StoredTest& stored) {
  return stored.input.empty() ? "" : text_of(stored.input);
}

std::string glimpse(std::string_view text) {
  return clipped(replaced(trimmed(text.substr(0, 200)), "\n", " / "), 40);
}

}  // namespace

// The stored answer if there is one, else the first reference's. Every reference must agree with it.
std::optional<TestSource::Objection> TestSource::answer(grade::Test& test, const fs::path& answer_file) {
  if (auto why = programs_.objection(test.input, test.shape))
    return Objection{Flaw::invalid, *std::move(why)};
  Text author;
  if (!answer_file.empty()) {
    test.expected = text_of(answer_file);
    author = messages::stored_answer(answer_file.string());
  }
  for (const HelperProgram& reference : programs_.references) {
    if (!author.empty() && problem_.answers_vary && problem_.checkers.empty()) break;
    std::string output = reference.output(test.input, test.shape);
    if (author.empty()) {
      test.expected = std::move(output);
      author = reference.name();
      programs_.require_acceptable(test, reference);
    } else if (programs_.check(test, output) != judge::Verdict::accepted) {
      const std::lock_guard lock(mutex_);
      if (!answer_file.empty() && programs_.references.size() == 1) references_contradicted_ = true;
      return Objection{Flaw::disputed, messages::disagreement(author, reference.name(), test.shape,
                                                              glimpse(test.expected), glimpse(output))};
    }
  }
  if (author.empty()) return Objection{Flaw::unanswered, messages::no_answer(test.shape)};
  return std::nullopt;
}

std::optional<grade::Test> TestSource::answered(grade::Test test, const fs::path& answer_file) {
  const auto objection = answer(test, answer_file);
  if (!objection) return test;
  const std::lock_guard lock(mutex_);
  SkippedInputs& skipped = skipped_[objection->flaw];
  skipped.fingerprints.insert(store::fingerprint(test.input));
  if (test.input.size() < skipped.shortest) {
    skipped.shortest = test.input.size();
    skipped.note = objection->why;
  }
  return std::nullopt;
}

std::optional<grade::Test> TestSource::stored_test(const StoredTest& stored) {
  const Text shape = stored.input.empty() ? Text(messages::empty_input) : Text(stored.input.string());
  return answered({.input = stored_input(stored), .shape = shape}, stored.answer);
}

grade::Test TestSource::generate(const HelperProgram& generator, std::optional<std::int64_t> seed) const {
  const std::string file = generator.path().string();
  grade::Test test{.shape = messages::output_of(file), .command = generator.command()};
  if (seed) {
    test.input = generator.output("", messages::seed(*seed), {.arguments = {std::to_string(*seed)}});
    test.shape = messages::from_seed(file, *seed);
    test.command += " " + std::to_string(*seed);
  } else {
    test.input = generator.output("", messages::empty_input);
  }
  return test;
}

std::optional<grade::Test> TestSource::completed(grade::Test test) {
  const StoredTest* stored = stored_with(test.input);
  return answered(std::move(test), stored != nullptr ? stored->answer : fs::path());
}

// Among the tests that have an answer file.
const StoredTest* TestSource::stored_with(std::string_view input) {
  const std::lock_guard lock(mutex_);
  if (!stored_by_fingerprint_) {
    std::map<std::string, const StoredTest*> index;
    for (const StoredTest& stored : problem_.stored_tests) {
      if (!stored.answer.empty()) index.emplace(store::fingerprint(stored_input(stored)), &stored);
    }
    stored_by_fingerprint_ = std::move(index);
  }
  const auto found = stored_by_fingerprint_->find(store::fingerprint(input));
  return found == stored_by_fingerprint_->end() ? nullptr : found->second;
}

std::optional<grade::Test> TestSource::candidate(std::string_view input) {
  const StoredTest* stored = stored_with(input);
  grade::Test test{.input = std::string(input)};
  if (stored != nullptr) test.shape = stored->input.string();
  try {
    if (answer(test, stored != nullptr ? stored->answer : fs::path())) return std::nullopt;
  } catch (const HelperFailure&) {
    return std::nullopt;
  }
  return test;
}

bool TestSource::can_invent() const {
  const std::lock_guard lock(mutex_);
  return !programs_.validators.empty() && !programs_.references.empty() && !references_contradicted_;
}

std::vector<Text> TestSource::notes() const {
  std::vector<Text> notes = programs_.notes;
  if (programs_.references.empty()) notes.emplace_back(messages::only_stored_tests);
  const std::lock_guard lock(mutex_);
  for (const auto& [flaw, skipped] : skipped_) {
    const std::size_t others = skipped.fingerprints.size() - 1;
    notes.push_back(others == 0 ? skipped.note : messages::more_like_it(skipped.note, others));
  }
  return notes;
}

}  // namespace banrye::formats
