#pragma once

#include <QString>

#include "core/table/table.h"

namespace greenline {

// Gives a cell for a view: cut short if it is long, and with its label or display name before its code.
QString shownCell(const Table& table, int row, int column);

}  // namespace greenline
