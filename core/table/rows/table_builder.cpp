#include "core/table/rows/table_builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "core/base/count_of.h"
#include "core/base/text.h"
#include "core/table/cells/decimal_mark.h"
#include "core/table/limits.h"
#include "core/table/rows/footnotes.h"
#include "core/table/rows/label_rows.h"
#include "core/table/rows/row_names.h"
#include "core/table/rows/twin_columns.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace greenline {
namespace {

bool isTooSparse(std::size_t cells, std::size_t present) {
  return cells > kMaxSparseCells && cells / kMaxSparseness > present;
}

// Faulting in small pages would take a fifth of a large file's reading time.
void reserveInLargePages(std::vector<std::uint32_t>& values, std::size_t count) {
  values.reserve(count);
#ifdef __linux__
  constexpr std::size_t kPage = 2 * kMegabyte;
  void* start = values.data();
  std::size_t bytes = count * sizeof(std::uint32_t);
  if (bytes >= 8 * kPage && std::align(kPage, kPage, start, bytes) != nullptr)
    madvise(start, bytes / kPage * kPage, MADV_HUGEPAGE);
#endif
}

bool isAllBlank(const Column& column) {
  for (std::size_t entry = 1; entry < column.entries.size(); ++entry) {
    if (!trimmed(column.entries[entry]).empty()) return false;
  }
  return true;
}

std::span<const RowBatch::Row> sampleUnder(const RowBatch& head, const Header& header) {
  const std::size_t end = std::clamp(kRowsSampled, header.firstDataRow, head.rows.size());
  return std::span(head.rows).first(end).subspan(header.firstDataRow);
}

// In text, a cell with line breaks takes several lines but one row.
std::size_t sheetRowOf(std::size_t line, const RowBatch& head, std::span<const RowBatch::Row> rows, FileKind kind) {
  std::size_t breaks = 0;
  for (const RowBatch::Row& row : rows) {
    if (row.line < line && kind == FileKind::Text) breaks += head.lineBreaksIn(row);
  }
  return line - breaks;
}

}  // namespace

TableBuilder::TableBuilder(std::string name, const ReadOptions& options, FileFormat format)
    : contents_{.name = std::move(name), .format = std::move(format), .options = options} {}

void TableBuilder::refuse(std::size_t line, const std::string& message) const {
  throw DataError(fmt::format("{}: {}", contents_.placeOfLine(line), message));
}

void TableBuilder::takeHeader(RowBatch& head) {
  const std::vector<RowBatch::Row> allRows = head.rows;
  skipper_.dropFrom(head, linesBefore_);
  if (head.rows.empty()) {
    if (head.fault) refuse(fileLine(head.fault->line), head.fault->message);
    const std::string& sheet = contents_.format.sheet;
    throw DataError(fmt::format("{}{} is empty: it has no rows to read.", contents_.name,
                                sheet.empty() ? "" : fmt::format(", sheet \"{}\",", sheet)));
  }
  auto header = findHeader(head, contents_.options.headerLine, contents_.skippedLines);
  if (!header) refuse(*contents_.options.headerLine, "there are no column names here. Choose another header line.");
  contents_.format.headerLine = header->line;
  if (header->titleRows > 0) {
    const RowBatch::Row& title = head.rows.front();
    contents_.notices.push_back(fmt::format("Skipped {} above the table, starting with {}.",
                                            countOf(header->titleRows, "title row"),
                                            quotedCell(head.cell(title, head.usedWidth(title) - 1))));
  }
  unevenRows_.setHeaderCells(head.rows[header->titleRows].cellCount);
  if (header->line == 0) {
    contents_.notices.emplace_back(kNoHeaderNotice);
  } else {
    if (contents_.format.kind == FileKind::Text) nameRowNames(head, *header);
    takeLabels(head, *header);
  }
  const std::size_t firstLine = header->firstDataRow < head.rows.size()
                                    ? head.rows[header->firstDataRow].line
                                    : allRows.back().line + head.lineBreaksIn(allRows.back()) + 1;
  contents_.firstSheetRow = sheetRowOf(firstLine, head, allRows, contents_.format.kind);
  head.rows.erase(head.rows.begin(), head.rows.begin() + static_cast<std::ptrdiff_t>(header->firstDataRow));
  setNames(std::move(header->names));
}

void TableBuilder::nameRowNames(const RowBatch& head, Header& header) {
  const RowBatch::Row& row = head.rows[header.titleRows];
  if (!startWithRowNames(head, row, sampleUnder(head, header), contents_.format.separator)) return;
  header.names.resize(head.usedWidth(row));
  header.names.emplace(header.names.begin());
  unevenRows_.setHeaderCells(row.cellCount + 1);
  contents_.notices.emplace_back(
      "The header is one name short, so the first cells were taken for row names, as R writes them. Their column is "
      "called column1. Check that each name stands over its own column.");
}

void TableBuilder::takeLabels(const RowBatch& head, Header& header) {
  LabelRows labels = findLabelRows(head, sampleUnder(head, header), header.names, contents_.options.missingCodes);
  if (labels.count == 0) return;
  const RowBatch::Row& first = head.rows[header.firstDataRow];
  contents_.notices.push_back(fmt::format("Skipped {} of labels or units under the header, from {}: {}.",
                                          countOf(labels.count, "row"), contents_.lineName(first.line),
                                          quotedCell(head.opening(first))));
  header.firstDataRow += labels.count;
  widenTo(header.names.size());
  for (std::size_t index = 0; index < header.names.size(); ++index)
    columns_[index].description = std::move(labels.descriptions[index]);
}

void TableBuilder::setNames(std::vector<std::string> names) {
  widenTo(names.size());
  contents_.columnNames = std::move(names);
}

