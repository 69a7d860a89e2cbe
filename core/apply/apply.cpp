#include "core/apply/apply.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/derive.h"
#include "core/table/cells/contents.h"
#include "core/table/csv_writer.h"
#include "core/table/prepare/stacking.h"
#include "core/table/prepare/steps.h"

namespace greenline {
namespace {

bool isAscii(std::string_view text) {
  return asciiLength(text) == text.size();
}

std::vector<std::string> namesWritten(const Table& table) {
  std::vector<std::string> names = table.columnNames();
  for (std::size_t column = 0; column < names.size(); ++column) names[column] = table.contents().nameInFile(column);
  return names;
}

// Excel needs the mark to see UTF-8, and scripts stumble on it. So plain UTF-8 stays plain, and ASCII needs none.
bool needsByteOrderMark(const Table& table) {
  const Table::Contents& contents = table.contents();
  if (contents.format.kind == FileKind::Text && contents.format.encoding == Encoding::Utf8 &&
      !contents.hasByteOrderMark)
    return false;
  for (const auto& column : contents.columns) {
    for (std::size_t entry = 0; entry < column->asInFile().entries.size(); ++entry) {
      if (!isAscii(column->asInFile().entries[entry])) return true;
    }
  }
  return !std::ranges::all_of(namesWritten(table), isAscii);
}

std::string unusedColumnName(const Table& table) {
  const std::vector<std::string> names = namesWritten(table);
  std::string name = "selected";
  const auto isTaken = [&](const std::string& other) { return sameName(other, name); };
  for (int number = 2; std::any_of(names.begin(), names.end(), isTaken); ++number)
    name = fmt::format("selected_{}", number);
  return name;
}

// Returns how many cells were written as text to keep them from running.
std::size_t writeDecidedRows(std::ostream& out, const Table& table, const Decisions& decisions,
                             const std::string& column, const Monitor& monitor) {
  constexpr std::size_t kRowsBetweenReports = 4096;
  // Semicolons go with decimal commas, and with a spreadsheet that expects both.
  CsvWriter csv(out, table.format().separator == ';' ? ';' : ',');
  const Table::Contents& contents = table.contents();
  const bool decimalCommas = table.format().separator == ';' && !contents.marks.point;
  if (needsByteOrderMark(table)) csv.byteOrderMark();
  std::vector<std::string> names = namesWritten(table);
  names.push_back(column);
  csv.row(names);
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    if (row % kRowsBetweenReports == 0) {
      monitor.throwIfCancelled();
      monitor.report(static_cast<double>(row) / static_cast<double>(table.rowCount()));
    }
    for (std::size_t index = 0; index + 1 < names.size(); ++index) {
      if (decimalCommas && contents.columns[index]->origin == ColumnOrigin::Formula) {
        std::string number(table.cell(row, index));
        std::ranges::replace(number, '.', ',');
        csv.cell(number);
      } else {
        csv.cell(contents.columns[index]->asInFile()[row]);
      }
    }
    csv.cell(decisions.selected[row] != 0 ? "1" : "0");
    csv.endRow();
  }
  return csv.guardedCells();
}

}  // namespace

OutputFile claimDecisionsFile(OutputGuard& guard, const std::string& outPath) {
  OutputFile out = guard.claim(outPath);
  requireCsvName(outPath, "The decisions");
  return out;
}

void checkOutputPath(const DataSource& source, const std::string& outPath) {
  OutputGuard guard(filesReadFor(pathsOf(source)));
  claimDecisionsFile(guard, outPath);
}

Applied writeDecisions(const Table& table, const Rule& rule, const std::string& outPath, const Monitor& monitor) {
  std::vector<std::string> inputs;
  for (const auto& file : hashesOfFiles(table)) inputs.push_back(file.first);
  return writeDecisionsTo(table, rule, OutputGuard(filesReadFor(inputs)).claim(outPath), monitor);
}

Applied writeDecisionsTo(const Table& table, const Rule& rule, const OutputFile& out, const Monitor& monitor) {
  const Decisions decisions = decide(table, rule, monitor);
  Applied applied{decisions.counts, unusedColumnName(table), table.notices()};
  applied.notices.insert(applied.notices.end(), decisions.notices.begin(), decisions.notices.end());
  if (applied.column != "selected") {
    applied.notices.push_back(
        fmt::format("{} has a column \"selected\" already. It is kept, and the new decisions are in \"{}\".",
                    table.name(), applied.column));
  }
  std::size_t guarded = 0;
  out.write(
      [&](std::ostream& stream) { guarded = writeDecidedRows(stream, table, decisions, applied.column, monitor); });
  if (guarded > 0) {
    applied.notices.push_back(fmt::format(
        "Cells that a spreadsheet would run as formulas were written as text, with an apostrophe in front: {} in all.",
        formatCount(static_cast<double>(guarded))));
  }
  return applied;
}

Applied applyRule(const DataSource& source, const Rule& rule, const std::string& outPath, const Monitor& monitor) {
  checkOutputPath(source, outPath);
  return writeDecisions(loadDerived(source, Hashing::Skip, monitor), rule, outPath, monitor);
}

std::vector<RankColumn> ranksUsedBy(const Rule& rule, const DataSource& source) {
  return trimmedToRule(source, rule).ranks;
}

}  // namespace greenline
