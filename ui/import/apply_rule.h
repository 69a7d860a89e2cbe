#pragma once

#include <QWidget>

#include "core/request/work.h"
#include "core/rule/rule.h"
#include "core/table/data_source.h"
#include "core/table/table.h"

namespace greenline {

// Carries out "Apply rule to a file…": asks for the file and the output, works in the background and shows a summary.
// The codes for missing and the derived columns carry over from the work that the rule came from, whose table is given.
void applyRuleToFile(QWidget* parent, const Rule& rule, const ThresholdWork& work, const Table& table);

}  // namespace greenline
