#pragma once

#include "core/search/judge.h"
#include "core/search/survey.h"

namespace greenline {

// Counts the rules of a box in one pass over its rows, and offers each to the judge. Where there are more than
// `mostCells`, an evenly spaced choice of them is counted instead. `box` lies inside outer.box.
void countGrid(const Problem& problem, const OpenRows& outer, const Box& box, std::size_t mostCells, Judge& judge,
               const Monitor& monitor);

}  // namespace greenline
