#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/base/monitor.h"
#include "core/table/table.h"

namespace greenline {

// Hashing slows the reading of a large file, and only a project or a report needs it.
enum class Hashing { Skip, Take };

// Reads text, xlsx, xls, SPSS, Stata or SAS, also inside gzip or zip, and adds the derived ranks. Any thread may call
// it, and it may start threads of its own, which end before it returns. For a source with computed columns, call
// loadDerived in core/rule/derive.h.
Table loadTable(const DataSource& source, const Monitor& monitor = {});
Table loadTableWith(Hashing hashing, const DataSource& source, const Monitor& monitor = {});
// Only reads the source's files and stacks them, with no display names, recodes or derived columns.
Table loadCells(Hashing hashing, const DataSource& source, const Monitor& monitor = {});

// Lists the files that loading these paths would read: each of them, and any catalogue of labels beside it.
std::vector<std::string> filesReadFor(const std::vector<std::string>& paths);

// Reads delimited text that is already in memory.
Table parseTable(std::string_view text, std::string name = "table", const ReadOptions& options = {});

// Returns the same table with derived ranks added at the end.
Table withRanks(const Table& table, std::span<const RankColumn> ranks, const Monitor& monitor = {});

}  // namespace greenline
