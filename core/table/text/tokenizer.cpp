#include "core/table/text/tokenizer.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/table/cells/word.h"
#include "core/table/limits.h"

namespace greenline {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool isLineEnd(char c) {
  return c == '\n' || c == '\r';
}

// Finds the quote that closes the one at `open`, passing over doubled ones.
std::size_t closingQuote(std::string_view text, std::size_t open) {
  std::size_t at = text.find('"', open + 1);
  while (at != kNowhere && at + 1 < text.size() && text[at + 1] == '"') at = text.find('"', at + 2);
  return at;
}

class Tokenizer {
 public:
  Tokenizer(RowBatch& batch, char separator) : batch_(batch), separator_(separator), size_(batch.bytes.size()) {
    // The line end stops every scan, so the loops need no other test for the end.
    batch.bytes.append(1 + RowBatch::kPadding, '\n');
    text_ = batch.bytes.data();
  }

  void run() {
    std::size_t at = 0;
    while (at < size_ && !batch_.fault) {
      at = readRow(at);
      at += text_[at] == '\r' && text_[at + 1] == '\n' ? 2 : 1;
      ++line_;
    }
    batch_.lineCount = line_ - 1;
  }

 private:
  // Finds the next separator or line end, eight bytes at a time.
  std::size_t cellEnd(std::size_t at) const {
    const std::uint64_t separators = kEveryByte * static_cast<unsigned char>(separator_);
    for (;;) {
      const std::uint64_t word = loadWord(text_ + at);
      const std::uint64_t stops = firstByteBelow(word ^ separators, 1) | firstByteBelow(word, '\r' + 1);
      if (stops == 0) {
        at += sizeof word;
        continue;
      }
      at += static_cast<unsigned>(std::countr_zero(stops)) / 8;
      if (text_[at] == separator_ || isLineEnd(text_[at])) return at;
      ++at;
    }
  }

  std::size_t afterSpaces(std::size_t at) const {
    while (text_[at] == ' ' && separator_ != ' ') ++at;
    return at;
  }

  // Returns the position of the row's line end.
  std::size_t readRow(std::size_t at) {
    const std::size_t start = at;
    RowBatch::Row row{static_cast<std::uint32_t>(batch_.cells.size()), 0, line_};
    for (;; ++at) {
      if (static_cast<unsigned char>(text_[at]) <= '"' && text_[afterSpaces(at)] == '"') {
        at = readQuotedCell(at);
        if (batch_.fault) return at;
      } else {
        const std::size_t end = cellEnd(at);
        addCell(at, end);
        at = end;
      }
      if (++row.cellCount > kMaxColumns || text_[at] != separator_) break;
    }
    if ((at - start > kMaxCellBytes || row.cellCount > kMaxColumns) && refuseIfTooLarge(row, at - start)) return at;
    const std::string_view first = batch_.cell(row, 0);
    const bool plainlyFilled = !first.empty() && first[0] > ' ' && first[0] <= '~';
    if (plainlyFilled || batch_.usedWidth(row) > 0) {
      // The fields are set one by one, since copying the whole row would have to wait for the stores that made it.
      RowBatch::Row& kept = batch_.rows.emplace_back();
      kept.firstCell = row.firstCell;
      kept.cellCount = row.cellCount;
      kept.line = row.line;
    } else {
      batch_.cells.resize(row.firstCell);
    }
    return at;
  }

  void addCell(std::size_t start, std::size_t end) {
    batch_.cells.push_back({static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(end - start)});
  }

  // Returns the position after the cell.
  std::size_t readQuotedCell(std::size_t start) {
    const std::size_t open = afterSpaces(start);
    const std::size_t close = closingQuote({text_, size_}, open);
    if (close == kNowhere) return refuseQuote(start, "is never closed");
    const std::size_t after = afterSpaces(close + 1);
    if (text_[after] != separator_ && !isLineEnd(text_[after])) {
      // In a cell such as "Bud" Smith, the quotes enclose nothing that needs them, so they are part of the text.
      if (const std::size_t end = cellEnd(open); end > close) {
        addCell(start, end);
        return end;
      }
      return refuseQuote(start, "is not closed at the end of a cell");
    }
    std::size_t end = open + 1;
    for (std::size_t at = open + 1; at < close; ++at) {
      const char c = text_[at];
      if (c == '\n' || (c == '\r' && text_[at + 1] != '\n')) ++line_;
      if (c == '"') ++at;
      text_[end++] = c;
    }
    addCell(open + 1, end);
    return after;
  }

  std::size_t refuseQuote(std::size_t at, std::string_view problem) {
    batch_.fault = {line_, fmt::format("a double quote opens here and {}. Add the closing quote, and write a quote "
                                       "inside a cell as two.",
                                       problem)};
    return at;
  }

  bool refuseIfTooLarge(const RowBatch::Row& row, std::size_t bytes) {
    const auto isTooLong = [](RowBatch::Cell cell) { return cell.size > kMaxCellBytes; };
    if (row.cellCount > kMaxColumns) {
      batch_.fault = {row.line,
                      fmt::format("this row passes the limit of {} columns. Keep only those you need.", kMaxColumns)};
    } else if (std::any_of(batch_.cells.begin() + row.firstCell, batch_.cells.end(), isTooLong)) {
      batch_.fault = {row.line,
                      fmt::format("a cell passes the limit of {} MB. Look for a stray double quote, or shorten it.",
                                  kMaxCellBytes / kMegabyte)};
    } else if (bytes >= kMaxRowBytes) {
      batch_.fault = {row.line, fmt::format("this row passes the limit of {} MB. Keep only the columns you need.",
                                            kMaxRowBytes / kMegabyte)};
    }
    return batch_.fault.has_value();
  }

  RowBatch& batch_;
  const char separator_;
  const std::size_t size_;
  char* text_ = nullptr;
  std::uint32_t line_ = 1;
};

}  // namespace

std::size_t wholeRowsLength(std::string_view text, char separator) {
  // A line feed may follow in the text still to come.
  if (text.ends_with('\r')) text.remove_suffix(1);
  std::vector<std::pair<std::size_t, std::size_t>> unquoted;
  std::size_t from = 0;
  for (std::size_t quote = text.find('"'); quote != kNowhere; quote = text.find('"', quote + 1)) {
    std::size_t start = quote;
    while (start > 0 && text[start - 1] == ' ' && separator != ' ') --start;
    if (start > 0 && text[start - 1] != separator && !isLineEnd(text[start - 1])) continue;
    if (quote > from) unquoted.emplace_back(from, quote - from);
    from = quote = std::min(closingQuote(text, quote), text.size());
  }
  unquoted.emplace_back(from, text.size() - from);
  for (; !unquoted.empty(); unquoted.pop_back()) {
    const auto [start, length] = unquoted.back();
    const std::size_t end = text.substr(start, length).find_last_of("\r\n");
    if (end != kNowhere) return start + end + 1;
  }
  return 0;
}

void tokenize(RowBatch& batch, char separator) {
  batch.cells.clear();
  batch.rows.clear();
  batch.fault.reset();
  Tokenizer(batch, separator).run();
}

}  // namespace greenline
