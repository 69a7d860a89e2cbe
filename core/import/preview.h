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
  Table underived;
  Table table;
  std::vector<ColumnSummary> columns;

  // Returns null if there is no such column.
  const ColumnSummary* find(std::string_view column) const;
};

// The file is not read again if `earlier` differs only in its derived columns and codes for missing.
Preview loadPreview(const DataSource& source, const Preview* earlier = nullptr, const Monitor& monitor = {});

}  // namespace greenline
