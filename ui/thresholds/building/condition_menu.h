#pragma once

#include <QMenu>
#include <functional>

#include "ui/thresholds/building/condition_dialog.h"

namespace greenline {

// Takes the condition that was chosen. One that takes everyone stands for no condition.
using ConditionChosen = std::function<void(const RuleNode&)>;

// Both menus delete themselves when they close. Their dialogs belong to `parent`, which must outlive them.
QMenu* newConditionMenu(const ConditionChoices& choices, const ConditionChosen& chosen, QWidget* parent);
QMenu* changeConditionMenu(const ConditionChoices& choices, const RuleNode& condition, const ConditionChosen& chosen,
                           QWidget* parent);

}  // namespace greenline
