#include "core/rule/derive.h"

namespace greenline {

Table loadDerived(const DataSource& source, Hashing hashing, const Monitor& monitor) {
  return prepared(loadCells(hashing, source, monitor), source, monitor);
}

Table loadRepeating(const DataSource& source, Hashing hashing, const Monitor& monitor) {
  const Table cells = loadCells(hashing, source, monitor);
  return prepared(cells, withValueStepsFitting(source, cells.columnNames()), monitor);
}

}  // namespace greenline
