#include "core/table/cells/decimal_mark.h"

#include <algorithm>

#include "core/table/cells/cell_text.h"

namespace greenline {
namespace {

// Holds the first entry of each kind, or 0.
struct MarkExamples {
  std::size_t onlyPoint = 0;
  std::size_t onlyComma = 0;
  std::size_t doubtfulPoint = 0;  // An example is 1.234.
  std::size_t doubtfulComma = 0;  // An example is 1,234.
  std::size_t unmarked = 0;
};

bool hasPoint(std::string_view cell) {
  return std::find(cell.begin(), cell.end(), '.') != cell.end();
}

// Stops at the first cell that settles the matter.
MarkExamples findMarkExamples(const Column& column) {
  MarkExamples examples;
  for (std::size_t entry = 1; entry < column.entries.size(); ++entry) {
    if (column.isRecoded(entry)) continue;
    const auto note = [entry](std::size_t& first) { first = first == 0 ? entry : first; };
    const std::string_view cell = column.entries[entry];
    if (isPlainlyDoubtful(cell)) {
      note(cell[cell.size() - 4] == '.' ? examples.doubtfulPoint : examples.doubtfulComma);
      continue;
    }
    const bool point = hasPoint(cell);
    const bool comma = std::find(cell.begin(), cell.end(), ',') != cell.end();
    if (!point && !comma) {
      if (examples.unmarked == 0 && isNumber(cell)) examples.unmarked = entry;
      continue;
    }
    const bool withPoint = readNumber(cell, DecimalMark::Point).has_value();
    const bool withComma = readNumber(cell, DecimalMark::Comma).has_value();
    if (withPoint && withComma) {
      note(point ? examples.doubtfulPoint : examples.doubtfulComma);
    } else if (withPoint || withComma) {
      note(withPoint ? examples.onlyPoint : examples.onlyComma);
      break;
    }
  }
  return examples;
}

bool startsWithNumbers(const Column& column) {
  constexpr int kSample = 50;
  int seen = 0;
  int numbers = 0;
  for (std::size_t entry = 1; entry < column.entries.size() && seen < kSample; ++entry) {
    if (isUsualMissingCode(column.entries[entry])) continue;
    ++seen;
    numbers += isNumber(column.entries[entry]) ? 1 : 0;
  }
  return 2 * numbers > seen;
}

bool anyPoint(const Column& column) {
  for (std::size_t entry = 1; entry < column.entries.size(); ++entry) {
    if (column.isRecoded(entry)) continue;
    if (hasPoint(column.entries[entry]) && readNumber(column.entries[entry], DecimalMark::Point)) return true;
  }
  return false;
}

}  // namespace

MarkEvidence findMarkEvidence(const Table::Contents& contents) {
  MarkEvidence evidence;
  for (const auto& column : contents.columns) {
    if (!startsWithNumbers(*column)) continue;
    const MarkExamples examples = findMarkExamples(*column);
    evidence.point = evidence.point || examples.onlyPoint != 0;
    evidence.comma = evidence.comma || examples.onlyComma != 0;
  }
  return evidence;
}

MarkChoice chooseDecimalMark(const Table::Contents& contents, const Column& column) {
  using enum MarkChoice::Basis;
  if (column.writtenByProgram && anyPoint(column)) return {DecimalMark::Point};
  if (contents.options.decimalMark) return {*contents.options.decimalMark};

  const MarkExamples examples = findMarkExamples(column);
  if (examples.onlyPoint != 0) return {DecimalMark::Point};
  if (examples.onlyComma != 0) return {DecimalMark::Comma};
  const std::size_t doubtful = std::max(examples.doubtfulPoint, examples.doubtfulComma);
  if (doubtful == 0) return {DecimalMark::Point};
  const char separator = contents.format.separator;
  const MarkEvidence& others = contents.marks;
  if (separator == ',' && others.comma && !others.point) {
    // Decimal commas are rare between commas: the other column may hold lists such as "1,2".
    return {DecimalMark::Comma, examples.doubtfulPoint != 0 && examples.unmarked == 0 ? Unknown : Assumed, doubtful};
  }
  if (others.point != others.comma) return {others.point ? DecimalMark::Point : DecimalMark::Comma};

  if (separator == ',')
    return {DecimalMark::Point, examples.doubtfulComma != 0 ? Assumed : Settled, examples.doubtfulComma};
  // Semicolons are used where the comma is the decimal mark. That is trusted only if every number has the mark.
  const DecimalMark usual = separator == ';' ? DecimalMark::Comma : DecimalMark::Point;
  const std::size_t unusual = separator == ';' ? examples.doubtfulPoint : examples.doubtfulComma;
  return {usual, unusual == 0 && examples.unmarked == 0 ? Assumed : Unknown, doubtful};
}

}  // namespace greenline
