#pragma once

#include <QTableView>

namespace greenline {

// Gives a table unnumbered rows of one line each, and lets Tab leave it.
void layOutAsList(QTableView& table);

}  // namespace greenline
