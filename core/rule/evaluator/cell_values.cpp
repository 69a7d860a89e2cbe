#include "core/rule/evaluator/cell_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/cells/cell_text.h"
#include "core/table/cells/column_values.h"
#include "core/table/cells/numbers.h"

namespace greenline {

std::optional<double> numberOfValue(std::string_view value) {
  return parseNumber(value.substr(0, value.size() - (value.ends_with('%') ? 1 : 0)));
}

CellValues::CellValues(const Table& table, std::size_t column, const Monitor& monitor)
    : table_(table), column_(column), monitor_(monitor), cells_(*table.contents().columns[column]) {
  EntryValues read = readEntries(table.contents(), cells_, monitor);
  numbers_ = std::move(read.values);
  missing_.reserve(numbers_.size());
  for (const double value : numbers_) missing_.push_back(std::isnan(value) ? 1 : 0);
  for (const std::uint32_t word : read.words) missing_[word] = 0;
  onlyNumbers_ = read.words.empty();
}

bool CellValues::isBlank(std::size_t entry) const {
  if (missing_[entry] == 0) return false;
  const std::string_view cell = trimmed(cells_.entries[entry]);
  return onlyNumbers_ || cell.empty() || !isUsualMissingCode(cell) ||
         std::ranges::any_of(table_.contents().options.missingCodes,
                             [cell](const std::string& code) { return sameName(code, cell); });
}

const Categories& CellValues::categories() {
  if (!categories_) categories_ = readCategories(table_, column_, monitor_);
  return *categories_;
}

std::vector<std::string> CellValues::notices() const {
  std::vector<std::string> all = categories_ && !onlyNumbers_ ? categories_->notices : std::vector<std::string>();
  all.insert(all.end(), unmatched_.begin(), unmatched_.end());
  return all;
}

void CellValues::markEqual(const std::string& value, std::vector<std::uint8_t>& marks) {
  // A double would run longer codes together.
  constexpr double kLargestExact = 1e15;
  const Categories& all = categories();
  const std::optional<int> category = all.find(value);
  const std::optional<double> number = numberOfValue(value);
  bool found = false;
  for (std::size_t entry = 0; entry < marks.size(); ++entry) {
    const bool equal = all.categoryOfEntry[entry] == category ||
                       (number == numbers_[entry] && std::abs(numbers_[entry]) < kLargestExact);
    if (!equal || isBlank(entry)) continue;
    marks[entry] = 1;
    found = true;
  }
  if (found) return;
  const std::string& name = table_.columnNames()[column_];
  const std::optional<std::string> nearest = nearestName(value, all.names);
  const std::string advice = category  ? fmt::format("It counts as missing, so write: {} is missing", name)
                             : nearest ? fmt::format("Did you mean \"{}\"?", *nearest)
                                       : fmt::format("Its values are {}.", quotedList(all.names, 8));
  unmatched_.push_back(fmt::format("No row has the value \"{}\" in the column \"{}\". {}", value, name, advice));
}

void CellValues::markContaining(const std::string& part, std::vector<std::uint8_t>& marks) {
  const Categories& all = categories();
  const std::string wanted = folded(part);
  for (std::size_t entry = 0; entry < marks.size(); ++entry) {
    monitor_.throwIfCancelled();
    const std::string_view label = cells_.labelOf(cells_.entries[entry]);
    const std::string text = folded(trimmed(label).empty() ? cells_.entries[entry] : label);
    marks[entry] = !isBlank(entry) && text.find(wanted) != std::string::npos ? 1 : 0;
  }
  if (std::ranges::count(marks, 1) > 0) return;
  unmatched_.push_back(fmt::format("No value in the column \"{}\" contains \"{}\". Its values are {}.",
                                   table_.columnNames()[column_], part, quotedList(all.names, 8)));
}

std::vector<std::uint8_t> CellValues::passing(const RuleNode& test) {
  const bool asksIfMissing = test.kind == NodeKind::Missing || test.kind == NodeKind::Present;
  std::vector<std::uint8_t> marks = asksIfMissing ? missing_ : std::vector<std::uint8_t>(missing_.size());
  for (const std::string& value : test.values) {
    monitor_.throwIfCancelled();
    test.kind == NodeKind::Contains ? markContaining(value, marks) : markEqual(value, marks);
  }
  if (test.kind == NodeKind::NotIn || test.kind == NodeKind::Present) {
    for (std::size_t entry = 0; entry < marks.size(); ++entry)
      marks[entry] = marks[entry] == 0 && !isBlank(entry) ? 1 : 0;
  }
  return marks;
}

}  // namespace greenline
