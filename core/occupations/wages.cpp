#include "core/occupations/wages.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "core/base/text.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

constexpr std::string_view kWageCodeHeading = "OCC_CODE";
constexpr std::string_view kAboveRangeMark = "#";

struct WageRow {
  std::optional<double> median;
  bool aboveRange = false;
  double workers = 1;
};

// The BLS's file of all its estimates has the nation as a whole among its areas and industries.
std::vector<std::size_t> rowsOfOneMarket(const Table& table) {
  std::vector<std::size_t> rows(table.rowCount());
  std::iota(rows.begin(), rows.end(), 0);
  for (const auto& [heading, whole] : {std::pair("AREA_TITLE", "U.S."), {"NAICS_TITLE", "Cross-industry"}}) {
    const auto column = findColumnCalled(table, {heading});
    if (!column) continue;
    const Categories kinds = table.categories(*column);
    std::set<int> present;
    for (const std::size_t row : rows) present.insert(kinds[row]);
    present.erase(Categories::kBlank);
    if (present.size() < 2) continue;
    const auto wanted = kinds.find(whole);
    if (!wanted) {
      throw DataError(fmt::format(
          "{} has wages for several values of {}: {}. Keep the rows of just one, or use the national table.",
          table.name(), heading, quotedList(kinds.names, 3)));
    }
    std::erase_if(rows, [&](std::size_t row) { return kinds[row] != *wanted; });
  }
  return rows;
}

std::map<int, WageRow> wagesOfEntries(const Table& table, const std::vector<std::size_t>& rows,
                                      const Hierarchy& hierarchy) {
  std::vector<std::string> unheeded;
  const std::size_t codes = columnCalled(table, {kWageCodeHeading});
  const std::size_t medianColumn = columnCalled(table, {"A_MEDIAN"});
  const FigureColumn medians = readFigures(table, medianColumn, unheeded);
  const auto workerColumn = findColumnCalled(table, {"TOT_EMP"});
  const FigureColumn workers =
      workerColumn ? readFigures(table, *workerColumn, unheeded) : FigureColumn(medians.size());

  std::map<int, WageRow> ofEntry;
  for (const std::size_t row : rows) {
    const auto entry = hierarchy.find(table.cell(row, codes));
    if (!entry) continue;
    const WageRow wage{medians[row], trimmed(table.cell(row, medianColumn)) == kAboveRangeMark,
                       std::max(1.0, workers[row].value_or(1))};
    // A group that the BLS does not split is listed twice, with the same figures.
    if (ofEntry.emplace(*entry, wage).first->second.median == wage.median) continue;
    throw DataError(fmt::format("{}: the code {} is repeated with another wage. Keep one row for each code.",
                                table.placeOf(row), hierarchy[*entry].code));
  }
  return ofEntry;
}

std::optional<Pay> payOfLeaves(const std::vector<int>& leaves, const std::map<int, WageRow>& ofEntry,
                               const Hierarchy& hierarchy) {
  // The published median of a group that is exactly this occupation beats any mean of its parts.
  for (int entry = leaves.front(); entry != Hierarchy::kRoot; entry = hierarchy[entry].parent) {
    const std::vector<int> under = hierarchy.leavesUnder(entry);
    if (under.size() > leaves.size()) break;
    const auto found = ofEntry.find(entry);
    if (found == ofEntry.end() || !std::ranges::is_permutation(under, leaves)) continue;
    if (found->second.median || found->second.aboveRange) return Pay{found->second.median};
  }
  // The BLS gives a few occupations only as part of their group.
  std::set<int> parts;
  for (const int leaf : leaves) parts.insert(ofEntry.contains(leaf) ? leaf : hierarchy[leaf].parent);
  double total = 0;
  double withMedian = 0;
  double aboveRange = 0;
  for (const int part : parts) {
    const auto found = ofEntry.find(part);
    if (found == ofEntry.end()) continue;
    const WageRow& wage = found->second;
    if (wage.aboveRange) aboveRange += wage.workers;
    if (!wage.median) continue;
    total += wage.workers * *wage.median;
    withMedian += wage.workers;
  }
  if (aboveRange > withMedian) return Pay{std::nullopt, true};
  if (withMedian == 0) return std::nullopt;
  constexpr double kRoundTo = 100;
  return Pay{kRoundTo * std::round(total / withMedian / kRoundTo), true};
}

}  // namespace

Wages::Wages(const Table& table, const Hierarchy& hierarchy, const Workforce& workforce) {
  const std::vector<std::size_t> rows = rowsOfOneMarket(table);
  const std::map<int, WageRow> ofEntry = wagesOfEntries(table, rows, hierarchy);
  if (ofEntry.empty()) {
    throw DataError(fmt::format("{}: no code in the column {} is in the hierarchy. Use tables with the same codes.",
                                table.name(), kWageCodeHeading));
  }
  for (const Occupation& occupation : workforce.occupations()) {
    pay_.push_back(payOfLeaves(occupation.leaves, ofEntry, hierarchy));
  }
  const auto area = findColumnCalled(table, {"AREA_TITLE"});
  credit_ = fmt::format("Pay: BLS Occupational Employment and Wage Statistics, {}{}.",
                        area ? excerpt(table.cell(rows.front(), *area)) + ", " : "", table.name());
}

bool Wages::isHeldBy(const Table& table) {
  return findColumnCalled(table, {kWageCodeHeading}) && findColumnCalled(table, {"A_MEDIAN"});
}

DataSource Wages::withItsMarks(DataSource source) {
  source.options.missingCodes.insert(source.options.missingCodes.end(), {"*", "**", std::string(kAboveRangeMark)});
  return source;
}

}  // namespace greenline
