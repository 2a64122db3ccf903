#include "judge/versions.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "judge/messages.hpp"

namespace banrye::judge {
namespace {

using Version = std::pair<int, int>;

// What older versions say about the newer features that solutions use. `|` divides the phrases.
struct Novelty {
  LanguageFamily family;
  Version since;
  std::string_view phrases;
};

constexpr Novelty novelties[] = {
    {LanguageFamily::cpp, {13, 0}, "error: format: No such file"},
    {LanguageFamily::cpp, {14, 0}, "error: print: No such file"},
    {LanguageFamily::java, {11, 0}, "class var\n|method repeat(int)|method strip()|method isBlank()"},
    {LanguageFamily::java, {16, 0}, "class record\n"},
    {LanguageFamily::java,
     {21, 0},
     "method getFirst()|method getLast()|method removeFirst()|method removeLast()|method addFirst(|"
     "method addLast(|method reversed()|method clamp(|method ceilDiv("},
    {LanguageFamily::java,
     {25, 0},
     "a preview feature|not supported in -source|expected\nvoid main(|Main method not found in class|"
     "Main method is not static in class"},
    {LanguageFamily::python, {3, 9}, "module 'math' has no attribute 'lcm'|cannot import name 'cache'"},
    {LanguageFamily::python,
     {3, 10},
     "\n    match |no attribute 'bit_count'|cannot import name 'pairwise'|no attribute 'pairwise'"},
    {LanguageFamily::python,
     {3, 12},
     "f-string: unmatched|f-string: expecting '}'|f-string expression part cannot include|"
     "cannot import name 'batched'|no attribute 'batched'|no attribute 'sumprod'"},
    {LanguageFamily::javascript, {14, 0}, "Unexpected token '?'|Unexpected token '.'"},
    {LanguageFamily::javascript,
     {18, 0},
     "Cannot find module 'node:|.replaceAll is not|.at is not|.findLast is not|structuredClone is not"},
    {LanguageFamily::javascript, {20, 0}, ".toSorted is not|.toReversed is not|.toSpliced is not"},
    {LanguageFamily::javascript, {22, 0}, ".groupBy is not|.union is not|.intersection is not"},
    {LanguageFamily::rust, {1, 80}, "error[E0658]"},
    {LanguageFamily::go,
     {1, 21},
     "undefined: min\n|undefined: max\n|undefined: clear\n|package \"slices\"|package \"maps\"|"
     "package \"cmp\""},
    {LanguageFamily::go, {1, 22}, "cannot range over "},
};

Version version_of(const Toolchain& toolchain) {
  return {leading_number(toolchain.version), leading_number(after(toolchain.version, "."))};
}

}  // namespace

bool is_old_kotlin(const Language& language, const Toolchain& toolchain) {
  return language.family == LanguageFamily::kotlin && version_of(toolchain) < Version{1, 6};
}

bool may_be_too_old(const Language& language, const Toolchain& toolchain, std::string_view complaint) {
  return std::ranges::any_of(novelties, [&](const Novelty& novelty) {
    if (novelty.family != language.family || version_of(toolchain) >= novelty.since) return false;
    return std::ranges::any_of(split(novelty.phrases, '|'),
                               [&](std::string_view phrase) { return contains(complaint, phrase); });
  });
}

void refuse_as_too_old(const Language& language, const Toolchain& toolchain, std::string_view complaint) {
  constexpr std::size_t longest = 2000;
  throw Failure("old-compiler", messages::old_compiler(language.name, toolchain.version, language.website,
                                                       printable(clipped(trimmed(complaint), longest))));
}

}  // namespace banrye::judge
