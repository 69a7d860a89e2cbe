#include "core/disclosure/pool_guard.h"

namespace greenline {
namespace {

FinestParts finestPartsOf(const Pool& pool) {
  FinestParts finest(pool.size());
  for (std::size_t column = 0; column <= pool.furtherGroups.size(); ++column) finest.splitBy(pool.groupOfRowIn(column));
  return finest;
}

}  // namespace

PoolGuard::PoolGuard(const Pool& pool, int smallest)
    : pool_(pool), parts_(finestPartsOf(pool)), guard_(pool, parts_.partOfRow, parts_.rowOfPart.size(), smallest) {}

DisclosureGuard::Cells PoolGuard::cellsOf(std::size_t column, std::span<const std::size_t> groups) const {
  // The last place is for the rows that are blank in a further column.
  std::vector<bool> isWanted(pool_.groupsOf(column).size() + 1);
  for (const std::size_t group : groups) isWanted[group] = true;
  DisclosureGuard::Cells cells;
  for (std::size_t part = 0; part < parts_.rowOfPart.size(); ++part) {
    if (isWanted[pool_.groupOfRowIn(column)[parts_.rowOfPart[part]]])
      cells.insert(cells.end(), {CellCounter::cellOf(part, false), CellCounter::cellOf(part, true)});
  }
  return cells;
}

}  // namespace greenline
