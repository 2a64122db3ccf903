// Which problem a file is for, from its path and its comments.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "judge/source.hpp"

namespace banrye::judge {

struct KnownProblem {
  std::string_view id;     // "19237"
  std::string_view name;   // "adult-shark"
  std::string_view title;  // "어른 상어"
};

struct ProblemGuess {
  std::string id;
  bool known = false;  // one of the known problems; otherwise only a plausible number
  int score = 0;
  Text evidence;  // a phrase, such as "19237 in the file's name"
  // No number says so, and problems that are not known may have the same title.
  bool by_title_alone = false;
};

struct Inference {
  std::vector<ProblemGuess> candidates;  // the likeliest five, known or not, in that order
  // The first candidate stands well above the rest. If it is not `known`, the file is for another problem.
  bool clear = false;
};

// Give an absolute path, so that the folders above the current one count too.
Inference infer_problem(const std::filesystem::path& path, const SourceFile& source,
                        std::span<const KnownProblem> known);

}  // namespace banrye::judge
