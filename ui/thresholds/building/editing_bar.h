#pragma once

#include <QWidget>

#include "ui/thresholds/rule_editor.h"

namespace greenline {

// Says which rule the buttons, sliders and charts change, and shows that rule as routes.
QWidget* editingBar(ThresholdSession& session, RuleEditor& editor);

}  // namespace greenline
