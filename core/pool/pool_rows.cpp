#include "core/pool/pool_rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/pool/many_values.h"
#include "core/request/aim.h"
#include "core/table/advice/group_notices.h"
#include "core/table/cells/column_values.h"

namespace greenline {
namespace {

constexpr std::size_t kRowsBetweenPolls = 1 << 16;
constexpr std::size_t kMostFurtherColumns = 8;

int categoryNamed(const Table& table, std::size_t column, const Categories& categories, const std::string& name) {
  if (const auto found = categories.find(name)) return *found;
  const auto nearest = nearestName(name, categories.names);
  throw DataError(fmt::format("{}: no row has \"{}\" in the column \"{}\".{} Its values are {}.", table.name(), name,
                              table.columnNames()[column],
                              nearest ? fmt::format(" Did you mean \"{}\"?", *nearest) : "",
                              quotedList(categories.names)));
}

class RowFilter {
 public:
  RowFilter(const Table& table, const std::vector<Filter>& filters, const Monitor& monitor) {
    for (const Filter& filter : filters) {
      const std::size_t index = table.column(filter.column);
      if (!columns_.contains(index)) columns_[index].categories = readCategories(table, index, monitor);
      AcceptedValues& column = columns_[index];
      const bool blank = trimmed(filter.value).empty();
      column.values.push_back(blank ? Categories::kBlank
                                    : categoryNamed(table, index, column.categories, filter.value));
    }
  }

  bool keeps(std::size_t row) const {
    return std::ranges::all_of(columns_, [row](const auto& column) {
      return std::ranges::count(column.second.values, column.second.categories[row]) > 0;
    });
  }

