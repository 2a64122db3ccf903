#include <gtest/gtest.h>

#include "../judge/harness.hpp"
#include "core/strings.hpp"
#include "run/files.hpp"

namespace banrye::judge {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> precompiled_files() {
  std::vector<fs::path> files;
  std::error_code missing;
  for (const auto& file : fs::directory_iterator(run::cache_dir() / "headers", missing)) {
    if (file.path().extension() == ".gch") files.push_back(file);
  }
  return files;
}

Build built_from(const std::string& text, bool rough) {
  return build(source_from_text("a.cpp", text, "cpp"), {.rough = rough});
}

std::string output_of(const std::string& text, bool rough = false) {
  return harness::program_of(built_from(text, rough)).run("", {}).output;
}

TEST(PrecompiledHeader, IsMadeAtTheThirdBuildAndDroppedWhenDamaged) {
  const std::string opening = "#define _CRT_SECURE_NO_WARNINGS\n#include <stack>\n#include <cstdio>\n";
  const auto printing = [&](const std::string& word) {
    return opening + "int main() { printf(\"" + word + "\"); }";
  };
  run::remove_tree(run::cache_dir() / "headers");
  for (const char* word : {"1", "2", "3"}) {
    EXPECT_TRUE(precompiled_files().empty());
    EXPECT_EQ(output_of(printing(word)), word);
  }
  ASSERT_EQ(precompiled_files().size(), 1U);
  // What comes before a header must still reach it.
  EXPECT_EQ(output_of("#define stack pile\n" + opening + "std::pile<int> a; int main() { printf(\"4\"); }"),
            "4");
  ASSERT_EQ(precompiled_files().size(), 1U);
  const fs::path header = precompiled_files().front();
  resize_file(header, file_size(header) / 2);
  EXPECT_EQ(output_of(printing("5")), "5");
  EXPECT_FALSE(exists(header));
}

TEST(PrecompiledHeader, OfRoughBuildsTakesNoNameFromTheProgram) {
  const std::string opening = "#include <iostream>\nusing namespace std;\n";
  run::remove_tree(run::cache_dir() / "headers");
  for (const char* name : {"a", "b", "c", "queue"}) {
    EXPECT_EQ(output_of(opening + replaced("int @ = 7; int main() { cout << @; }", "@", name), true), "7")
        << name;
  }
  EXPECT_EQ(precompiled_files().size(), 1U);
}

}  // namespace
}  // namespace banrye::judge
