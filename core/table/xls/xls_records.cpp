#include "core/table/xls/xls_records.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <utility>

#include "core/table/limits.h"
#include "core/table/signature.h"
#include "core/table/text/encoding.h"
#include "core/table/xls/continued_record.h"

namespace greenline {
namespace {

using std::uint16_t;
using std::uint32_t;
using std::uint8_t;

constexpr UnreadableKind kTooManyCells{"an xls workbook past the limit on the cells that its sheets span"};

enum class RecordType : uint16_t {
  Formula = 0x0006,
  End = 0x000A,
  DateMode = 0x0022,
  Password = 0x002F,
  Continuation = 0x003C,
  CodePage = 0x0042,
  Sheet = 0x0085,
  ShortNumbers = 0x00BD,
  RichText = 0x00D6,
  CellStyle = 0x00E0,
  Merges = 0x00E5,
  SharedTexts = 0x00FC,
  SharedText = 0x00FD,
  Dimensions = 0x0200,
  Number = 0x0203,
  Text = 0x0204,
  TruthOrError = 0x0205,
  FormulaText = 0x0207,
  Row = 0x0208,
  ShortNumber = 0x027E,
  NumberFormat = 0x041E,
  Begin = 0x0809,
};

std::string truthOrError(uint8_t value, bool isError) {
  constexpr std::pair<uint8_t, const char*> kErrors[] = {{0x00, "#NULL!"}, {0x07, "#DIV/0!"}, {0x17, "#REF!"},
                                                         {0x1D, "#NAME?"}, {0x24, "#NUM!"},   {0x2A, "#N/A"}};
  if (!isError) return value == 0 ? "FALSE" : "TRUE";
  const auto* known = std::ranges::find(kErrors, value, [](const auto& error) { return error.first; });
  return known == std::end(kErrors) ? "#VALUE!" : known->second;
}

class RecordReader {
 public:
  RecordReader(std::string_view stream, const std::string& name) : stream_(stream, name), name_(name) {}

  XlsRecords read(const Monitor& monitor) {
    while (depth_ > 0 || (next_ + 4 <= stream_.size() && nextType() == RecordType::Begin)) {
      monitor.throwIfCancelled();
      const std::size_t start = next_;
      const RecordType type = nextType();
      const LittleEndianBytes record = takeRecord();
      if (type == RecordType::Begin) ++depth_;
      // Deeper records belong to a chart on the sheet.
      const bool inChart = depth_ > 1 || (sheet_ != nullptr && !sheet_->isWorksheet);
      const bool isFrame = depth_ == 1 && (type == RecordType::Begin || type == RecordType::End);
      if (isFrame && type == RecordType::Begin) {
        begin(start, record);
      } else if (!inChart) {
        sheet_ == nullptr ? takeWorkbookRecord(type, record) : takeSheetRecord(type, record);
      }
      if (!isFrame && (inChart || !isForFreeXl(type, record))) withheld_.push_back(start);
      if (type == RecordType::End) --depth_;
    }
    if (sheets_.empty() || !sheetAtOffset_.empty()) stream_.refuse("a sheet is missing");
    for (XlsSheet& sheet : sheets_) {
      std::ranges::stable_sort(sheet.cells, {},
                               [](const XlsCell& cell) { return std::pair(cell.address.row, cell.address.column); });
    }
    return {std::move(sheets_), std::move(texts_), countsFrom1904_, std::move(withheld_)};
  }

 private:
  RecordType nextType() const { return RecordType{stream_.at<uint16_t>(next_)}; }

  LittleEndianBytes takeRecord() {
    const LittleEndianBytes record = stream_.part(next_ + 4, stream_.at<uint16_t>(next_ + 2));
    next_ += 4 + record.size();
    return record;
  }

