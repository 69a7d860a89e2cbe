#include "core/table/statistics/sas_deleted_rows.h"

#include <fmt/format.h>

#include <cstdint>
#include <fstream>
#include <optional>

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/table/limits.h"

namespace greenline {
namespace {

// Walks the pages of a sas7bdat file. Whatever lies outside a page reads as 0, and ReadStat reports such damage.
class SasPages {
 public:
  struct RowCounts {
    std::uint64_t bytesPerRow = 0;
    std::uint64_t deleted = 0;
  };

  explicit SasPages(const std::string& path) : in_(pathOf(path), std::ios::binary) {
    constexpr char kWide = 0x33;
    page_.resize(256);
    in_.read(page_.data(), std::ssize(page_));
    word_ = page_[32] == kWide ? 8 : 4;
    littleEndian_ = page_[37] == 1;
    const std::size_t sizes = page_[35] == kWide ? 200 : 196;
    in_.seekg(static_cast<std::streamoff>(number(sizes, 4)));
    const std::uint64_t pageBytes = number(sizes + 4, 4);
    page_.resize(pageBytes <= kMaxRowBytes ? pageBytes : 0);
  }

  bool next() { return !page_.empty() && in_.read(page_.data(), std::ssize(page_)); }

  // One subheader, on one of the first pages, counts the file's rows.
  std::optional<RowCounts> rowCounts() const {
    constexpr std::uint64_t kRowSizeMark = 0xF7F7F7F7;
    for (std::size_t index = 0; index < subheaders(); ++index) {
      const std::uint64_t start = number(pointerAt(index), word_);
      if (number(start, 4) == kRowSizeMark || number(start, word_) == kRowSizeMark)
        return RowCounts{number(start + 5 * word_, word_), number(start + 7 * word_, word_)};
    }
    return std::nullopt;
  }

  // Compressed rows are stored as subheaders, and so are not counted here.
  std::size_t rows() const {
    const std::uint64_t kind = type() & 0xFF00U;
    const std::uint64_t blocks = number(4 * word_ + 2, 2);
    return (kind == kData || kind == kMixed) && blocks > subheaders() ? blocks - subheaders() : 0;
  }

  // After the rows and a stated gap comes one bit for each row.
  bool isDeleted(std::size_t row, std::uint64_t bytesPerRow) const {
    if ((type() & kHasDeletedRows) == 0) return false;
    const std::uint64_t firstRow = (pointerAt(subheaders()) + 7) / 8 * 8;
    const std::uint64_t marks = firstRow + rows() * bytesPerRow + number(3 * word_, word_);
    return (number(marks + row / 8, 1) & (0x80U >> row % 8)) != 0;
  }

 private:
  static constexpr std::uint64_t kHasDeletedRows = 0x80;
  static constexpr std::uint64_t kData = 0x100;
  static constexpr std::uint64_t kMixed = 0x200;

  std::uint64_t type() const { return number(4 * word_, 2); }
  std::size_t subheaders() const { return number(4 * word_ + 4, 2); }
  std::size_t pointerAt(std::size_t index) const { return 4 * word_ + 8 + 3 * word_ * index; }

  std::uint64_t number(std::uint64_t offset, std::size_t bytes) const {
    if (offset > page_.size() || bytes > page_.size() - offset) return 0;
    std::uint64_t value = 0;
    for (std::size_t index = 0; index < bytes; ++index)
      value = value << 8U | static_cast<unsigned char>(page_[offset + (littleEndian_ ? bytes - 1 - index : index)]);
    return value;
  }

  std::ifstream in_;
  std::string page_;
  std::size_t word_ = 4;
  bool littleEndian_ = true;
};

}  // namespace

std::vector<std::size_t> findDeletedRows(const BinaryFile& file, const Monitor& monitor) {
  SasPages pages(file.path);
  std::optional<SasPages::RowCounts> counts;
  std::vector<std::size_t> deleted;
  for (std::size_t rowsBefore = 0; rowsBefore <= kMaxRows && pages.next(); rowsBefore += pages.rows()) {
    monitor.throwIfCancelled();
    if (!counts) counts = pages.rowCounts();
    if (!counts) continue;
    if (counts->deleted == 0) break;
    for (std::size_t row = 0; row < pages.rows(); ++row) {
      if (pages.isDeleted(row, counts->bytesPerRow)) deleted.push_back(rowsBefore + row);
    }
  }
  if (!counts || deleted.size() == counts->deleted) return deleted;
  throw DataError(
      fmt::format("{} still holds rows that were deleted in SAS, {} in all, and is compressed or laid out so that they "
                  "cannot be left out. In SAS, copy the table with a DATA step, which drops them, or export it as CSV.",
                  file.name, formatCount(static_cast<double>(counts->deleted))));
}

}  // namespace greenline
