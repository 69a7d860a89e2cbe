#include "core/table/cells/numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/advice/likely_codes.h"
#include "core/table/advice/non_numbers.h"
#include "core/table/cells/cell_text.h"
#include "core/table/cells/column_values.h"

namespace greenline {
namespace {

constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

// Holds the user's codes for missing. One that is a number matches by value, so -9 covers -9.0.
class MissingCodes {
 public:
  MissingCodes(const std::vector<std::string>& codes, DecimalMark mark) {
    for (const std::string& code : codes) {
      texts_.insert(folded(code));
      const auto plain = parseNumber(code);
      if (const auto value = plain ? plain : readNumber(code, mark)) values_.insert(*value);
    }
  }
  bool has(double value) const { return values_.contains(value); }
  bool has(std::string_view cell) const { return !texts_.empty() && texts_.contains(folded(cell)); }

 private:
  std::set<std::string> texts_;
  std::set<double> values_;
};

// 42% reads as 42, so 0.42 beside it would be a hundred times too small.
void pointOutMixedPercents(const std::string& name, const Column& column, Numbers& numbers) {
  std::size_t percent = 0;
  std::size_t fraction = 0;
  for (std::size_t entry = 1; entry < column.entries.size() && (percent == 0 || fraction == 0); ++entry) {
    const double size = std::abs(numbers.valueOfEntry[entry]);
    if (!(size > 0) || column.isRecoded(entry)) continue;
    if (trimmed(column.entries[entry]).ends_with('%')) {
      percent = percent == 0 ? entry : percent;
    } else if (size <= 1 && fraction == 0) {
      fraction = entry;
    }
  }
  if (percent == 0 || fraction == 0) return;
  numbers.notices.push_back(
      fmt::format("Column \"{}\" has both {}, read as {}, and {}, read as {}. Check their scale.", name,
                  quotedCell(column.entries[percent]), formatNumber(numbers.valueOfEntry[percent]),
                  quotedCell(column.entries[fraction]), formatNumber(numbers.valueOfEntry[fraction])));
}

// 2.04 that has been through single precision is 2.0399999618530273, and fails a cutoff of 2.04.
void pointOutSinglePrecision(const std::string& name, const Column& column, Numbers& numbers) {
  constexpr std::size_t kLongDecimal = 14;
  constexpr std::size_t kShortDecimal = 7;
  for (std::size_t entry = 1; entry < column.entries.size(); ++entry) {
    const double value = numbers.valueOfEntry[entry];
    if (column.entries[entry].size() < kLongDecimal || !(std::abs(value) < 1e7)) continue;
    if (static_cast<float>(value) != value) return;
    const std::string meant = fmt::format("{}", static_cast<float>(value));
    if (meant.size() > kShortDecimal || parseNumber(meant) == value) continue;
    numbers.notices.push_back(
        fmt::format("Column \"{0}\" has values such as {1}, probably meant as {2}. They are compared as written, so a "
                    "cutoff of {2} may not treat them as equal to it.",
                    name, formatNumber(value), meant));
    return;
  }
}

}  // namespace

EntryValues readEntries(const Table::Contents& contents, const Column& column, const Monitor& monitor) {
  EntryValues read{chooseDecimalMark(contents, column), std::vector<double>(column.entries.size(), kMissing)};
  const MissingCodes codes(column.isDerived() ? std::vector<std::string>() : contents.options.missingCodes,
                           read.choice.mark);
  for (std::uint32_t entry = 1; entry < column.entries.size(); ++entry) {
    monitor.throwIfCancelled();
    const std::string_view cell = column.entries[entry];
    const bool recoded = column.isRecoded(entry);
    if (!recoded && (codes.has(cell) || (!column.labelOfCode.empty() && codes.has(column.labelOf(cell))))) continue;
    if (const auto typed = recoded ? readTypedNumber(cell) : std::nullopt) {
      read.values[entry] = *typed;
    } else if (column.origin == ColumnOrigin::Test) {
      read.values[entry] = cell == "yes" ? 1 : 0;
    } else if (const auto value = readNumber(cell, read.choice.mark)) {
      if (!codes.has(*value)) read.values[entry] = *value;
    } else if (!isUsualMissingCode(cell)) {
      read.words.push_back(entry);
    }
  }
  return read;
}

Numbers readNumbers(const Table& table, std::size_t column, const Monitor& monitor) {
  const Column& cells = *table.contents().columns[column];
  const std::string& columnName = table.columnNames()[column];
  const auto opening = [&](std::size_t entry) {
    return fmt::format("{}: {} in column \"{}\"", table.placeOf(cells.firstRowOf(entry)),
                       quotedCell(cells.entries[entry]), columnName);
  };
  EntryValues read = readEntries(table.contents(), cells, monitor);
  if (!read.words.empty()) throw refusalOfNonNumbers(table, column, read);
  Numbers numbers{cells.entryOfRow, std::move(read.values)};
  if (read.choice.basis != MarkChoice::Basis::Settled) {
    const std::string_view cell = cells.entries[read.choice.doubtfulEntry];
    const std::string doubt = fmt::format("{} could be {} or {}", opening(read.choice.doubtfulEntry),
                                          formatNumber(*readNumber(cell, DecimalMark::Point)),
                                          formatNumber(*readNumber(cell, DecimalMark::Comma)));
    if (read.choice.basis == MarkChoice::Basis::Unknown) {
      throw DataError(doubt + ": the file is ambiguous. Set the decimal mark (--decimal point or --decimal comma).");
    }
    numbers.notices.push_back(fmt::format("{}, and was read as {}. To change that, set the decimal mark (--decimal).",
                                          doubt, formatNumber(*readNumber(cell, read.choice.mark))));
  }
  if (cells.isDerived()) return numbers;
  if (const auto notice = likelyCodesNotice(columnName, likelyCodesOf(cells, numbers.valueOfEntry)))
    numbers.notices.push_back(*notice);
  pointOutSinglePrecision(columnName, cells, numbers);
  pointOutMixedPercents(columnName, cells, numbers);
  return numbers;
}

}  // namespace greenline
