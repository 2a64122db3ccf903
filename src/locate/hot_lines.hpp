// The lines in which a slow program spends its time, by sampling a copy of it.
#pragma once

#include "locate/symptoms.hpp"

namespace banrye::locate {

std::optional<Symptom> find_hot_lines(const grade::Judgement& judgement, const Syntax& syntax,
                                      const grade::Test& test);

}  // namespace banrye::locate
