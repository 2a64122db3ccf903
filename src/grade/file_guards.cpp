#include "grade/file_guards.hpp"

#include <algorithm>
#include <set>

#include "core/strings.hpp"
#include "grade/messages.hpp"
#include "judge/adapt/adapt.hpp"

namespace banrye::grade {
namespace {

using judge::LocalAccess;

enum class WithoutFiles { same, better, worse };

WithoutFiles compare_runs(Tester& with, Tester& without, const std::vector<Test>& tests, LocalAccess access) {
  for (const Test& test : tests) {
    const Trial given = with.probe(test, with.seconds_allowed());
    // Nothing is learnt from a program that does not end, and it is rejected anyway.
    if (given.verdict == judge::Verdict::time_limit) break;
    const Trial denied = without.probe(test, 2 * given.run.cpu_seconds + 1);
    if (given.run.failure == denied.run.failure && given.run.output == denied.run.output) continue;
    const bool given_passes = given.verdict == judge::Verdict::accepted;
    if (given_passes && denied.verdict == judge::Verdict::accepted) continue;
    const bool prints = !denied.run.failure && !trimmed(denied.run.output).empty();
    return access == LocalAccess::output && !given_passes && prints ? WithoutFiles::better
                                                                    : WithoutFiles::worse;
  }
  return WithoutFiles::same;
}

void add_caveats(Judgement& judgement, const std::vector<judge::LocalFile>& files) {
  for (auto file = files.begin(); file != files.end(); ++file) {
    // Of two openings of one file, the first is a test for it.
    if (std::ranges::count(file + 1, files.end(), file->path, &judge::LocalFile::path) > 0) continue;
    const bool reads = file->access == LocalAccess::input;
    judgement.caveats.push_back({judge::caveat_code::local_file,
                                 (reads ? messages::reads_file : messages::writes_file)(file->path),
                                 file->line});
    judgement.notes.push_back(
        (reads ? messages::input_redirected : messages::output_redirected)(file->line, file->path));
  }
}

}  // namespace

void check_local_files(Judgement& judgement, const std::vector<Batch>& batches) {
  const std::vector<judge::LocalFile> all = judge::adapt(judgement.source).local_files;
  if (all.empty()) return;
  // A program that gets no input may print one right answer by chance, but not several.
  constexpr std::size_t enough = 4;
  std::set<std::string> answers;
  const std::vector<Test> tests =
      first_tests(batches, enough, [&](const Test& test) { return answers.insert(test.expected).second; });
  for (const LocalAccess access : {LocalAccess::input, LocalAccess::output}) {
    std::vector<judge::LocalFile> files = all;
    std::erase_if(files, [access](const judge::LocalFile& file) { return file.access != access; });
    if (files.empty()) continue;
    judge::SourceFile bare = judgement.source;
    bare.withheld = access;
    const auto program = judge::build(bare).program;
    auto tester = program ? std::make_unique<Tester>(*judgement.task, *program) : nullptr;
    const WithoutFiles outcome =
        tester ? compare_runs(*judgement.tester, *tester, tests, access) : WithoutFiles::worse;
    if (outcome == WithoutFiles::worse) add_caveats(judgement, files);
    if (outcome != WithoutFiles::better) continue;
    judgement.source = std::move(bare);
    judgement.tester = std::move(tester);
  }
}

}  // namespace banrye::grade