void TableBuilder::reserveRows(std::size_t rows) {
  // Memory that is reserved and never written costs nothing, whereas growing would copy every column.
  rows = std::min({rows, kMaxRows, kMaxCells / 8 / std::max<std::size_t>(1, columns_.size())});
  for (Column& column : columns_) reserveInLargePages(column.entryOfRow, rows);
}

void TableBuilder::widenTo(std::size_t width) {
  if (width <= columns_.size()) return;
  if (width > kMaxColumns) {
    throw DataError(fmt::format("{} has more than {}, which is the limit. Keep only those you need.", contents_.name,
                                countOf(kMaxColumns, "column")));
  }
  const std::size_t before = columns_.size();
  columns_.resize(width);
  contents_.columnNames.resize(width);
  checkSize(contents_.rowCount, contents_.lines.lineOf(contents_.rowCount));
  for (std::size_t index = before; index < width; ++index) columns_[index].entryOfRow.resize(contents_.rowCount);
}

void TableBuilder::checkSize(std::size_t rows, std::size_t line) const {
  const std::size_t cells = rows * columns_.size();
  if (rows > kMaxRows || cells > kMaxCells) {
    refuse(line, fmt::format("the table passes the limit of {}. Keep only the columns you need, count equal rows, and "
                             "load the counts as a weight.",
                             rows > kMaxRows ? countOf(kMaxRows, "row") : countOf(kMaxCells, "cell")));
  }
  if (isTooSparse(cells, cellsPresent_)) {
    refuse(line, fmt::format("the table has {}, but its rows leave out nearly all of them, which passes the limit on "
                             "absent cells. Delete the columns that are not used.",
                             countOf(columns_.size(), "column")));
  }
}

void TableBuilder::encode(const RowBatch& batch, Coders& coders) const {
  // append() refuses such a batch.
  if (isTooSparse(batch.rows.size() * columns_.size(), batch.cells.size())) return;
  coders.resize(columns_.size());
  for (std::size_t index = 0; index < coders.size(); ++index) coders[index].encode(batch, index);
}

void TableBuilder::append(RowBatch& batch, Coders& coders) {
  // A batch's lines are known only in its turn, by when it has been encoded with all its rows.
  if (skipper_.dropFrom(batch, linesBefore_)) encode(batch, coders);
  std::size_t& rows = contents_.rowCount;
  if (!batch.rows.empty()) {
    const bool encoded = !isTooSparse(batch.rows.size() * columns_.size(), batch.cells.size());
    cellsPresent_ = encoded ? cellsPresent_ + batch.cells.size() - batch.absentCells : 0;
    checkSize(rows + batch.rows.size(), fileLine(batch.rows.back().line));
    for (std::size_t index = 0; index < columns_.size(); ++index) coders[index].append(batch, index, columns_[index]);
  }
  const bool isText = contents_.format.kind == FileKind::Text;
  const std::size_t width = columns_.size();
  for (const RowBatch::Row& row : batch.rows) {
    contents_.lines.add(rows, fileLine(row.line));
    if (row.cellCount != width && isText) unevenRows_.add(batch, row, rows, width);
    ++rows;
  }
  if (isText) swallowedRows_.lookIn(batch, linesBefore_, contents_.format.separator, width);
  // A misfit near the end may yet prove to be a note.
  unevenRows_.refuseMisfitBefore(batch.fault ? rows : rows - std::min(rows, kMostNoteRows));
  if (batch.fault) refuse(fileLine(batch.fault->line), batch.fault->message);
  linesBefore_ += batch.lineCount;
}

void TableBuilder::dropNotes() {
  const std::size_t notes = countNoteRows(columns_, contents_.lines, contents_.skippedLines);
  if (notes == 0) return;
  const std::size_t rows = contents_.rowCount -= notes;
  const auto filled =
      std::find_if(columns_.begin(), columns_.end(), [&](const Column& it) { return !trimmed(it[rows]).empty(); });
  contents_.notices.push_back(fmt::format("Skipped {} of notes or totals below the table, from {}: {}.",
                                          countOf(notes, "row"), contents_.lineName(contents_.lines.lineOf(rows)),
                                          quotedCell(filled == columns_.end() ? "" : (*filled)[rows])));
  for (Column& column : columns_) {
    column.entryOfRow.resize(rows);
    column.entries.truncate(*std::max_element(column.entryOfRow.begin(), column.entryOfRow.end()) + 1);
  }
}

Table TableBuilder::finish() {
  skipper_.finish();
  const FileKind kind = contents_.format.kind;
  if (kind == FileKind::Text || kind == FileKind::Workbook) dropNotes();
  unevenRows_.refuseMisfitBefore(contents_.rowCount);
  if (auto notice = swallowedRows_.notice()) contents_.notices.push_back(std::move(*notice));
  unevenRows_.reportBefore(contents_.rowCount);
  std::vector<std::string> names = std::exchange(contents_.columnNames, {});
  for (std::string& notice : markTwinColumns(columns_, names)) contents_.notices.push_back(std::move(notice));
  for (std::size_t index = 0; index < columns_.size(); ++index) {
    // Margins and trailing separators make columns with neither a name nor a cell.
    if (names[index].empty() && isAllBlank(columns_[index])) continue;
    contents_.columnNames.push_back(names[index].empty() ? fmt::format("column{}", index + 1)
                                                         : std::move(names[index]));
    columns_[index].position = index;
    columns_[index].writtenByProgram = kind != FileKind::Text;
    contents_.columns.push_back(std::make_shared<const Column>(std::move(columns_[index])));
  }
  if (kind == FileKind::Text) contents_.marks = findMarkEvidence(contents_);
  return Table(std::make_shared<const Table::Contents>(std::move(contents_)));
}

}  // namespace greenline
