// Shorthands for testing a problem.
#pragma once

#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/json_value.hpp"
#include "core/problem.hpp"
#include "kit/output.hpp"

namespace banrye::testing {

const Problem& problem(std::string_view id);

Prediction outcome_of(const Instance& instance, Quirks quirks = {});

// As `solve --extended --param ...` reads it.
std::unique_ptr<Instance> parse_extended(std::string_view id, std::string_view text,
                                         const std::vector<std::string>& settings = {});

// The English message with which the input is refused, or "" if it is valid.
std::string error_of(std::string_view id, std::string_view text);

// This many small inputs, from all the families.
std::vector<std::string> small_inputs(const Problem& problem, int count);

// Every test of the judge, the small ones first.
std::vector<std::string> planned_inputs(const Problem& problem);

// For checking a witness without the problem's own reader.
using kit::numbers_in;

}  // namespace banrye::testing