  bool isForFreeXl(RecordType type, const LittleEndianBytes& record) const {
    using enum RecordType;
    if (sheet_ == nullptr) return type == Sheet || type == CodePage;
    // Before Excel 97, text is in a code page, which FreeXL knows.
    if (type == Text) return !isUnicode_ && record.part(8, record.at<uint16_t>(6)).size() > 0;
    return type == Dimensions || type == Number || type == ShortNumber || type == ShortNumbers;
  }

  void begin(std::size_t start, const LittleEndianBytes& record) {
    constexpr uint16_t kExcel97 = 0x0600;
    if (start == 0) {
      isUnicode_ = record.at<uint16_t>(0) == kExcel97;
      return;
    }
    const auto listed = sheetAtOffset_.extract(start);
    if (!listed) stream_.refuse("a sheet is not where it is listed");
    sheet_ = &sheets_[listed.mapped()];
  }

  // FreeXL sets memory aside for every cell that a sheet says it spans.
  void countDimensions(const LittleEndianBytes& record) {
    spannedCells_ += isUnicode_ ? std::uint64_t{record.at<uint32_t>(4)} * record.at<uint16_t>(10)
                                : std::uint64_t{record.at<uint16_t>(2)} * record.at<uint16_t>(6);
    if (spannedCells_ > kMaxSparseCells) refuseKind(name_, kTooManyCells);
    if (std::exchange(lastSized_, sheet_) == sheet_) stream_.refuse("a sheet gives its size twice");
  }

  void takeWorkbookRecord(RecordType type, const LittleEndianBytes& record) {
    if (type == RecordType::SharedTexts) takeSharedTexts(record);
    if (type == RecordType::Password) refuseKind(name_, kWorkbookWithPassword);
    if (type == RecordType::DateMode) countsFrom1904_ = record.at<uint16_t>(0) != 0;
    if (type == RecordType::CellStyle) formatOfStyle_.push_back(record.at<uint16_t>(2));
    if (type == RecordType::NumberFormat) {
      const std::string code =
          isUnicode_ ? textAt(record, 2) : decodedString(record.part(3, record.at<uint8_t>(2)).view());
      customFormats_[record.at<uint16_t>(0)] = styleOfFormatCode(code);
    }
    if (type == RecordType::Sheet) {
      if (!sheetAtOffset_.emplace(record.at<uint32_t>(0), sheets_.size()).second)
        stream_.refuse("a sheet is listed twice");
      sheets_.push_back({.isWorksheet = record.at<uint8_t>(5) == 0, .hidden = (record.at<uint8_t>(4) & 3U) != 0});
    }
  }

  void takeSheetRecord(RecordType type, const LittleEndianBytes& record) {
    constexpr unsigned kHiddenRow = 0x20;
    switch (type) {
      case RecordType::Dimensions:
        return countDimensions(record);
      case RecordType::Text:
        return addCell(record, isForFreeXl(type, record) ? std::nullopt : std::optional(keep(textAt(record, 6))));
      case RecordType::SharedText:
        if (record.at<uint32_t>(6) >= sharedTexts_) stream_.refuse("a cell refers to text that is missing");
        return addCell(record, record.at<uint32_t>(6));
      case RecordType::Number:
      case RecordType::ShortNumber:
        return addCell(record, std::nullopt);
      case RecordType::ShortNumbers:
        for (std::size_t index = 0; 6 * index + 10 <= record.size(); ++index) addCell(record, std::nullopt, index);
        return;
      case RecordType::RichText:
        return addCell(record, keep(textAt(record, 6)));
      case RecordType::TruthOrError:
        return addCell(record, keep(truthOrError(record.at<uint8_t>(6), record.at<uint8_t>(7) != 0)));
      case RecordType::Formula:
        return addCell(record, keep(savedResult(record)));
      case RecordType::FormulaText:
        if (sheet_->cells.empty()) stream_.refuse("a result has no formula");
        sheet_->cells.back().text = keep(textAt(record, 0));
        return;
      case RecordType::Merges:
        for (std::size_t at = 2; at + 8 <= record.size(); at += 8) {
          sheet_->merges.push_back(
              {{record.at<uint16_t>(at + 4), record.at<uint16_t>(at) + 1U}, record.at<uint16_t>(at + 2) + 1U});
        }
        return;
      case RecordType::Row:
        if (!sheet_->firstHiddenRow && (record.at<uint8_t>(12) & kHiddenRow) != 0)
          sheet_->firstHiddenRow = record.at<uint16_t>(0) + 1U;
        return;
      default:
        return;
    }
  }

