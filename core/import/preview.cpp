#include "core/import/preview.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/rule/derive.h"
#include "core/table/cells/contents.h"

namespace greenline {
namespace {

DataSource cellsOnly(const DataSource& source) {
  DataSource cells{
      .path = source.path, .sample = source.sample, .options = source.options, .appended = source.appended};
  cells.options.missingCodes.clear();
  return cells;
}

}  // namespace

const ColumnSummary* Preview::find(std::string_view column) const {
  const auto found =
      std::find_if(columns.begin(), columns.end(), [&](const ColumnSummary& it) { return sameName(it.name, column); });
  return found == columns.end() ? nullptr : &*found;
}

bool Preview::isDerived(std::string_view column) const {
  return isListed(namesWithDerived({}, source), column);
}

Preview loadPreview(const DataSource& source, const Preview* earlier, const Monitor& monitor) {
  const bool sameCells = earlier != nullptr && cellsOnly(earlier->source) == cellsOnly(source);
  const Table cells = sameCells ? earlier->underived : loadCells(Hashing::Take, cellsOnly(source), monitor);
  auto contents = std::make_shared<Table::Contents>(cells.contents());
  contents->options = source.options;
  const Table plain(std::move(contents));
  const Table table = prepared(plain, source, monitor);
  return {source, plain, table, summarise(table, monitor)};
}

}  // namespace greenline
