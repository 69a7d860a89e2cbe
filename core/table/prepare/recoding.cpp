#include "core/table/prepare/recoding.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/cells/cell_text.h"
#include "core/table/cells/column_values.h"
#include "core/table/cells/decimal_mark.h"

namespace greenline {
namespace {

void renameColumns(Table::Contents& contents, const Table& table, const DataSource& source) {
  for (const ColumnName& name : source.columnNames) {
    if (trimmed(name.shown).empty()) throw UsageError(fmt::format("The display name of \"{}\" is blank.", name.inFile));
    contents.columnNames[table.column(name.inFile)] = trimmed(name.shown);
  }
  for (const ColumnName& name : source.columnNames) {
    if (std::ranges::count_if(contents.columnNames, [&](const auto& it) { return sameName(it, name.shown); }) == 1)
      continue;
    throw DataError(fmt::format("{} already has a column \"{}\". Give \"{}\" another display name.", table.name(),
                                name.shown, name.inFile));
  }
}

// A recode that matches nothing is more likely a slip than a wish.
void pointOutIdleRecodes(Table::Contents& contents, std::size_t column, const std::vector<std::string>& idle) {
  if (idle.empty()) return;
  contents.notices.push_back(fmt::format("No row has {} in the column \"{}\", so {} nothing.", quotedList(idle, 5),
                                         contents.columnNames[column],
                                         idle.size() == 1 ? "that recode changes" : "those recodes change"));
}

void recodeColumn(Table::Contents& contents, std::size_t index, const RecodeLookup& lookup, const Monitor& monitor) {
  const std::shared_ptr<const Column> before = contents.columns[index];
  const DecimalMark mark = chooseDecimalMark(contents, *before).mark;
  Column column = *before;
  column.beforeRecoding = before;
  column.entries.truncate(1);
  std::vector<bool> used(lookup.recodes().size());
  const auto textOf = [&](std::size_t entry) {
    const std::optional<std::size_t> place = lookup.find(*before, entry, mark);
    if (place) used[*place] = true;
    return place ? trimmed(lookup.recodes()[*place].to) : before->entries[entry];
  };
  for (std::size_t entry = 1; entry < before->entries.size(); ++entry) {
    monitor.throwIfCancelled();
    column.entries.add(textOf(entry));
  }
  if (lookup.find("") && std::ranges::count(column.entryOfRow, 0U) > 0)
    std::ranges::replace(column.entryOfRow, 0U, column.entries.add(textOf(0)));
  std::vector<std::string> idle;
  for (std::size_t place = 0; place < used.size(); ++place) {
    if (!used[place]) idle.push_back(lookup.recodes()[place].from);
  }
  pointOutIdleRecodes(contents, index, idle);
  contents.columns[index] = std::make_shared<const Column>(std::move(column));
}

}  // namespace

RecodeLookup::RecodeLookup(std::span<const Recode> all, std::string_view column) {
  // A double would run longer codes together.
  constexpr double kLargestExact = 1e15;
  for (const Recode& recode : all) {
    if (!sameName(recode.column, column)) continue;
    const auto [earlier, isNew] = placeOfKey_.try_emplace(categoryKey(recode.from), recodes_.size());
    if (!isNew) {
      if (trimmed(recodes_[earlier->second].to) == trimmed(recode.to)) continue;
      throw UsageError(
          fmt::format("In the column \"{}\", \"{}\" cannot become both \"{}\" and \"{}\". Keep one of them.", column,
                      recode.from, recodes_[earlier->second].to, recode.to));
    }
    const std::optional<double> number = parseNumber(trimmed(recode.from));
    if (number && std::abs(*number) < kLargestExact) placeOfNumber_.emplace(*number, recodes_.size());
    recodes_.push_back(recode);
  }
}

std::optional<std::size_t> RecodeLookup::find(std::string_view value, DecimalMark mark) const {
  if (const auto same = placeOfKey_.find(categoryKey(value)); same != placeOfKey_.end()) return same->second;
  const std::optional<double> number = placeOfNumber_.empty() ? std::nullopt : readNumber(value, mark);
  const auto equal = number ? placeOfNumber_.find(*number) : placeOfNumber_.end();
  return equal == placeOfNumber_.end() ? std::nullopt : std::optional(equal->second);
}

std::optional<std::size_t> RecodeLookup::find(const Column& column, std::size_t entry, DecimalMark mark) const {
  if (const auto place = find(column.entries[entry], mark)) return place;
  const std::string_view label = column.labelOf(column.entries[entry]);
  return trimmed(label).empty() ? std::nullopt : find(label, mark);
}

Table withValueNames(const Table& table, std::size_t column, const DataSource& source, const Monitor& monitor) {
  const RecodeLookup lookup(source.valueNames, table.columnNames()[column]);
  if (lookup.recodes().empty()) return table;
  auto contents = std::make_shared<Table::Contents>(table.contents());
  const Column& before = *table.contents().columns[column];
  const DecimalMark mark = chooseDecimalMark(*contents, before).mark;
  Column named = before;
  for (std::size_t entry = 1; entry < before.entries.size(); ++entry) {
    monitor.throwIfCancelled();
    const std::optional<std::size_t> place = lookup.find(before, entry, mark);
    if (place && !trimmed(before.entries[entry]).empty())
      named.labelOfCode[std::string(before.entries[entry])] = trimmed(lookup.recodes()[*place].to);
  }
  contents->columns[column] = std::make_shared<const Column>(std::move(named));
  return Table(std::move(contents));
}

Table withValueSteps(const Table& table, const DataSource& source, const Monitor& monitor) {
  if (source.columnNames.empty() && source.recodes.empty() && source.valueNames.empty()) return table;
  auto contents = std::make_shared<Table::Contents>(table.contents());
  contents->namesInFile = table.columnNames();
  renameColumns(*contents, table, source);
  const Table renamed(std::make_shared<const Table::Contents>(*contents));
  std::set<std::size_t> recoded;
  for (const Recode& recode : source.recodes) recoded.insert(renamed.column(recode.column));
  for (const std::size_t column : recoded)
    recodeColumn(*contents, column, RecodeLookup(source.recodes, contents->columnNames[column]), monitor);
  Table result(std::move(contents));
  for (std::size_t column = 0; column < result.columnNames().size(); ++column)
    result = withValueNames(result, column, source, monitor);
  return result;
}

}  // namespace greenline
