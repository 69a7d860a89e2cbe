#pragma once

#include <QWidget>

namespace greenline {

// Lets Undo and Redo reach the window's menu from a text field that has no typing of its own to take back.
void passUndoKeysOn(QWidget* window);

}  // namespace greenline
