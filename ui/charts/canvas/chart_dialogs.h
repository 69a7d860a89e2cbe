#pragma once

#include <functional>

class QToolButton;
class QWidget;

namespace greenline {

class Chart;

// Both open a dialog and return at once.
void askToExport(Chart& chart);
void showFigures(Chart& chart);

// Makes a button that opens the menu of whichever chart `chart` returns when it is pressed.
QToolButton* exportButton(std::function<Chart*()> chart, QWidget* parent = nullptr);
QToolButton* exportButton(Chart* chart, QWidget* parent = nullptr);

}  // namespace greenline
