#include "core/table/csv_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/table/cells/cell_text.h"

namespace greenline {
namespace {

bool wouldRunAsFormula(std::string_view cell) {
  const std::string_view text = trimmed(cell);
  if (text.empty()) return false;
  if (text[0] == '+' || text[0] == '-') return text.size() > 1 && !isNumber(text);
  // Spreadsheets in East Asian locales take the full-width signs too.
  return text[0] == '=' || text[0] == '@' || text.starts_with("＝") || text.starts_with("＋") ||
         text.starts_with("－") || text.starts_with("＠");
}

}  // namespace

void CsvWriter::byteOrderMark() {
  out_ << "\xEF\xBB\xBF";
}

void CsvWriter::cell(std::string_view text) {
  if (rowStarted_) row_ += separator_;
  rowStarted_ = true;
  // A spreadsheet may split at a comma, semicolon or tab whatever the file's separator is, and so expose a formula.
  const bool quoted =
      std::any_of(
          text.begin(), text.end(),
          [this](char c) { return c == separator_ || c == '"' || c == '\n' || c == '\r' || c == ';' || c == '\t'; }) ||
      (text.find(',') != std::string_view::npos && !isNumber(text));
  if (quoted) row_ += '"';
  if (wouldRunAsFormula(text)) {
    row_ += '\'';
    ++guardedCells_;
  }
  for (const char c : text) {
    if (c == '"') row_ += '"';
    row_ += c;
  }
  if (quoted) row_ += '"';
}

void CsvWriter::endRow() {
  row_ += "\r\n";
  out_ << row_;
  row_.clear();
  rowStarted_ = false;
}

void CsvWriter::row(const std::vector<std::string>& cells) {
  for (const std::string& text : cells) cell(text);
  endRow();
}

void requireCsvName(std::string_view path, std::string_view contents) {
  for (const std::string_view extension : {".xlsx", ".xls", ".sav", ".dta", ".sas7bdat"}) {
    if (!folded(path).ends_with(extension)) continue;
    throw UsageError(
        fmt::format("{} are written as CSV, so end the output's name in .csv, not {}.", contents, extension));
  }
}

}  // namespace greenline
