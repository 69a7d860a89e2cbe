#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/monitor.h"
#include "core/table/prepare/summary.h"
#include "core/table/table.h"

namespace greenline {

// A preview is a table that has been read, with what there is to say about it before it is used.
struct Preview {
  DataSource source;
  Table underived;  // This has the cells as the files have them, before any step but stacking.
  Table table;
  std::vector<ColumnSummary> columns;

  // Returns null if there is no such column.
  const ColumnSummary* find(std::string_view column) const;
  bool isDerived(std::string_view column) const;
};

// The file is not read again if `earlier` differs only in steps that come after the reading.
Preview loadPreview(const DataSource& source, const Preview* earlier = nullptr, const Monitor& monitor = {});

}  // namespace greenline
