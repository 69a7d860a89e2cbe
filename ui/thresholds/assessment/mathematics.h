#pragma once

#include <QLabel>

namespace greenline {

// The formulas behind the page: a short form of docs/uncertainty.md.
QLabel* mathematicsLabel();

}  // namespace greenline
