#pragma once

#include <QMainWindow>

namespace greenline {

// The window's size and place, and the state of each splitter, tab widget and Section that has an object name.
void rememberLayout(const QMainWindow& window);
void restoreLayout(QMainWindow& window);

}  // namespace greenline
