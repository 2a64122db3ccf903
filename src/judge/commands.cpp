#include "judge/commands.hpp"

#include "core/strings.hpp"
#include "judge/messages.hpp"
#include "judge/versions.hpp"
#include "run/platform.hpp"

namespace banrye::judge {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kotlin_archive = "out/program.jar";

// Without -no-pie, older sanitizers crash at random on kernels that randomise addresses widely.
constexpr std::string_view sanitizer_flags =
    "-Og -g1 -w -fsanitize=address,undefined -fno-omit-frame-pointer -fno-pie -no-pie -D_GLIBCXX_ASSERTIONS";

// What gcc 14 made errors, judges' compilers still accept: a qsort comparator that takes int*, for one.
constexpr std::string_view lenient_c =
    "-std=gnu11 -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion "
    "-Wno-error=incompatible-pointer-types";

// Prints a syntax error as Python would, without a traceback of the check itself.
constexpr std::string_view python_check =
    "import sys\n"
    "try: compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n"
    "except (SyntaxError, ValueError, RecursionError, MemoryError) as error:\n"
    "  import traceback\n"
    "  text = ''.join(traceback.format_exception_only(type(error), error))\n"
    "  sys.exit(text if sys.argv[1] in text else sys.argv[1] + ': ' + text)\n";

std::string executable() { return run::executable_named("out/program").string(); }

void add_words(Words& words, std::string_view list) {
  for (const std::string_view word : words_of(list)) words.emplace_back(word);
}

Words starting_with(const fs::path& program, std::string_view flags) {
  Words words{program.string()};
  add_words(words, flags);
  return words;
}

Words native_command(const SourceFile& source, const Toolchain& toolchain, const BuildOptions& options) {
  Words words = starting_with(toolchain.tool, source.language->build_flags);
  add_words(words, options.sanitize ? sanitizer_flags : run::static_link_flag);
  if (options.rough) add_words(words, "-O0 -w -fpermissive");
  if (source.poisons_locals) words.emplace_back(poison_flag);
  words.insert(words.end(), options.flags.begin(), options.flags.end());
  for (const fs::path& folder : options.include_dirs) words.push_back("-I" + fs::absolute(folder).string());
  if (source.on_disk)
    words.insert(words.end(), {"-iquote", fs::absolute(source.path).parent_path().string()});
  return words;
}

// The file as it is comes first, so nothing that compiles on a judge is ever given another meaning.
std::vector<Attempt> native_attempts(const SourceFile& source, const Words& base) {
  const LanguageFamily family = source.language->family;
  const bool is_c = family == LanguageFamily::c;
  std::vector<Attempt> attempts;
  const auto add = [&](const Adapted& adapted, std::string_view standard, Words only_after = {}) {
    Words command = base;
    add_words(command, standard);
    if (!adapted.prelude.empty()) command.insert(command.end(), {"-include", std::string(prelude_name)});
    command.insert(command.end(), {adapted.file_name, "-lm", "-o", executable()});
    attempts.push_back({adapted, std::move(command), std::move(only_after), is_c ? "" : standard});
  };
  const std::string_view usual = is_c                      ? lenient_c
                                 : source.standard.empty() ? "-std=gnu++17"
                                                           : source.standard;
  Adapted adapted = adapt(source);
  add(adapted, usual);
  if (auto portable = adapt_visual_studio_names(adapted, family)) {
    adapted = std::move(*portable);
    add(adapted, usual);
  }
  if (is_c || !source.standard.empty()) return attempts;
  add(adapted, "-std=gnu++2b");
  attempts.back().adapted.notes.push_back(messages::other_standard("C++23"));
  // C++17 took common names such as `size`, `data` and `byte`, and dropped some old syntax.
  add(adapted, "-std=gnu++14", {"ambiguous", "C++17 does not allow"});
  attempts.back().adapted.notes.push_back(messages::other_standard("C++14"));
  return attempts;
}

// What follows a tool's own flags, in the families that are built in one way.
Words target_arguments(LanguageFamily family, const std::string& file) {
  const std::string products(products_folder);
  if (family == LanguageFamily::java) return {"-cp", products, "-d", products, file};
  if (family == LanguageFamily::kotlin) return {"-d", std::string(kotlin_archive), file};
  if (family == LanguageFamily::python)
    return {"-I", "-S", "-W", "ignore", "-c", std::string(python_check), file};
  if (family == LanguageFamily::javascript) return {"--check", file};
  return {"-o", executable(), file};
}

int heap_megabytes(const AppliedLimits& limits, Heap heap) {
  return heap == Heap::tight ? limits.megabytes - runtime_megabytes : 4 * limits.megabytes;
}

Words jvm_sizes(const AppliedLimits& limits, Heap heap) {
  const auto flag = [](const char* name, int megabytes) { return name + std::to_string(megabytes) + "m"; };
  // A small young generation leaves room for one big array, which must fit into the old one.
  Words words{flag("-Xmx", heap_megabytes(limits, heap)), flag("-Xms", limits.megabytes / 2),
              flag("-Xmn", limits.megabytes / (heap == Heap::tight ? 8 : 32)),
              flag("-Xss", limits.stack_megabytes)};
  // It then grows only as far as the live objects need.
  if (heap == Heap::roomy) words.emplace_back("-XX:MinHeapFreeRatio=5");
  return words;
}

}  // namespace

