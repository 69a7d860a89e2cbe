#include "core/table/column_coder.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

#include "core/table/word.h"

namespace greenline {
namespace {

constexpr std::size_t kMostCodes = std::size_t{1} << 19U;
// Code 0 stands for every cell that the dictionary has no room for, and never gets an entry of its own.
constexpr std::uint32_t kUnlisted = 0;
constexpr std::uint32_t kNoEntry = std::numeric_limits<std::uint32_t>::max();
constexpr std::uint64_t kHashedKey = std::uint64_t{1} << 63U;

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
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
  --shift_;
  for (const Slot& slot : old) {
    if (slot.key == 0) continue;
    std::size_t at = homeOf(slot.key);
    while (slots_[at].key != 0) at = (at + 1) & (slots_.size() - 1);
    slots_[at] = slot;
  }
}

std::uint32_t ColumnCoder::findOrAdd(std::uint64_t key, std::string_view cell) {
  std::size_t at = homeOf(key);
  for (; slots_[at].key != 0; at = (at + 1) & (slots_.size() - 1)) {
    if (slots_[at].key == key && (key < kHashedKey || texts_[slots_[at].code] == cell)) return slots_[at].code;
  }
  if (texts_.size() == kMostCodes) return kUnlisted;
  const std::uint32_t code = texts_.add(cell);
  slots_[at] = {key, code};
  if (2 * texts_.size() > slots_.size()) grow();
  return code;
}

void ColumnCoder::encode(const RowBatch& batch, std::size_t column) {
  if (texts_.size() == 0) texts_.add({});
  const std::size_t count = batch.rows.size();
  codes_.assign(count, kUnlisted);
  if (givenUp_) return;
  for (std::size_t row = 0; row < count; ++row) {
    const std::string_view cell = batch.cell(batch.rows[row], column);
    const std::uint64_t key = keyOf(cell);
    const Slot& home = slots_[homeOf(key)];
    codes_[row] = home.key == key && key < kHashedKey ? home.code : findOrAdd(key, cell);
  }
  entryOfCode_.resize(texts_.size(), kNoEntry);
  if (texts_.size() == kMostCodes) {
    givenUp_ = static_cast<std::size_t>(std::count(codes_.begin(), codes_.end(), kUnlisted)) > count - count / 4;
  }
}

void ColumnCoder::append(const RowBatch& batch, std::size_t column, Column& target) {
  for (std::size_t row = 0; row < codes_.size(); ++row) {
    const std::uint32_t code = codes_[row];
    std::uint32_t entry = entryOfCode_[code];
    if (entry == kNoEntry) {
      const std::string_view cell = batch.cell(batch.rows[row], column);
      entry = cell.empty() ? 0 : target.entries.add(cell);
      if (code != kUnlisted) entryOfCode_[code] = entry;
    }
    codes_[row] = entry;
  }
  target.entryOfRow.insert(target.entryOfRow.end(), codes_.begin(), codes_.end());
}

}  // namespace greenline
