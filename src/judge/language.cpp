#include "judge/language.hpp"

#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "judge/messages.hpp"

namespace banrye::judge {
namespace {

constexpr std::string_view native_flags =
    "-O2 -Wall -Wno-unknown-pragmas -pipe -fmax-errors=20 -DONLINE_JUDGE -DBOJ";
// With reserved pages, which Java 8 does not know, a stack overflow takes four times the stack's memory.
constexpr std::string_view jvm_flags =
    "-Dfile.encoding=UTF-8 -XX:+UseSerialGC -XX:-UsePerfData -Xshare:auto -DONLINE_JUDGE=1 -DBOJ=1 "
    "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0";
constexpr std::string_view python_self_test = "print(sum(map(int, input().split())))\n";

constexpr Language all_languages[] = {
    {.id = "cpp",
     .name = "C++",
     .family = LanguageFamily::cpp,
     .aliases = "c++ cxx cc g++ cpp11 cpp14 cpp17 cpp20 cpp23 c++11 c++14 c++17 c++20 c++23",
     .extensions = ".cpp .cc .cxx .c++",
     .commands = "g++ clang++",
     .build_flags = native_flags,
     .debian_package = "g++",
     .website = "https://gcc.gnu.org/install/",
     .self_test =
         "#include <cstdio>\n"
         "int main() { int a, b; if (std::scanf(\"%d %d\", &a, &b)) std::printf(\"%d\", a + b); }\n"},
    {.id = "c",
     .name = "C",
     .family = LanguageFamily::c,
     .aliases = "gcc c99 c11 c17",
     .extensions = ".c",
     .commands = "gcc clang",
     .build_flags = native_flags,
     .debian_package = "gcc libc6-dev",
     .website = "https://gcc.gnu.org/install/",
     .self_test = "#include <stdio.h>\n"
                  "int main(void) { int a, b; if (scanf(\"%d %d\", &a, &b)) printf(\"%d\", a + b); }\n"},
    {.id = "java",
     .name = "Java",
     .family = LanguageFamily::java,
     .aliases = "java8 java11 java15 java17 java21",
     .extensions = ".java",
     .commands = "javac",
     // Joining strings inline spares every run the set-up of invokedynamic.
     .build_flags =
         "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Xshare:auto -J-Xss64m "
         "-J-Xmx1g -encoding UTF-8 -proc:none -nowarn -Xmaxerrs 20 -XDstringConcat=inline",
     .run_flags = jvm_flags,
     .seconds = {2, 1},
     .megabytes = {2, 16},
     .debian_package = "default-jdk-headless",
     .website = "https://adoptium.net/",
     // The Korean name shows whether the system lets class files have one.
     .self_test = "class 덧셈 { public static void main(String[] arguments) {\n"
                  "  java.util.Scanner in = new java.util.Scanner(System.in);\n"
                  "  System.out.println(in.nextInt() + in.nextInt()); } }\n"},
    {.id = "python",
     .name = "Python",
     .family = LanguageFamily::python,
     .aliases = "py python3 cpython",
     .extensions = ".py",
     .commands = "python3",
     .run_flags = "-W ignore",
     .seconds = {3, 2},
     .megabytes = {2, 32},
     .debian_package = "python3",
     .website = "https://www.python.org/downloads/",
     .self_test = python_self_test},
    {.id = "pypy",
     .name = "PyPy",
     .family = LanguageFamily::python,
     .aliases = "pypy3",
     .extensions = ".pypy",
     .commands = "pypy3",
     .run_flags = "-W ignore",
     .seconds = {3, 2},
     .megabytes = {2, 128},
     .debian_package = "pypy3",
     .website = "https://pypy.org/download.html",
     .self_test = python_self_test},
    {.id = "javascript",
     .name = "JavaScript",
     .family = LanguageFamily::javascript,
     .aliases = "js node nodejs node.js",
     .extensions = ".js .cjs .mjs",
     .commands = "node nodejs",
     .run_flags = "--stack-size=65536",
     .seconds = {3, 2},
     .megabytes = {2, 0},
     .debian_package = "nodejs",
     .website = "https://nodejs.org/",
     .self_test = "const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);\n"
                  "console.log(a + b);\n"},
    {.id = "kotlin",
     .name = "Kotlin",
     .family = LanguageFamily::kotlin,
     .aliases = "kt",
     .extensions = ".kt",
     .commands = "kotlinc",
     .build_flags = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Xmx1g -nowarn "
                    "-J-XX:-PrintWarnings -include-runtime",
     .run_flags = jvm_flags,
     .seconds = {2, 1},
     .megabytes = {2, 16},
     .debian_package = "kotlin",
     .website = "https://kotlinlang.org/docs/command-line.html",
     .self_test = "fun main() = println(readLine()!!.split(' ').map { it.toInt() }.sum())\n"},
    {.id = "rust",
     .name = "Rust",
     .family = LanguageFamily::rust,
     .aliases = "rs rust2018 rust2021",
     .extensions = ".rs",
     .commands = "rustc",
     .build_flags = "-O --edition 2021 -C strip=debuginfo",
     .megabytes = {1, 16},
     .debian_package = "rustc",
     .website = "https://rustup.rs/",
     .self_test =
         "fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();\n"
         "  print!(\"{}\", line.split_whitespace().flat_map(str::parse::<i32>).sum::<i32>()); }\n"},
    {.id = "go",
     .name = "Go",
     .family = LanguageFamily::go,
     .aliases = "golang",
     .extensions = ".go",
     .commands = "go",
     .build_flags = "build -ldflags=-w",
     .seconds = {1, 2},
     .megabytes = {1, 512},
     .debian_package = "golang-go",
     .website = "https://go.dev/dl/",
     .self_test = "package main\nimport \"fmt\"\n"
                  "func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }\n"},
};

Text language_ids() {
  std::vector<Text> ids;
  for (const auto& language : all_languages) ids.emplace_back(language.id);
  return joined(ids);
}

}  // namespace

std::span<const Language> languages() { return all_languages; }

const Language* find_language(std::string_view name) {
  const std::string lower = lowercase(name);
  for (const auto& language : all_languages) {
    if (language.id == lower || is_among(lower, language.aliases)) return &language;
  }
  return nullptr;
}

const Language* find_language_of(const std::filesystem::path& file) {
  const std::string extension = lowercase(file.extension().string());
  for (const auto& language : all_languages) {
    if (is_among(extension, language.extensions)) return &language;
  }
  return nullptr;
}

const Language& language_named(std::string_view name) {
  if (const auto* language = find_language(name)) return *language;
  throw UsageError("unknown-language", messages::unknown_language(printable(name), language_ids()));
}

const Language& language_of(const std::filesystem::path& file) {
  if (const auto* language = find_language_of(file)) return *language;
  throw UsageError("unknown-language", messages::unknown_extension(printable(file.string()), language_ids()));
}

Text how_to_install(const Language& language) {
  return messages::how_to_install(language.debian_package, language.website);
}

}  // namespace banrye::judge
