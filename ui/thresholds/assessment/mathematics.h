#pragma once

#include <QLabel>

namespace greenline {

// Makes a label with the formulas behind the page. They are a short form of docs/uncertainty.md.
QLabel* mathematicsLabel();

}  // namespace greenline
