#pragma once

#include <QWidget>

namespace greenline {

// Each opens a window that the user can keep beside their work.
void showTerms(QWidget* parent);
void showAbout(QWidget* parent);

}  // namespace greenline
