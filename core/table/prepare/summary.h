#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/monitor.h"
#include "core/base/range.h"
#include "core/table/table.h"

namespace greenline {

// A mixed column is mostly numbers, with some words.
enum class ColumnType { Number, Mixed, Date, Text, Empty };

std::string_view columnTypeName(ColumnType type);

struct CategoryCount {
  std::string name;
  std::size_t rows = 0;
};

// A column with more distinct values is not offered as groups.
inline constexpr std::size_t kMostListedCategories = 300;

struct ColumnSummary {
  std::string name;
  ColumnType type = ColumnType::Empty;
  std::size_t missing = 0;              // In text only a blank is missing.
  std::optional<std::size_t> distinct;  // This is unset when there are too many to count quickly.
  std::optional<Range> range;           // This spans the column's numbers.
  bool wholeNumbers = false;
  bool labelled = false;
  std::optional<DecimalMark> decimalMark;  // This is unset if no number has one.
  std::vector<CategoryCount> categories;   // The largest comes first. Past kMostListedCategories, the list is empty.
  std::string examples;                    // This is "200 to 800", say, or the most common values.
  std::vector<std::string> notices;        // These say what using the column would warn of or refuse.
  bool wordsAreAmounts = false;            // Some of its words are bands or grades, which can be recoded.
  std::string description;                 // This is what the file says of the column under its name.

  bool holdsNumbers() const { return type == ColumnType::Number || type == ColumnType::Mixed; }
};

ColumnSummary summariseColumn(const Table& table, std::size_t index, const Monitor& monitor = {});
std::vector<ColumnSummary> summarise(const Table& table, const Monitor& monitor = {});

}  // namespace greenline
