#pragma once

#include "core/distribution/histogram.h"

namespace greenline {

// Says what the strongest colour stands for in every layer of a heatmap, so that the layers can be compared.
struct ColourCeiling {
  double people = 1;
  double partOfGroup = 1;
};

// Neither a few crowded cells nor a tiny group sets the ceiling, since either would leave all the rest pale.
ColourCeiling colourCeilingOf(const Heatmap& map);

}  // namespace greenline
