// The part of the conformance suite that reads a folder's texts and examples.
#include "core/catalogue.hpp"
#include "core/input.hpp"
#include "core/strings.hpp"
#include "judge/language.hpp"
#include "problems/conformance.hpp"
#include "support/paths.hpp"

namespace banrye::testing {
namespace {

TEST_P(Conformance, TheCatalogueKnowsItsTagsSetTierAndTechnique) {
  for (const auto tag : words_of(info.tags)) EXPECT_NE(find_category(problem_tags(), tag), nullptr) << tag;
  EXPECT_TRUE(info.set.empty() || find_category(problem_sets(), info.set) != nullptr);
  EXPECT_NE(find_category(techniques(), info.technique), nullptr);
  for (const LanguageLimit& limit : info.language_limits)
    EXPECT_EQ(judge::language_named(limit.language).id, limit.language);
  EXPECT_GT(tier_rank(info.tier), 0);
  EXPECT_EQ(std::ranges::count(tags_of(info), "samsung"), info.set.starts_with("samsung") ? 1 : 0);
  EXPECT_EQ(&problem(info.id), &subject) << "two folders have one number";
}

TEST_P(Conformance, TheExamplesAreValidAndTheirAnswersRight) {
  const auto examples = subject.examples();
  EXPECT_GE(examples.size(), 2U);
  for (std::size_t at = 0; at < examples.size(); ++at) {
    read_input(subject, source_of(examples[at]), {.strict = true}, [&](std::unique_ptr<Instance> instance) {
      const std::string_view shown =
          embedded_content(subject.files(), "examples/" + std::to_string(at + 1) + ".out");
      EXPECT_EQ(as_output(instance->solve({})), shown);
      EXPECT_TRUE(instance->disputed().empty());
    });
  }
}

TEST_P(Conformance, TheTextbooksAreInItsLanguagesAndExplainedInBoth) {
  EXPECT_FALSE(subject.textbooks("cpp", Locale::en).empty());
  EXPECT_TRUE(info.set.empty() || !subject.textbooks("python", Locale::en).empty());
  EXPECT_TRUE(!info.set.starts_with("samsung") || !subject.textbooks("java", Locale::en).empty());
  const auto comments_in = [](const Textbook& textbook) {
    const std::string_view mark = textbook.language == "python" ? "#" : "//";
    int count = 0;
    bool within = false;
    for (const auto line : lines_of(textbook.code)) {
      const bool is_comment = trimmed(line).starts_with(mark);
      count += is_comment && !within ? 1 : 0;
      within = is_comment;
      EXPECT_TRUE(is_comment || !contains(line, " " + std::string(mark) + " "))
          << "a comment after code: " << line;
    }
    return count;
  };
  const auto english = subject.textbooks({}, Locale::en);
  const auto korean = subject.textbooks({}, Locale::ko);
  for (std::size_t at = 0; at < english.size(); ++at) {
    EXPECT_GT(comments_in(english[at]), 0) << english[at].file;
    EXPECT_EQ(comments_in(english[at]), comments_in(korean[at])) << english[at].file;
  }
}

// The official examples belong to their authors, so they are not in the project.
TEST_P(Conformance, TheOfficialExamplesPassAndAreNotOurs) {
  const auto folder = source_dir().parent_path() / "shared" / "samples" / info.id;
  if (!is_directory(folder)) GTEST_SKIP() << "no folder of official examples beside the checkout";
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    auto file = entry.path();
    if (file.extension() != ".in") continue;
    const auto instance = subject.parse(contents_of(file));
    EXPECT_TRUE(is_right(*instance, contents_of(file.replace_extension(".out")))) << file;
    EXPECT_EQ(std::ranges::count(subject.examples(), instance->text()), 0) << file;
  }
}

}  // namespace
}  // namespace banrye::testing