 private:
  struct AcceptedValues {
    Categories categories;
    std::vector<int> values;
  };
  std::map<std::size_t, AcceptedValues> columns_;
};

enum class Side { LeftOut, Comparison, Focus };

Categories readGroups(const Table& table, const std::string& column, const Monitor& monitor) {
  Categories categories = readCategories(table, table.column(column), monitor);
  std::ranges::move(noticesOnGroups(table.columnNames()[table.column(column)], categories.names),
                    std::back_inserter(categories.notices));
  const std::size_t count = categories.names.size();
  if (count <= std::numeric_limits<std::uint16_t>::max()) return categories;
  if (looksLikeId(count, static_cast<double>(table.rowCount()))) {
    throw DataError(fmt::format("{}: the group column has too many values. {}", table.name(),
                                idSentence(column, count, table.rowCount())));
  }
  throw DataError(fmt::format("{}: the column \"{}\" has {} different values, too many for a group column.",
                              table.name(), column, count));
}

std::vector<Side> sidesOf(const Table& table, const Categories& categories, const PoolSpec& spec, GoalKind goal) {
  const std::size_t column = table.column(spec.group);
  if (!hasFocusGroup(spec) && goal == GoalKind::Share) {
    throw UsageError(
        fmt::format("Name a focus group. The column \"{}\" has {}.", spec.group, quotedList(categories.names)));
  }
  std::vector<Side> sides(categories.names.size(), spec.compare.empty() ? Side::Comparison : Side::LeftOut);
  for (const std::string& name : spec.focus) sides[categoryNamed(table, column, categories, name)] = Side::Focus;
  for (const std::string& name : spec.compare) {
    Side& side = sides[categoryNamed(table, column, categories, name)];
    if (side == Side::Focus)
      throw UsageError(fmt::format("\"{}\" cannot be both a focus and a comparison group.", name));
    side = Side::Comparison;
  }
  return sides;
}

// Keeps the groups that have a row in the pool.
void nameGroups(Pool& pool, const std::vector<std::string>& names, const std::vector<Side>& sides) {
  std::vector<std::uint16_t> groupOfCategory(names.size());
  for (const std::uint16_t category : pool.groupOfRow) groupOfCategory[category] = 1;
  for (std::size_t category = 0; category < names.size(); ++category) {
    if (groupOfCategory[category] == 0) continue;
    groupOfCategory[category] = static_cast<std::uint16_t>(pool.groups.size());
    pool.groups.push_back({names[category], sides[category] == Side::Focus});
  }
  for (std::uint16_t& group : pool.groupOfRow) group = groupOfCategory[group];
}

double probabilityAt(const Table& table, const Numbers& probabilities, const std::string& column, std::size_t row) {
  const double probability = probabilities[row];
  if (probability < 0 || probability > 1) {
    throw DataError(fmt::format("{}: the probability in \"{}\" is {}. It must lie between 0 and 1; write 33% as 0.33.",
                                table.placeOf(row), column, probability));
  }
  return probability;
}

}  // namespace

std::vector<std::uint32_t> chooseRows(Pool& pool, const Table& table, const PoolSpec& spec, GoalKind goal,
                                      const Monitor& monitor) {
  const bool grouped = !spec.group.empty();
  const bool fractional = !spec.probability.empty();
  if (!grouped && !fractional) {
    throw UsageError(fmt::format("Name the group column. {} has {}.", table.name(), quotedList(table.columnNames())));
  }
  const RowFilter filter(table, spec.filters, monitor);
  const Categories categories = grouped ? readGroups(table, spec.group, monitor) : Categories{.names = {"Everyone"}};
  const std::vector<Side> sides = grouped ? sidesOf(table, categories, spec, goal) : std::vector{Side::Comparison};
  const Numbers probabilities = fractional ? readNumbers(table, table.column(spec.probability), monitor) : Numbers();
  pool.notices = categories.notices;
  pool.notices.insert(pool.notices.end(), probabilities.notices.begin(), probabilities.notices.end());
  if (fractional && !spec.focus.empty()) {
    pool.notices.push_back(fmt::format("Shares come from the probabilities in \"{}\", not from who is in {}.",
                                       spec.probability, quotedList(spec.focus)));
  }

  std::vector<std::uint32_t> outsiders;
  pool.rows.read = table.rowCount();
  pool.sourceRows.reserve(pool.rows.read);
  pool.groupOfRow.reserve(pool.rows.read);
  for (std::size_t row = 0; row < pool.rows.read; ++row) {
    if (row % kRowsBetweenPolls == 0) monitor.throwIfCancelled();
    const int category = grouped ? categories[row] : 0;
    if (!filter.keeps(row)) {
      ++pool.rows.filteredOut;
    } else if (category == Categories::kBlank || (fractional && std::isnan(probabilities[row]))) {
      ++pool.rows.noGroup;
      outsiders.push_back(static_cast<std::uint32_t>(row));
    } else if (sides[category] == Side::LeftOut) {
      ++pool.rows.otherGroup;
      outsiders.push_back(static_cast<std::uint32_t>(row));
    } else {
      pool.sourceRows.push_back(static_cast<std::uint32_t>(row));
      pool.groupOfRow.push_back(static_cast<std::uint16_t>(category));
      if (fractional) pool.focusMasses.push_back(probabilityAt(table, probabilities, spec.probability, row));
    }
  }
  pool.rows.used = pool.size();
  pool.hasFocus = hasFocusGroup(spec);
  nameGroups(pool, categories.names, sides);
  if (looksLikeId(pool.groups.size(), static_cast<double>(pool.size()))) {
    pool.notices.insert(pool.notices.begin(), idSentence(spec.group, pool.groups.size(), pool.size()));
  }
  return outsiders;
}

void addFurtherGroups(Pool& pool, const Table& table, const PoolSpec& spec, const Monitor& monitor) {
  if (spec.alsoGroups.size() > kMostFurtherColumns)
    throw UsageError(fmt::format("At most {} further group columns can be used at once.", kMostFurtherColumns));
  for (const std::string& column : spec.alsoGroups) {
    if (spec.group.empty()) throw UsageError("A further group column needs a first one. Name the group column.");
    if (table.column(column) == table.column(spec.group))
      throw UsageError(fmt::format("\"{}\" is the group column already. Choose another as a further one.", column));
    const Categories categories = readGroups(table, column, monitor);
    std::ranges::copy(categories.notices, std::back_inserter(pool.notices));
    FurtherGroups& further = pool.furtherGroups.emplace_back(FurtherGroups{column});
    for (const std::string& name : categories.names) further.groups.push_back({name});
    const auto blank = static_cast<std::uint16_t>(further.groups.size());
    further.groupOfRow.reserve(pool.size());
    for (const std::uint32_t row : pool.sourceRows)
      further.groupOfRow.push_back(categories[row] == Categories::kBlank ? blank
                                                                         : static_cast<std::uint16_t>(categories[row]));
    if (const auto blanks = std::ranges::count(further.groupOfRow, blank); blanks > 0) {
      pool.notices.push_back(
          fmt::format("\"{}\" is blank in {} of the rows used. They count everywhere but in that column's ratios.",
                      column, formatCount(static_cast<double>(blanks))));
    }
  }
}

}  // namespace greenline
