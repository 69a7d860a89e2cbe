#include "core/rule/evaluator/cell_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/text/words.h"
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
         isListed(table_.contents().options.missingCodes, cell);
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

void CellValues::markEqual(const std::vector<std::string>& values, std::vector<std::uint8_t>& marks) {
  // A double would run longer codes together.
  constexpr double kLargestExact = 1e15;
  const Categories& all = categories();
  std::multimap<std::string, std::size_t> valuesOfKey;
  std::multimap<double, std::size_t> valuesOfNumber;
  for (std::size_t at = 0; at < values.size(); ++at) {
    valuesOfKey.emplace(categoryKey(values[at]), at);
    const std::optional<double> number = numberOfValue(values[at]);
    if (number && std::abs(*number) < kLargestExact) valuesOfNumber.emplace(*number, at);
  }
  std::vector<bool> found(values.size());
  for (std::size_t entry = 0; entry < marks.size(); ++entry) {
    monitor_.throwIfCancelled();
    if (isBlank(entry) || all.categoryOfEntry[entry] == Categories::kBlank) continue;
    const auto mark = [&](const auto& matches) {
      for (auto match = matches.first; match != matches.second; ++match) {
        found[match->second] = true;
        marks[entry] = 1;
      }
    };
    mark(valuesOfKey.equal_range(categoryKey(all.names[all.categoryOfEntry[entry]])));
    if (!cells_.labelOfCode.empty()) mark(valuesOfKey.equal_range(categoryKey(cells_.entries[entry])));
    if (!std::isnan(numbers_[entry])) mark(valuesOfNumber.equal_range(numbers_[entry]));
  }
  std::vector<std::string> absent;
  for (std::size_t at = 0; at < values.size(); ++at) {
    if (!found[at]) absent.push_back(values[at]);
  }
  pointOutAbsent(absent);
}

std::optional<std::string> CellValues::nearestTo(const std::string& value) {
  const std::optional<double> number = numberOfValue(value);
  if (!number || !onlyNumbers_) return nearestName(value, categories().names);
  std::optional<double> nearest;
  for (const double other : numbers_) {
    if (!std::isnan(other) && (!nearest || std::abs(other - *number) < std::abs(*nearest - *number))) nearest = other;
  }
  return nearest ? std::optional(formatNumber(*nearest)) : std::nullopt;
}

void CellValues::pointOutAbsent(const std::vector<std::string>& values) {
  constexpr std::size_t kMostExplained = 3;
  const Categories& all = categories();
  const std::string& name = table_.columnNames()[column_];
  if (values.size() > kMostExplained) {
    unmatched_.push_back(fmt::format("No row has the values {} in the column \"{}\".", quotedList(values, 8), name));
    return;
  }
  for (const std::string& value : values) {
    const std::optional<std::string> nearest = nearestTo(value);
    const std::string advice = all.find(value)
                                   ? fmt::format("It counts as missing, so write: {} is missing", nameText(name))
                               : nearest ? fmt::format("Did you mean \"{}\"?", *nearest)
                                         : fmt::format("Its values are {}.", quotedList(all.names, 8));
    unmatched_.push_back(fmt::format("No row has the value \"{}\" in the column \"{}\". {}", value, name, advice));
  }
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
  if (test.kind == NodeKind::Contains) {
    markContaining(test.values.front(), marks);
  } else if (!test.values.empty()) {
    markEqual(test.values, marks);
  }
  if (test.kind == NodeKind::NotIn || test.kind == NodeKind::Present) {
    for (std::size_t entry = 0; entry < marks.size(); ++entry)
      marks[entry] = marks[entry] == 0 && !isBlank(entry) ? 1 : 0;
  }
  return marks;
}

}  // namespace greenline
