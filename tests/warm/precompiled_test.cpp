#include "judge/precompiled.hpp"

#include <gtest/gtest.h>

#include "../judge/harness.hpp"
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

Program program_from(const std::string& text, bool rough = false) {
  const PrecompilingScope waits;
  return harness::program_of(build(source_from_text("a.cpp", text), {.rough = rough}));
}

fs::path header_after_three_builds(const std::string& opening, bool rough) {
  run::remove_tree(run::cache_dir() / "headers");
  for (const char* name : {"a", "b", "c"}) {
    EXPECT_TRUE(precompiled_files().empty());
    program_from(opening + "int main() { int " + name + "; }", rough);
  }
  return precompiled_files().at(0);
}

TEST(PrecompiledHeader, IsMadeAtTheThirdBuildAndDroppedWhenDamaged) {
  const std::string opening = "#define _CRT_SECURE_NO_WARNINGS\n#include <vector>\n#include <cstdio>\n";
  const std::string rest = "<int> a; int main() { printf(\"ok\"); }";
  const fs::path header = header_after_three_builds(opening, false);
  // What comes before a header must still reach it.
  EXPECT_EQ(program_from("#define vector pile\n" + opening + "std::pile" + rest).run("", {}).output, "ok");
  resize_file(header, file_size(header) / 2);
  EXPECT_EQ(program_from(opening + "std::vector" + rest).run("", {}).output, "ok");
  EXPECT_FALSE(exists(header));
}

TEST(PrecompiledHeader, OfRoughBuildsTakesNoNameFromTheProgram) {
  const std::string opening = "#include <iostream>\nusing namespace std;\n";
  const fs::path header = header_after_three_builds(opening, true);
  EXPECT_EQ(program_from(opening + "int queue = 7; int main() { cout << queue; }", true).run("", {}).output,
            "7");
  EXPECT_TRUE(exists(header));
}

TEST(PartOfTheLibrary, ServesOnlyARoughBuildThatNeedsNoMore) {
  const auto has_whole_library = [](const std::string& body, bool rough) {
    const PrecompilingScope waits;
    SourceFile copy = source_from_text("a.cpp", R"(#include <bits/stdc++.h>
static_assert(sizeof ::abs(1LL) == sizeof(int), "as with the whole library");
int main() {
#ifdef _GLIBCXX_VALARRAY
  putchar('y');
#endif
)" + body + "}");
    copy.standard = "-std=gnu++14";
    return harness::program_of(build(copy, {.rough = rough})).run("", {}).output == "y";
  };
  EXPECT_FALSE(has_whole_library("std::multiset<double> a{sqrt(2)};", true));
  EXPECT_TRUE(has_whole_library("std::valarray<int> a;", true));
  // A copy that decides a verdict must call the overloads that the file does.
  EXPECT_TRUE(has_whole_library("", false));
}

}  // namespace
}  // namespace banrye::judge
