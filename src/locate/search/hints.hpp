// From the way in which a program failed to the kinds of edit that it asks for.
#pragma once

#include <optional>

#include "grade/suite.hpp"
#include "locate/edits/proposals.hpp"

namespace banrye::locate {

// `crash` is the program's own, or a sanitizer's finding.
Hints hints_from(const Syntax& syntax, const grade::Finding& failure,
                 const std::optional<judge::Crash>& crash);

}  // namespace banrye::locate
