// Rows whose cells have no space between them.
#pragma once

#include <string>
#include <string_view>

#include "align/blocks.hpp"

namespace banrye::align {

// Puts spaces into rows that have one character a cell, such as "0.2.". Empty if there is no such board.
std::string with_spaced_digits(std::string_view text, GridSize board);

// Puts spaces into boards printed as with "%3d", where a number fills its column and touches the one before.
std::string with_spaced_columns(std::string_view text, GridSize board);

}  // namespace banrye::align
