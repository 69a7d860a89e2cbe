#pragma once

#include <QWidget>

#include "core/rule/rule.h"
#include "core/table/data_source.h"

namespace greenline {

// Carries out "Apply rule to a file…": asks for the file and the output, works in the background and shows a summary.
// The codes for missing and the derived ranks carry over from `searched`, the data that the rule came from.
void applyRuleToFile(QWidget* parent, const Rule& rule, const DataSource& searched);

}  // namespace greenline
