#include <algorithm>
#include <cmath>

#include "core/table/cells/column_values.h"
#include "core/table/cells/contents.h"
#include "core/table/load.h"

namespace greenline {
namespace {

constexpr std::uint32_t kPercent = 100;

struct RankedRow {
  double merit;
  std::uint32_t row;
};

// Halves go to the even neighbour, as in R and Python.
std::uint32_t roundedPercent(std::size_t rank, std::size_t count) {
  return static_cast<std::uint32_t>(std::nearbyint(static_cast<double>(kPercent * rank) / static_cast<double>(count)));
}

Column rankColumn(const Table& table, const RankColumn& rank, const Monitor& monitor) {
  const Numbers scores = readNumbers(table, table.column(rank.score), monitor);
  const Categories within = readCategories(table, table.column(rank.within), monitor);
  std::vector<std::vector<RankedRow>> members(within.names.size());
  for (std::uint32_t row = 0; row < table.rowCount(); ++row) {
    if (within[row] == Categories::kBlank || std::isnan(scores[row])) continue;
    members[within[row]].push_back({rank.lowerScoreIsBetter ? -scores[row] : scores[row], row});
  }

  Column column;
  column.origin = ColumnOrigin::Ranking;
  column.inputs = {table.column(rank.score), table.column(rank.within)};
  column.entryOfRow.resize(table.rowCount());
  for (std::vector<RankedRow>& rows : members) {
    std::sort(rows.begin(), rows.end(), [&](RankedRow a, RankedRow b) {
      monitor.throwIfCancelled();
      return a.merit > b.merit;
    });
    std::size_t better = 0;
    for (std::size_t at = 0; at < rows.size(); ++at) {
      if (rows[at].merit != rows[better].merit) better = at;
      column.entryOfRow[rows[at].row] = 1 + roundedPercent(better + 1, rows.size());
    }
  }
  // Only the percentiles that occur become entries, in order of first use.
  std::vector<std::uint32_t> entryOfCode(kPercent + 2);
  for (std::uint32_t& code : column.entryOfRow) {
    if (code != 0 && entryOfCode[code] == 0) entryOfCode[code] = column.entries.add(std::to_string(code - 1));
    code = entryOfCode[code];
  }
  return column;
}

}  // namespace

Table withRanks(const Table& table, std::span<const RankColumn> ranks, const Monitor& monitor) {
  Table result = table;
  for (const RankColumn& rank : ranks) result = withDerivedColumn(result, rank.name, rankColumn(result, rank, monitor));
  return result;
}

}  // namespace greenline
