#pragma once

#include <functional>

class QToolButton;
class QWidget;

namespace greenline {

class Chart;

// Opens a table of the chart's figures, and returns at once.
void showFigures(Chart& chart);

// Makes a button that opens the menu of whichever chart `chart` returns when it is pressed.
QToolButton* exportButton(std::function<Chart*()> chart, QWidget* parent = nullptr);
QToolButton* exportButton(Chart* chart, QWidget* parent = nullptr);

}  // namespace greenline
