#include "core/table/cells/decimal_mark.h"

#include <algorithm>

#include "core/table/cells/cell_text.h"

namespace greenline {
namespace {

// The first entry of each kind, or 0.
struct MarkSurvey {
  std::size_t onlyPoint = 0;
  std::size_t onlyComma = 0;
  std::size_t doubtfulPoint = 0;  // 1.234
  std::size_t doubtfulComma = 0;  // 1,234
  std::size_t unmarked = 0;
};

bool hasPoint(std::string_view cell) {
  return std::find(cell.begin(), cell.end(), '.') != cell.end();
}

// Stops at the first cell that settles the matter.
MarkSurvey surveyMarks(const Column& column) {
  MarkSurvey survey;
  for (std::size_t entry = 1; entry < column.entries.size(); ++entry) {
    const auto note = [entry](std::size_t& first) { first = first == 0 ? entry : first; };
    const std::string_view cell = column.entries[entry];
    if (isPlainlyDoubtful(cell)) {
      note(cell[cell.size() - 4] == '.' ? survey.doubtfulPoint : survey.doubtfulComma);
      continue;
    }
    const bool point = hasPoint(cell);
    const bool comma = std::find(cell.begin(), cell.end(), ',') != cell.end();
    if (!point && !comma) {
      if (survey.unmarked == 0 && isNumber(cell)) survey.unmarked = entry;
      continue;
    }
    const bool withPoint = readNumber(cell, DecimalMark::Point).has_value();
    const bool withComma = readNumber(cell, DecimalMark::Comma).has_value();
    if (withPoint && withComma) {
      note(point ? survey.doubtfulPoint : survey.doubtfulComma);
    } else if (withPoint || withComma) {
      note(withPoint ? survey.onlyPoint : survey.onlyComma);
      break;
    }
  }
  return survey;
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
    if (hasPoint(column.entries[entry]) && readNumber(column.entries[entry], DecimalMark::Point)) return true;
  }
  return false;
}

}  // namespace

MarkEvidence findMarkEvidence(const Table::Contents& contents) {
  MarkEvidence evidence;
  for (const auto& column : contents.columns) {
    if (!startsWithNumbers(*column)) continue;
    const MarkSurvey survey = surveyMarks(*column);
    evidence.point = evidence.point || survey.onlyPoint != 0;
    evidence.comma = evidence.comma || survey.onlyComma != 0;
  }
  return evidence;
}

MarkChoice chooseDecimalMark(const Table::Contents& contents, const Column& column) {
  using enum MarkChoice::Basis;
  if (column.writtenByProgram && anyPoint(column)) return {DecimalMark::Point};
  if (contents.options.decimalMark) return {*contents.options.decimalMark};

  const MarkSurvey survey = surveyMarks(column);
  if (survey.onlyPoint != 0) return {DecimalMark::Point};
  if (survey.onlyComma != 0) return {DecimalMark::Comma};
  const std::size_t doubtful = std::max(survey.doubtfulPoint, survey.doubtfulComma);
  if (doubtful == 0) return {DecimalMark::Point};
  const char separator = contents.format.separator;
  const MarkEvidence& others = contents.marks;
  if (separator == ',' && others.comma && !others.point) {
    // Decimal commas are rare between commas: the other column may hold lists such as "1,2".
    return {DecimalMark::Comma, survey.doubtfulPoint != 0 && survey.unmarked == 0 ? Unknown : Assumed, doubtful};
  }
  if (others.point != others.comma) return {others.point ? DecimalMark::Point : DecimalMark::Comma};

  if (separator == ',')
    return {DecimalMark::Point, survey.doubtfulComma != 0 ? Assumed : Settled, survey.doubtfulComma};
  // Semicolons are used where the comma is the decimal mark. That is trusted only if every number has the mark.
  const DecimalMark usual = separator == ';' ? DecimalMark::Comma : DecimalMark::Point;
  const std::size_t unusual = separator == ';' ? survey.doubtfulPoint : survey.doubtfulComma;
  return {usual, unusual == 0 && survey.unmarked == 0 ? Assumed : Unknown, doubtful};
}

}  // namespace greenline