std::vector<Attempt> attempts_for(const SourceFile& source, const Toolchain& toolchain,
                                  const BuildOptions& options) {
  const Language& language = *source.language;
  if (has_sanitizers(language)) return native_attempts(source, native_command(source, toolchain, options));
  Attempt attempt{.adapted = adapt(source), .command = starting_with(toolchain.tool, language.build_flags)};
  attempt.command.insert(attempt.command.end(), options.flags.begin(), options.flags.end());
  if (is_old_kotlin(language, toolchain)) adapt_to_old_kotlin(attempt.adapted);
  for (auto& word : target_arguments(language.family, attempt.adapted.file_name)) {
    attempt.command.push_back(std::move(word));
  }
  return {attempt};
}

std::string Program::Parts::with_user_path(std::string_view text) const {
  const std::string relative =
      replaced(replaced(text, folder.path().string() + "/", ""), "./" + file_name, file_name);
  return replaced(replaced(relative, "file://" + file_name, file_name), file_name, shown_path);
}

Words runtime_command(const Program::Parts& parts, const AppliedLimits& limits, Heap heap) {
  const LanguageFamily family = parts.language->family;
  if (!parts.toolchain->java.empty()) {
    Words words = starting_with(parts.toolchain->java, parts.language->run_flags);
    for (std::string& size : jvm_sizes(limits, heap)) words.push_back(std::move(size));
    return words;
  }
  if (family != LanguageFamily::python && family != LanguageFamily::javascript) return {};
  Words words = starting_with(parts.toolchain->tool, parts.language->run_flags);
  add_words(words, parts.run_flags);
  if (family == LanguageFamily::javascript)
    words.push_back("--max-old-space-size=" + std::to_string(heap_megabytes(limits, heap)));
  return words;
}

Words run_command(const Program::Parts& parts, const AppliedLimits& limits, Heap heap) {
  const fs::path& folder = parts.folder.path();
  Words words = runtime_command(parts, limits, heap);
  if (!parts.toolchain->java.empty()) {
    const bool is_java = parts.language->family == LanguageFamily::java;
    words.insert(words.end(),
                 {"-cp", (folder / (is_java ? products_folder : kotlin_archive)).string(), parts.main_class});
  } else {
    words.push_back((folder / (words.empty() ? executable() : parts.file_name)).string());
  }
  return words;
}

run::Command command_to_run(const Program::Parts& parts, const fs::path& folder, Words arguments,
                            const run::ProcessLimits& limits) {
  Words words = run::plain_environment(folder, run::SearchPath::system);
  // With a fixed hash seed a failure repeats. PyPy sizes its nursery by the processor's cache, up to 100s of
  // MB.
  if (parts.language->family == LanguageFamily::python) {
    add_words(words, "PYTHONUTF8=1 PYTHONHASHSEED=0 PYTHONDONTWRITEBYTECODE=1 PYPY_GC_NURSERY=4MB");
  }
  if (parts.sanitized) {
    add_words(words,
              "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:quarantine_size_mb=32 "
              "UBSAN_OPTIONS=print_stacktrace=1");
  }
  return {std::move(arguments), folder, std::move(words), std::vector{folder}, limits};
}

run::Command command_to_build(const fs::path& folder, Words arguments, const run::ProcessLimits& limits) {
  Words words = run::plain_environment(folder, run::SearchPath::user);
  add_words(words, "CCACHE_DISABLE=1 CGO_ENABLED=0 GO111MODULE=off GOTOOLCHAIN=local");
  return {std::move(arguments), folder, std::move(words), std::vector{folder}, limits};
}

}  // namespace banrye::judge
