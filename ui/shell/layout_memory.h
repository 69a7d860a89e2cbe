#pragma once

#include <QMainWindow>

namespace greenline {

// These keep the window's size and place, and the state of each splitter, tab widget and Section with an object name.
void rememberLayout(const QMainWindow& window);
void restoreLayout(QMainWindow& window);

}  // namespace greenline
