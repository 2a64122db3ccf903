// "Did you mean...?"
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace banrye::cli {

// Up to three of the known words that the typed one may be a slip for, the likeliest first.
std::vector<std::string> nearest(std::string_view typed, const std::vector<std::string>& known);

// The complaint, then the nearest words, or `otherwise` where none is near.
Text with_suggestion(const Text& complaint, std::string_view typed, const std::vector<std::string>& known,
                     const Text& otherwise);

}  // namespace banrye::cli
