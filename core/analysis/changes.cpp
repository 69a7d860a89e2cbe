#include "core/analysis/changes.h"

#include "core/table/csv_writer.h"

namespace greenline {
namespace {

constexpr std::size_t kOwnColumns = 2;

}  // namespace

std::vector<ChangedRow> changedRows(const Analysis& analysis, const Rule& rule) {
  const Pool& pool = *analysis.inputs.pool;
  const Selection before = currentSelection(pool, analysis.request);
  const Selection after = selectionOf(pool, rule);
  std::vector<std::int8_t> changeOfRow(analysis.inputs.table.rowCount());
  for (std::size_t row = 0; row < pool.size(); ++row) {
    if (before[row] != after[row] && pool.mass(row) > 0) changeOfRow[pool.sourceRows[row]] = after[row] ? 1 : -1;
  }
  std::vector<ChangedRow> changes;
  for (const int change : {-1, 1}) {
    for (std::uint32_t row = 0; row < changeOfRow.size(); ++row) {
      if (changeOfRow[row] == change) changes.push_back({row, change > 0});
    }
  }
  return changes;
}

std::vector<std::string> changeHeadings(const Table& table) {
  std::vector<std::string> headings = {"change", "row"};
  headings.insert(headings.end(), table.columnNames().begin(), table.columnNames().end());
  return headings;
}

std::string changeCell(const Table& table, ChangedRow change, std::size_t column) {
  if (column == 0) return change.added ? "added" : "dropped";
  if (column == 1) return std::to_string(change.row + 1);
  return std::string(table.cell(change.row, column - kOwnColumns));
}

void writeChangesCsv(std::ostream& out, const Table& table, const std::vector<ChangedRow>& changes) {
  CsvWriter writer(out);
  writer.byteOrderMark();
  const std::vector<std::string> headings = changeHeadings(table);
  writer.row(headings);
  for (const ChangedRow change : changes) {
    for (std::size_t column = 0; column < headings.size(); ++column) writer.cell(changeCell(table, change, column));
    writer.endRow();
  }
}

}  // namespace greenline
