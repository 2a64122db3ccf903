// What was inferred about a series, and where it went wrong, put for a person.
#pragma once

#include "align/series.hpp"

namespace banrye::align {

// `irregular`: its boards are right, but there is not one for each step.
Text describe(const Trace& trace, const Series& series, bool irregular);

// For a series that has a misfit.
Divergence divergence_of(const Trace& trace, const Series& series);

}  // namespace banrye::align
