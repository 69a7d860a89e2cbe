#include "core/table/prepare/summary.h"

#include <algorithm>
#include <cmath>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/advice/group_notices.h"
#include "core/table/advice/non_numbers.h"
#include "core/table/cells/cell_text.h"
#include "core/table/cells/column_values.h"
#include "core/table/cells/numbers.h"

namespace greenline {
namespace {

constexpr std::size_t kMostEntriesCounted = 1'000'000;

void describeNumbers(const EntryValues& read, ColumnSummary& summary) {
  std::vector<double> values = read.values;
  std::erase_if(values, [](double value) { return std::isnan(value); });
  const auto [low, high] = std::minmax_element(values.begin(), values.end());
  summary.range = Range{*low, *high};
  summary.wholeNumbers =
      std::all_of(values.begin(), values.end(), [](double value) { return value == std::floor(value); });
  if (!summary.wholeNumbers) summary.decimalMark = read.choice.mark;
  if (values.size() > kMostEntriesCounted) return;
  std::sort(values.begin(), values.end());
  summary.distinct = std::unique(values.begin(), values.end()) - values.begin();
}

void describeCategories(const Categories& categories, const std::vector<std::size_t>& rowsPerEntry,
                        ColumnSummary& summary) {
  if (!summary.holdsNumbers()) {
    summary.distinct = categories.names.size();
    summary.notices = categories.notices;
  }
  if (!summary.holdsNumbers() || summary.labelled) {
    std::ranges::move(noticesOnGroups(summary.name, categories.names), std::back_inserter(summary.notices));
  }
  if (categories.names.size() > kMostListedCategories) return;
  for (const std::string& name : categories.names) summary.categories.push_back({name});
  for (std::size_t entry = 0; entry < rowsPerEntry.size(); ++entry) {
    const int category = categories.categoryOfEntry[entry];
    if (category != Categories::kBlank) summary.categories[category].rows += rowsPerEntry[entry];
  }
  std::stable_sort(summary.categories.begin(), summary.categories.end(),
                   [](const CategoryCount& a, const CategoryCount& b) { return a.rows > b.rows; });
}

std::string examplesOf(const Column& column, const ColumnSummary& summary) {
  constexpr std::size_t kMostShown = 4;
  constexpr std::size_t kLongEnough = 40;
  if (summary.range && (!summary.labelled || summary.categories.empty())) {
    return formatNumber(summary.range->low) + " to " + formatNumber(summary.range->high);
  }
  const std::size_t count = summary.categories.empty() ? column.entries.size() - 1 : summary.categories.size();
  std::string examples;
  for (std::size_t at = 0; at < count; ++at) {
    if (at == kMostShown || examples.size() > kLongEnough) return examples + ", …";
    examples += (at == 0 ? "" : ", ") +
                quotedCell(summary.categories.empty() ? column.entries[at + 1] : summary.categories[at].name);
  }
  return examples;
}

}  // namespace

ColumnSummary summariseColumn(const Table& table, std::size_t index, const Monitor& monitor) {
  const Column& column = *table.contents().columns[index];
  const EntryValues read = readEntries(table.contents(), column, monitor);
  const std::vector<std::size_t> rowsPerEntry = column.rowsPerEntry();
  std::size_t numbers = 0;
  std::size_t blanks = 0;
  for (std::size_t entry = 0; entry < rowsPerEntry.size(); ++entry) {
    if (!std::isnan(read.values[entry])) numbers += rowsPerEntry[entry];
    if (trimmed(column.entries[entry]).empty()) blanks += rowsPerEntry[entry];
  }
  std::size_t words = 0;
  std::size_t dates = 0;
  for (const std::uint32_t entry : read.words) {
    words += rowsPerEntry[entry];
    if (isDate(column.entries[entry])) dates += rowsPerEntry[entry];
  }

  ColumnSummary summary{.name = table.columnNames()[index],
                        .labelled = !column.labelOfCode.empty() || column.origin == ColumnOrigin::Test};
  summary.missing = table.rowCount() - numbers - words;
  if (numbers > words) {
    summary.type = words == 0 ? ColumnType::Number : ColumnType::Mixed;
    describeNumbers(read, summary);
    try {
      summary.notices = readNumbers(table, index, monitor).notices;
    } catch (const DataError& refusal) {
      summary.notices = {refusal.what()};
    }
  } else if (words > 0) {
    summary.type = 2 * dates > words ? ColumnType::Date : ColumnType::Text;
    if (summary.type == ColumnType::Text) summary.missing = blanks;
  }
  summary.description = column.description;
  const NonNumbers nonNumbers = nonNumbersOf(column, read);
  summary.wordsAreAmounts =
      nonNumbers.readAsAmounts() && !nonNumbers.areDecisions && column.origin != ColumnOrigin::Bands;
  const bool manyNumbers =
      summary.holdsNumbers() && summary.distinct.value_or(kMostEntriesCounted) > kMostListedCategories;
  if (!manyNumbers && rowsPerEntry.size() <= kMostEntriesCounted)
    describeCategories(readCategories(table, index, monitor), rowsPerEntry, summary);
  if (summary.type == ColumnType::Date || summary.type == ColumnType::Empty) summary.notices.clear();
  summary.examples = examplesOf(column, summary);
  return summary;
}

std::string_view columnTypeName(ColumnType type) {
  constexpr std::string_view kNames[] = {"number", "mixed", "date", "text", "empty"};
  return kNames[static_cast<int>(type)];
}

std::vector<ColumnSummary> summarise(const Table& table, const Monitor& monitor) {
  std::vector<ColumnSummary> summaries;
  for (std::size_t index = 0; index < table.columnNames().size(); ++index) {
    monitor.throwIfCancelled();
    summaries.push_back(summariseColumn(table, index, monitor));
  }
  return summaries;
}

}  // namespace greenline
