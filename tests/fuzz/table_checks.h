#pragma once

#include <cstdlib>
#include <string>

#include "core/table/prepare/summary.h"
#include "core/table/text/encoding.h"

namespace greenline {

inline void require(bool holds) {
  if (!holds) std::abort();
}

// Everything that the table says, after putting it through all that reads its cells.
inline std::string exercise(const Table& table) {
  std::string said;
  for (const std::string& notice : table.notices()) said += notice + '\n';
  for (const ColumnSummary& column : summarise(table)) {
    require(column.missing <= table.rowCount());
    said += column.name + '\n' + std::to_string(column.missing) + '\n';
    for (const std::string& notice : column.notices) said += notice + '\n';
  }
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    said += table.placeOf(row) + '\n';
    for (std::size_t column = 0; column < table.columnNames().size(); ++column)
      said.append(table.cell(row, column)) += '\n';
  }
  require(findUndecoded(said) == std::string::npos);
  return said;
}

}  // namespace greenline
