#include "harness.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <stdexcept>

#include "core/strings.hpp"
#include "judge/toolchain.hpp"
#include "run/system.hpp"
#include "support/paths.hpp"

namespace banrye::judge::harness {
namespace {

class OwnCache : public ::testing::Environment {
 public:
  void SetUp() override {
    folder_.emplace();
    variable_.emplace("XDG_CACHE_HOME", folder_->path().string());
    state_.emplace("XDG_STATE_HOME", folder_->path().string());
  }

  void TearDown() override {
    state_.reset();
    variable_.reset();
    folder_.reset();
  }

 private:
  std::optional<testing::Sandbox> folder_;
  std::optional<ScopedVariable> variable_;
  std::optional<ScopedVariable> state_;
};

[[maybe_unused]] const auto* const own_cache = ::testing::AddGlobalTestEnvironment(new OwnCache);

}  // namespace

ScopedVariable::ScopedVariable(std::string name, const std::string& value)
    : name_(std::move(name)), old_value_(run::environment_variable(name_)) {
  setenv(name_.c_str(), value.c_str(), 1);
}

ScopedVariable::~ScopedVariable() {
  if (old_value_) {
    setenv(name_.c_str(), old_value_->c_str(), 1);
  } else {
    unsetenv(name_.c_str());
  }
}

bool can_skip(const Language& language) {
  return is_among(language.id, "kotlin rust go") && find_toolchain(language) == nullptr;
}

Build build_text(std::string_view name, std::string_view text, const BuildOptions& options) {
  return build(source_from_text(name, text), options);
}

Program program_of(const Build& built) {
  if (!built.program) throw std::runtime_error("CE: " + built.messages + spelled(built.notes));
  return *built.program;
}

RunResult run_text(std::string_view name, std::string_view text, std::string_view input) {
  return program_of(build_text(name, text)).run(input, {});
}

std::string outcome_of(const RunResult& result) {
  if (result.failure) return std::string(code_of(*result.failure)) + " " + result.errors;
  return std::string(trimmed_right(result.output));
}

std::string spelled(const std::vector<Text>& notes) { return joined(notes, "\n").in(Locale::en); }

std::string spelled(const std::vector<Caveat>& caveats) {
  std::string text;
  for (const auto& [code, message, line] : caveats)
    text += std::string(code) + ":" + std::to_string(line) + " " + message.in(Locale::en) + "\n";
  return text;
}

}  // namespace banrye::judge::harness
