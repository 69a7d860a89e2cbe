#include "core/table/workbook/workbook_reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/limits.h"
#include "core/table/rows/row_feeder.h"
#include "core/table/workbook/parts.h"

namespace greenline {
namespace {

struct CellAddress {
  std::size_t column = 0;  // Columns count from 0.
  std::size_t row = 0;     // Rows count from 1.
};

std::optional<CellAddress> parseAddress(std::string_view text) {
  const std::size_t letters = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  if (letters == 0 || letters > 4) return std::nullopt;
  std::size_t column = 0;
  for (const char letter : text.substr(0, letters)) column = 26 * column + (letter - 'A' + 1);
  return CellAddress{column - 1, parseIndex(text.substr(letters)).value_or(0)};
}

class SheetReader : public XmlHandler {
 public:
  SheetReader(const Package& package, const WorkbookParts& parts, const ReadOptions& options, FileFormat format)
      : package_(package),
        parts_(parts),
        builder_(package.name(), options, std::move(format)),
        feeder_(builder_, RowFeeder::Names::InFirstRows, package.monitor()) {}

  void open(std::string_view name, const XmlAttributes& attributes) override {
    if (name == "c" && inRow_) {
      openCell(attributes);
    } else if (name == "row" && !inRow_) {
      openRow(attributes);
    } else if (name == "f") {
      awaitsResult_ = true;
    } else if (name == "v" && type_ == "str") {
      awaitsResult_ = false;  // Empty text is a result too.
    } else if (name == "is") {
      text_.take();  // Some programs write a value before it, which is not what the cell shows.
    } else if (name == "mergeCell") {
      noteMerge(attributes["ref"]);
    }
    text_.open(name);
  }

  void text(std::string_view piece) override { text_.add(piece); }

  void close(std::string_view name) override {
    text_.close(name);
    if (name == "c" && inRow_) {
      closeCell();
    } else if (name == "row" && inRow_) {
      inRow_ = false;
      feeder_.endRow();
    }
  }

  bool hasRows() const { return feeder_.hasRows(); }

  Table finish() {
    feeder_.flush();
    Table::Contents& contents = builder_.contents();
    const auto warn = [&](std::size_t row, std::string_view text) {
      if (row > 0) contents.notices.push_back(fmt::format("{}: {}", contents.placeOfLine(row), text));
    };
    warn(firstUncalculatedRow_,
         "a formula has no saved result and was read as blank. Recalculate and save the workbook.");
    warn(firstHiddenRow_, "this row is hidden or filtered out, and was read like any other.");
    if (lastMergedRow_ >= contents.firstSheetRow && lastMergedRow_ <= row_) {
      warn(lastMergedRow_,
           "cells are merged downwards. Only the top row has their value; the others were read as blank.");
    }
    if (contents.format.sheets.size() > 1 && contents.options.sheet.empty()) {
      contents.notices.push_back(fmt::format("Read the sheet \"{}\". The workbook has {}.", contents.format.sheet,
                                             quotedList(contents.format.sheets)));
    }
    return builder_.finish();
  }

 private:
  void openRow(const XmlAttributes& attributes) {
    const std::size_t row = parseIndex(attributes["r"]).value_or(row_ + 1);
    if (row <= row_ || row > kMaxRows) package_.refuseAsDamaged("its rows are out of order or past the limit");
    row_ = row;
    if (firstHiddenRow_ == 0 && (attributes["hidden"] == "1" || attributes["hidden"] == "true")) firstHiddenRow_ = row;
    nextColumn_ = 0;
    inRow_ = true;
    feeder_.startRow(row);
  }

  void openCell(const XmlAttributes& attributes) {
    if (const auto address = parseAddress(attributes["r"])) nextColumn_ = address->column;
    type_ = attributes["t"];
    const std::size_t style = parseIndex(attributes["s"]).value_or(0);
    style_ = style < parts_.styles.size() ? parts_.styles[style] : NumberStyle::Plain;
    awaitsResult_ = false;
    text_.take();
  }

