#include "core/import/value_list.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/derive.h"
#include "core/table/advice/group_notices.h"
#include "core/table/advice/likely_codes.h"
#include "core/table/advice/non_numbers.h"
#include "core/table/cells/cell_text.h"
#include "core/table/cells/column_values.h"
#include "core/table/prepare/recoding.h"

namespace greenline {
namespace {

ListedValue& listed(ValueList& list, const std::string& value, std::size_t rows) {
  const std::string key = categoryKey(value);
  const auto found = std::ranges::find_if(list.values, [&](const auto& it) { return categoryKey(it.value) == key; });
  return found != list.values.end() ? *found : list.values.emplace_back(ListedValue{value, rows});
}

ValueList listOf(const std::string& column, const ColumnSummary& summary) {
  ValueList list{.column = column, .complete = !summary.categories.empty()};
  for (const CategoryCount& category : summary.categories) list.values.push_back({category.name, category.rows});
  // Words keep their order, which is the commonest first, and numbers follow from the lowest.
  std::ranges::stable_sort(list.values, {}, [](const ListedValue& it) { return readTypedNumber(it.value); });
  return list;
}

// A step may name a value by its code where the list has its label.
void markChanges(ValueList& list, const RecodeLookup& changes, const Column& cells) {
  for (const Recode& change : changes.recodes()) {
    const std::string_view label = cells.labelOf(change.from);
    listed(list, label.empty() ? change.from : std::string(label), 0).change = change.to;
  }
}

void proposeChange(ListedValue& value, const std::string& change) {
  if (value.change) return;
  value.change = change;
  value.proposed = true;
}

}  // namespace

ColumnUse useOf(const Request& request, const std::string& column) {
  const std::array groups{request.pool.group, request.checks.secondGroup, request.checks.cohort, request.checks.strata};
  return isListed(groups, column) || isListed(request.pool.alsoGroups, column) ? ColumnUse::Groups
                                                                               : ColumnUse::Unsettled;
}

ValueList valuesToRecode(const Preview& preview, const std::string& column, ColumnUse use, const Monitor& monitor) {
  const std::size_t index = preview.table.column(column);
  const Table& file = preview.underived;
  const Column& cells = *file.contents().columns.at(index);
  const ColumnSummary summary = summariseColumn(file, index, monitor);
  const EntryValues read = readEntries(file.contents(), cells, monitor);
  const NonNumbers words = nonNumbersOf(cells, read);
  const std::vector<LikelyCode> codes = likelyCodesOf(cells, read.values);
  const RecodeLookup changes(preview.source.recodes, column);

  ValueList list = listOf(preview.table.columnNames()[index], summary);
  for (const NonNumber& word : words.values) listed(list, word.text, word.rows);
  const auto nameOf = [](const LikelyCode& code) { return code.label.empty() ? formatNumber(code.value) : code.label; };
  for (const LikelyCode& code : codes) listed(list, nameOf(code), code.rows);
  if (const std::size_t blanks = std::ranges::count(cells.entryOfRow, 0U); blanks > 0) listed(list, "", blanks);
  markChanges(list, changes, cells);

  // A word must be dealt with before the column is a score, but a code or a group may have been kept on purpose.
  const bool isFirstLook = changes.recodes().empty();
  const bool hasWordsAsNumbers = isFirstLook || std::ranges::all_of(changes.recodes(), [](const Recode& it) {
                                   return it.to.empty() || isNumber(it.to);
                                 });
  for (const NonNumber& word : words.values) {
    if (!word.proposal || use == ColumnUse::Groups || !hasWordsAsNumbers) continue;
    ListedValue& value = listed(list, word.text, word.rows);
    proposeChange(value, *word.proposal);
    list.proposesAmounts = list.proposesAmounts || (value.proposed && !word.proposal->empty());
  }
  if (isFirstLook) {
    for (const LikelyCode& code : codes) proposeChange(listed(list, nameOf(code), code.rows), "");
    std::vector<std::string> groups(summary.categories.size());
    std::ranges::transform(summary.categories, groups.begin(), &CategoryCount::name);
    if (!summary.holdsNumbers() && !list.proposesAmounts) {
      for (const std::string& group : unknownAmong(groups)) proposeChange(listed(list, group, 0), "");
    }
  }
  // The changes come first, and bands and grades in the order of their numbers.
  std::ranges::stable_sort(list.values, {}, [](const ListedValue& it) {
    const std::optional<double> number = it.change ? readTypedNumber(*it.change) : std::nullopt;
    return std::tuple(!it.change, !number, number.value_or(0));
  });
  return list;
}

ValueList valuesToName(const Preview& preview, const std::string& column, const Monitor& monitor) {
  const std::size_t index = preview.table.column(column);
  DataSource unnamed = preview.source;
  std::erase_if(unnamed.valueNames, [&](const Recode& name) { return sameName(name.column, column); });
  const Table table = unnamed == preview.source ? preview.table : prepared(preview.underived, unnamed, monitor);
  ValueList list = listOf(table.columnNames()[index], summariseColumn(table, index, monitor));
  markChanges(list, RecodeLookup(preview.source.valueNames, column), *table.contents().columns[index]);
  return list;
}

std::vector<Recode> changesIn(const ValueList& list) {
  std::vector<Recode> changes;
  for (const ListedValue& listed : list.values) {
    if (listed.change && trimmed(*listed.change) != listed.value)
      changes.push_back({list.column, listed.value, std::string(trimmed(*listed.change))});
  }
  return changes;
}

}  // namespace greenline
