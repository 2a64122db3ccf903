#include "judge/cache.hpp"

#include <gtest/gtest.h>

#include <future>

#include "harness.hpp"
#include "support/paths.hpp"

namespace banrye::judge {
namespace {

using namespace harness;
namespace fs = std::filesystem;

constexpr std::string_view prints_value =
    "#include <stdio.h>\n#include \"value.h\"\nint main() { printf(\"%d\", VALUE); }";

TEST(Cache, KeysTellPartsApart) { EXPECT_NE(Cache::key_of({"ab", "c"}), Cache::key_of({"a", "bc"})); }

TEST(Cache, TakesADamagedEntryForAMissingOne) {
  const testing::Sandbox sandbox;
  const Cache cache(sandbox.path(), 1 << 20);
  const Cache::Fields fields{"", std::string("a\n\0b", 4)};
  cache.store("key", fields);
  EXPECT_EQ(cache.load("key"), fields);
  const std::string whole = testing::contents_of(sandbox.path() / "key");
  for (std::size_t at = 0; at < whole.size(); ++at) {
    sandbox.write("key", whole.substr(0, at));
    EXPECT_EQ(cache.load("key"), std::nullopt);
    sandbox.write("key", whole.substr(0, at) + '~' + whole.substr(at + 1));
    EXPECT_EQ(cache.load("key"), std::nullopt);
  }
}

TEST(Cache, EvictsWhatWentUnusedForLongest) {
  const testing::Sandbox sandbox;
  const Cache cache(sandbox.path(), 45'000);
  const Cache::Fields big{std::string(10'000, 'x')};
  auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(9);
  for (const auto* key : {"a", "b", "c", "d"}) {
    cache.store(key, big);
    fs::last_write_time(sandbox.path() / key, long_ago += std::chrono::hours(1));
  }
  EXPECT_TRUE(cache.load("a"));
  cache.store("e", big);
  EXPECT_FALSE(cache.load("b"));
  for (const auto* key : {"a", "c", "d", "e"}) EXPECT_TRUE(cache.load(key)) << key;
}

TEST(Cache, NeverGivesAWrongEntryWhileOthersStoreAndEvict) {
  const testing::Sandbox sandbox;
  const auto churn = [&] {
    const Cache cache(sandbox.path(), 20'000);
    for (int round = 0; round < 200; ++round) {
      const std::string key(1, 'a' + round % 7);
      const Cache::Fields fields{std::string(4000, key[0])};
      EXPECT_EQ(cache.load(key).value_or(fields), fields);
      cache.store(key, fields);
    }
  };
  std::vector<std::future<void>> judges(4);
  for (auto& judge : judges) judge = std::async(std::launch::async, churn);
  for (auto& judge : judges) judge.get();
}

TEST(CompileCache, IsUsedUntilAHeaderChanges) {
  const testing::Sandbox sandbox;
  const BuildOptions options{.include_dirs = {sandbox.path()}};
  sandbox.write("value.h", "#include \"deep/er.h\"\n");
  sandbox.write("deep/er.h", "#define VALUE 1\n");
  EXPECT_FALSE(build_text("a.c", prints_value, options).cached);
  const Build again = build_text("b.c", prints_value, options);
  EXPECT_TRUE(again.cached);
  EXPECT_EQ(outcome_of(program_of(again).run("", {})), "1");
  sandbox.write("deep/er.h", "#define VALUE 2\n");
  EXPECT_EQ(outcome_of(program_of(build_text("a.c", prints_value, options)).run("", {})), "2");
}

TEST(CompileCache, AProgramOutlivesItsEntry) {
  const testing::Sandbox sandbox;
  const ScopedVariable home("XDG_CACHE_HOME", sandbox.path() / "cache");
  const std::string_view text = language_named("c").self_test;
  std::vector<std::future<Build>> judges(4);
  for (auto& judge : judges) judge = std::async(std::launch::async, [&] { return build_text("a.c", text); });
  for (auto& judge : judges) EXPECT_EQ(outcome_of(program_of(judge.get()).run("1 2", {})), "3");
  const Build built = build_text("a.c", text);
  EXPECT_TRUE(built.cached);
  fs::remove_all(sandbox.path() / "cache");
  EXPECT_EQ(outcome_of(program_of(built).run("1 2", {})), "3");
}

TEST(CompileCache, IsNotNeeded) {
  const testing::Sandbox sandbox;
  // Not even root can make a folder below a file.
  const ScopedVariable home("XDG_CACHE_HOME", sandbox.write("file", "") / "cache");
  EXPECT_EQ(outcome_of(run_text("a.c", language_named("c").self_test)), "42");
}

}  // namespace
}  // namespace banrye::judge
