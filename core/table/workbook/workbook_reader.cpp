#include "core/table/workbook/workbook_reader.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/limits.h"
#include "core/table/workbook/parts.h"

namespace greenline {
namespace {

std::optional<CellAddress> parseAddress(std::string_view text) {
  const std::size_t letters = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  if (letters == 0 || letters > 4) return std::nullopt;
  std::size_t column = 0;
  for (const char letter : text.substr(0, letters)) column = 26 * column + (letter - 'A' + 1);
  return CellAddress{column - 1, parseIndex(text.substr(letters)).value_or(0)};
}

class SheetReader : public XmlHandler {
 public:
  SheetReader(const Package& package, const WorkbookParts& parts, SheetRows& rows)
      : package_(package), parts_(parts), rows_(rows) {}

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
      rows_.endRow();
    }
  }

 private:
  void openRow(const XmlAttributes& attributes) {
    const std::size_t row = parseIndex(attributes["r"]).value_or(row_ + 1);
    if (row <= row_ || row > kMaxRows) package_.refuseAsDamaged("its rows are out of order or past the limit");
    row_ = row;
    if (attributes["hidden"] == "1" || attributes["hidden"] == "true") rows_.noteHiddenRow(row);
    nextColumn_ = 0;
    inRow_ = true;
    rows_.startRow(row);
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
      if (awaitsResult_) rows_.noteUncalculatedFormula();
      return;
    }
    if (type_ == "s") return addSharedString(column, value);
    if (type_ == "b") {
      value = value == "0" || value == "false" ? "FALSE" : "TRUE";
    } else if (const auto number = type_.empty() || type_ == "n" ? parseNumber(value) : std::nullopt) {
      value = styledNumber(*number, style_, parts_.countsFrom1904);
    }
    rows_.addCell(column, value);
  }

  void addSharedString(std::size_t column, std::string_view reference) {
    const auto index = parseIndex(trimmed(reference));
    if (!index || *index >= parts_.sharedStrings.size())
      package_.refuseAsDamaged("a cell refers to text that is missing");
    rows_.addSharedCell(column, parts_.sharedStrings[*index]);
  }

  void noteMerge(std::string_view range) {
    const std::size_t colon = range.find(':');
    const auto first = parseAddress(range.substr(0, colon));
    const auto last = parseAddress(range.substr(colon + 1));
    if (first && last) rows_.noteMerge({*first, last->row});
  }

  const Package& package_;
  const WorkbookParts& parts_;
  SheetRows& rows_;

  std::size_t row_ = 0;
  std::size_t nextColumn_ = 0;
  bool inRow_ = false;
  CellText text_;
  std::string type_;
  NumberStyle style_ = NumberStyle::Plain;
  bool awaitsResult_ = false;
};

}  // namespace

Table readWorkbook(const Package& package, const ReadOptions& options) {
  const WorkbookParts parts = readWorkbookParts(package);
  const auto readSheet = [&](std::size_t index, SheetRows& rows) {
    SheetReader reader(package, parts, rows);
    package.parse(parts.partOfSheet[index], reader, true);
  };
  return readChosenSheet({package.name(), WorkbookKind::Xlsx, package.packedSize(), parts.sheets, readSheet}, options,
                         package.monitor());
}

}  // namespace greenline