  void closeCell() {
    const std::size_t column = nextColumn_++;
    std::string value = text_.take();
    if (value.empty()) {
      if (awaitsResult_ && firstUncalculatedRow_ == 0) firstUncalculatedRow_ = row_;
      return;
    }
    if (type_ == "s") return addSharedString(column, value);
    if (type_ == "b") {
      value = value == "0" || value == "false" ? "FALSE" : "TRUE";
    } else if (const auto number = type_.empty() || type_ == "n" ? parseNumber(value) : std::nullopt) {
      value = styledNumber(*number, style_, parts_.countsFrom1904);
    }
    feeder_.addCell(column, value);
  }

  void addSharedString(std::size_t column, std::string_view reference) {
    const auto index = parseIndex(trimmed(reference));
    if (!index || *index >= parts_.sharedStrings.size())
      package_.refuseAsDamaged("a cell refers to text that is missing");
    // Repeating one long text is another way for a small file to unpack without end.
    sharedBytes_ += parts_.sharedStrings[*index].size();
    if (sharedBytes_ > kMaxFreelyUnpackedBytes + kMaxPackingRatio * package_.packedSize()) package_.refuseAsTooLarge();
    feeder_.addCell(column, parts_.sharedStrings[*index]);
  }

  void noteMerge(std::string_view range) {
    const std::size_t colon = range.find(':');
    const auto first = parseAddress(range.substr(0, colon));
    const auto last = parseAddress(range.substr(colon + 1));
    if (first && last && last->row > first->row && last->column == first->column)
      lastMergedRow_ = std::max(lastMergedRow_, first->row);
  }

  const Package& package_;
  const WorkbookParts& parts_;
  TableBuilder builder_;
  RowFeeder feeder_;

  std::size_t row_ = 0;
  std::size_t nextColumn_ = 0;
  bool inRow_ = false;
  CellText text_;
  std::string type_;
  NumberStyle style_ = NumberStyle::Plain;
  bool awaitsResult_ = false;

  std::uint64_t sharedBytes_ = 0;
  std::size_t firstUncalculatedRow_ = 0;
  std::size_t firstHiddenRow_ = 0;
  std::size_t lastMergedRow_ = 0;
};

}  // namespace

Table readWorkbook(const Package& package, const ReadOptions& options) {
  constexpr std::size_t kMostSheetsTried = 20;
  const WorkbookParts parts = readWorkbookParts(package);
  FileFormat format{.kind = FileKind::Workbook};
  for (const SheetEntry& sheet : parts.sheets) format.sheets.push_back(sheet.name);

  std::vector<SheetEntry> candidates = parts.sheets;
  std::stable_partition(candidates.begin(), candidates.end(), [](const SheetEntry& sheet) { return !sheet.hidden; });
  if (!options.sheet.empty()) {
    std::erase_if(candidates, [&](const SheetEntry& sheet) { return !sameName(sheet.name, options.sheet); });
    if (candidates.empty()) {
      throw DataError(fmt::format("{} has no sheet \"{}\". Its sheets are {}.", package.name(), options.sheet,
                                  quotedList(format.sheets)));
    }
  }
  candidates.resize(std::min(candidates.size(), kMostSheetsTried));

  // A sheet with one column or no data is more likely a cover or a page of notes.
  std::optional<Table> fallback;
  for (const SheetEntry& sheet : candidates) {
    if (sheet.hidden && fallback) break;
    format.sheet = sheet.name;
    SheetReader reader(package, parts, options, format);
    package.parse(sheet.part, reader, true);
    if (!reader.hasRows() && options.sheet.empty()) continue;
    Table table = reader.finish();
    if (table.columnNames().size() > 1 && table.rowCount() > 0) return table;
    if (!fallback) fallback = table;
  }
  if (!fallback) throw DataError(package.name() + " is empty: none of its sheets has any rows.");
  return *fallback;
}

}  // namespace greenline
