#include "core/table/rows/column_coder.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <span>

#include "core/table/cells/word.h"

namespace greenline {
namespace {

constexpr std::size_t kMostCodes = std::size_t{1} << 19U;
// Code 0 stands for every cell that the dictionary has no room for, and never gets an entry of its own.
constexpr std::uint32_t kUnlisted = 0;
constexpr std::uint32_t kNoEntry = std::numeric_limits<std::uint32_t>::max();
constexpr std::uint64_t kHashedKey = std::uint64_t{1} << 63U;
constexpr std::size_t kFewCodes = 16;
constexpr std::size_t kSlotsPerFewCode = 32;
constexpr std::size_t kCodesWorthCaching = 500;
constexpr std::size_t kSlotsPerCode = 32;

// A short cell is its own key, with a bit set above it to mark its length. A long one is hashed.
std::uint64_t keyOf(std::string_view cell) {
  if (cell.size() >= sizeof(std::uint64_t)) return std::hash<std::string_view>()(cell) | kHashedKey;
  const std::uint64_t end = std::uint64_t{1} << (8 * cell.size());
  return (loadWord(cell.data()) & (end - 1)) | end;
}

}  // namespace

std::size_t ColumnCoder::homeOf(std::uint64_t key) const {
  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  return ((key ^ key >> 29U) * kGoldenRatio) >> shift_;
}

void ColumnCoder::grow() {
  // Common texts come early, and going in the same order again keeps them in their home slots.
  std::vector<Slot> byCode(texts_.size());
  for (const Slot& slot : slots_) byCode[slot.code] = slot;
  slots_.assign(2 * slots_.size(), {});
  --shift_;
  for (const Slot& slot : std::span(byCode).subspan(1)) {
    std::size_t at = homeOf(slot.key);
    while (slots_[at].key != 0) at = (at + 1) & (slots_.size() - 1);
    slots_[at] = slot;
  }
}

std::uint32_t ColumnCoder::addCode(std::string_view cell) {
  entryOfCode_.push_back(kNoEntry);
  return texts_.add(cell);
}

inline std::uint32_t ColumnCoder::findOrAdd(std::uint64_t key, std::string_view cell) {
  std::size_t at = homeOf(key);
  for (; slots_[at].key != 0; at = (at + 1) & (slots_.size() - 1)) {
    if (slots_[at].key == key && (key < kHashedKey || texts_[slots_[at].code] == cell)) return slots_[at].code;
  }
  if (texts_.size() == kMostCodes) return kUnlisted;
  const std::uint32_t code = addCode(cell);
  slots_[at] = {key, code};
  // A few texts fill every row, so one collision among them would cost a wrong guess in row after row.
  if ((texts_.size() <= kFewCodes ? kSlotsPerFewCode : 2) * texts_.size() > slots_.size()) grow();
  return code;
}

std::size_t ColumnCoder::mostCached() const {
  return std::min(2 * kMostCodes, kSlotsPerCode * texts_.size());
}

void ColumnCoder::encode(const RowBatch& batch, std::size_t column) {
  if (texts_.size() == 0) addCode({});
  const std::size_t count = batch.rows.size();
  entries_.assign(count, 0);
  unsettled_.clear();
  if (decimals_) decimals_->findAll([&](std::size_t row) { return batch.cell(batch.rows[row], column); }, entries_);
  for (std::uint32_t row = 0; row < count; ++row) {
    if (entries_[row] != 0) continue;
    const std::string_view cell = batch.cell(batch.rows[row], column);
    const std::uint32_t code = givenUp_ ? kUnlisted : findOrAdd(keyOf(cell), cell);
    entries_[row] = entryOfCode_[code];
    if (entries_[row] == kNoEntry) {
      unsettled_.push_back({row, code});
    } else if (decimals_) {
      decimals_->remember(cell, entries_[row], mostCached());
    }
  }
  if (!decimals_ && texts_.size() > kCodesWorthCaching) decimals_.emplace(texts_[texts_.size() - 1]);
  if (texts_.size() == kMostCodes && unsettled_.size() > count - count / 4) givenUp_ = true;
}

void ColumnCoder::append(const RowBatch& batch, std::size_t column, Column& target) {
  for (const auto [row, code] : unsettled_) {
    std::uint32_t entry = entryOfCode_[code];
    if (entry == kNoEntry) {
      const std::string_view cell = batch.cell(batch.rows[row], column);
      entry = cell.empty() ? 0 : target.entries.add(cell);
      if (code != kUnlisted) entryOfCode_[code] = entry;
      if (decimals_) decimals_->remember(cell, entry, mostCached());
    }
    entries_[row] = entry;
  }
  target.entryOfRow.insert(target.entryOfRow.end(), entries_.begin(), entries_.end());
}

}  // namespace greenline
