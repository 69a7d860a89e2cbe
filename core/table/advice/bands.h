#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace greenline {

// Gives a number that lies inside each cell that is a band, such as "20%-<30%", ">95" or "65 and over". A closed band
// gives its middle. An open one is taken to be as wide as its nearest closed neighbour.
std::vector<std::optional<double>> valuesInBands(std::span<const std::string> cells);

}  // namespace greenline
