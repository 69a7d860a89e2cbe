#pragma once

#include <QString>
#include <functional>
#include <vector>

#include "core/analysis/analysis.h"

namespace greenline {

// One line of a table that has a column for each rule.
struct FigureRow {
  QString name;
  QString explanation;
  std::function<QString(const Assessment&)> text;
  bool instant = true;          // It needs nothing but Assessment::figures.
  bool sameForCurrent = false;  // It compares with the current rule, so says nothing about that one.
};

// The few that are always in view.
std::vector<FigureRow> mainRows(const PoolSpec& spec);
// Those, and all others.
std::vector<FigureRow> comparisonRows(const Analysis& analysis);

}  // namespace greenline
