// The four shark simulations, each written as its rules read, to test the library against.
#pragma once

#include <vector>

#include "banrye/bouncing_sharks.hpp"
#include "banrye/growing_shark.hpp"
#include "banrye/jumping_shark.hpp"
#include "banrye/scent_sharks.hpp"

namespace banrye::naive {

std::vector<SharkDeparture> departures(ScentBoard board, int horizon);
std::vector<CaughtShark> catches(const SharkTank& tank);
std::vector<TimedMeal> meals(FishPond pond);

// Every hunt that cannot go on, those with shorter jumps first.
std::vector<std::vector<NumberedMeal>> hunts(const FishShoal& shoal);

}  // namespace banrye::naive
