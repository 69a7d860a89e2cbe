#pragma once

#include <QString>
#include <functional>
#include <vector>

#include "core/analysis/analysis.h"

namespace greenline {

// Describes one line of a table that has a column for each rule.
struct FigureRow {
  QString name;
  std::function<QString(const Assessment&)> text;
};

// Gives the figure that the goal is about: the share, or the lowest impact ratio.
QString goalText(const Goal& goal, const RuleFigures& rule);

std::vector<FigureRow> comparisonRows(const Analysis& analysis);

}  // namespace greenline