  std::size_t keep(std::string text) {
    texts_.push_back(std::move(text));
    return texts_.size() - 1;
  }

  // A record may hold a run of cells, each of six bytes that start with its style.
  void addCell(const LittleEndianBytes& record, std::optional<std::size_t> text, std::size_t index = 0) {
    if (++cells_ > kMaxSparseCells) refuseKind(name_, kTooManyCells);
    const CellAddress address{record.at<uint16_t>(2) + index, record.at<uint16_t>(0) + 1U};
    sheet_->cells.push_back({address, styleOf(record.at<uint16_t>(4 + 6 * index)), text});
  }

  NumberStyle styleOf(std::size_t style) const {
    const std::size_t format = style < formatOfStyle_.size() ? formatOfStyle_[style] : 0;
    const auto custom = customFormats_.find(format);
    return custom == customFormats_.end() ? builtInStyle(format) : custom->second;
  }

  // A result that is text follows in a record of its own.
  std::string savedResult(const LittleEndianBytes& formula) const {
    constexpr uint16_t kNotANumber = 0xFFFF;
    constexpr uint8_t kTruth = 1;
    constexpr uint8_t kError = 2;
    if (formula.at<uint16_t>(12) != kNotANumber) {
      return styledNumber(std::bit_cast<double>(formula.at<std::uint64_t>(6)), styleOf(formula.at<uint16_t>(4)),
                          countsFrom1904_);
    }
    const auto kind = formula.at<uint8_t>(6);
    return kind == kTruth || kind == kError ? truthOrError(formula.at<uint8_t>(8), kind == kError) : "";
  }

  ContinuedRecord continued(const LittleEndianBytes& record, std::size_t offset) {
    return {record, offset, [this] {
              if (nextType() != RecordType::Continuation) stream_.refuse("a text is cut short");
              return takeRecord();
            }};
  }

  std::string textAt(const LittleEndianBytes& record, std::size_t offset) {
    if (isUnicode_) return continued(record, offset).takeText();
    return decodedString(record.part(offset + 2, record.at<uint16_t>(offset)).view());
  }

  void takeSharedTexts(const LittleEndianBytes& record) {
    ContinuedRecord texts = continued(record, 8);
    for (sharedTexts_ = 0; sharedTexts_ < record.at<uint32_t>(4); ++sharedTexts_) keep(texts.takeText());
  }

  const LittleEndianBytes stream_;
  const std::string& name_;
  std::size_t next_ = 0;
  int depth_ = 0;
  bool isUnicode_ = true;
  bool countsFrom1904_ = false;
  std::vector<std::size_t> formatOfStyle_;
  std::map<std::size_t, NumberStyle> customFormats_;
  std::vector<XlsSheet> sheets_;
  std::map<std::size_t, std::size_t> sheetAtOffset_;
  std::vector<std::size_t> withheld_;
  std::vector<std::string> texts_;  // The shared texts come first.
  std::size_t sharedTexts_ = 0;
  XlsSheet* sheet_ = nullptr;
  const XlsSheet* lastSized_ = nullptr;
  std::uint64_t spannedCells_ = 0;
  std::size_t cells_ = 0;
};

}  // namespace

XlsRecords readXlsRecords(std::string_view stream, const std::string& name, const Monitor& monitor) {
  return RecordReader(stream, name).read(monitor);
}

}  // namespace greenline
