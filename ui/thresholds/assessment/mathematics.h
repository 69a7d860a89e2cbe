#pragma once

#include <QLabel>

namespace greenline {

// Makes a label with the formulas behind the page. They are a short form of docs/contributing/proofs.md.
QLabel* mathematicsLabel();

}  // namespace greenline
