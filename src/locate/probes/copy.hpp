// A copy of a source with code added, which may call the functions of runtime/. Its lines are renumbered.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "judge/program.hpp"
#include "locate/syntax/syntax.hpp"

namespace banrye::locate {

// A line's own leading spaces are kept, after those of its place.
using Lines = std::vector<std::string>;

// By the index of a statement. Here an `if` and its `else`s are one statement, known by the first.
struct Additions {
  std::map<int, Lines> before;
  std::map<int, Lines> after;
  std::map<int, Lines> first_in_body;
  // It runs only while this condition holds.
  std::map<int, std::string> guards;
  // For a statement without a body.
  std::map<int, Lines> instead;

  struct Substitute {
    std::size_t end;
    std::string text;
  };
  // For an expression, by its first token.
  std::map<std::size_t, Substitute> substitutes;
};

std::string copy_with(const Syntax& syntax, const Additions& additions);

// `name` is one of the runtime's: edit, step, leap (16 steps), count or use.
std::string runtime_name(const Syntax& syntax, std::string_view name);
// The span on one line, without its comments.
std::string flattened(const Tokens& tokens, Span span);

// How a copy is to be built: mostly as quickly as can be, since it is run only a few times.
enum class CopyUse { short_runs, long_runs, timing };

judge::Build build_copy(const judge::SourceFile& original, std::string text,
                        CopyUse use = CopyUse::short_runs);

// The copy gives up after this many steps.
judge::RunOptions copy_options(int edit, std::int64_t most_steps);

}  // namespace banrye::locate
