#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/table/word.h"

namespace greenline {

// Remembers the entries of short numbers with a fixed count of decimals, in an array indexed by their digits. Scores
// cluster, so unlike a hash table the part in use stays in the processor's cache.
class DecimalCache {
 public:
  // Serves numbers with as many decimals as `example`, and the same mark.
  explicit DecimalCache(std::string_view example) {
    const std::size_t mark = example.find_last_of(".,");
    const std::size_t decimals = example.size() - mark - 1;
    if (mark == std::string_view::npos || decimals >= kWordBytes - 1) return;
    const std::size_t shift = 8 * (kWordBytes - 1 - decimals);
    wholeBytes_ = (std::uint64_t{1} << shift) - 1;
    markByte_ = std::uint64_t{0xFF} << shift;
    pattern_ = (pattern_ & ~markByte_) | static_cast<std::uint64_t>(example[mark]) << shift;
  }

  // 0 if unknown. Eight bytes must be readable at the cell.
  std::uint32_t find(std::string_view cell) const {
    const std::size_t index = indexOf(cell);
    const std::uint32_t slot = index < slots_.size() ? slots_[index] : 0;
    // The length tells 050 from 50.
    return slot / kLengths * static_cast<std::uint32_t>(slot % kLengths == cell.size());
  }

  // The array never grows past `mostSlots`.
  void remember(std::string_view cell, std::uint32_t entry, std::size_t mostSlots) {
    const std::size_t index = indexOf(cell);
    if (index >= mostSlots || entry >= UINT32_MAX / kLengths) return;
    if (index >= slots_.size()) slots_.resize(index + 1);
    slots_[index] = entry * kLengths + static_cast<std::uint32_t>(cell.size());
  }

 private:
  static constexpr std::size_t kWordBytes = 8;
  static constexpr std::uint32_t kLengths = 16;

  // The digits as one number, or SIZE_MAX for a cell of another shape.
  std::size_t indexOf(std::string_view cell) const {
    if (cell.size() - 1 >= kWordBytes) return SIZE_MAX;
    // Aligned to the right, each byte becomes its digit, and the mark 0.
    const std::size_t shift = 8 * (kWordBytes - cell.size());
    std::uint64_t digits = (loadWord(cell.data()) ^ pattern_ >> shift) << shift;
    if ((((digits + kEveryByte * (0x80 - 10)) | digits) & kHighBits) != 0 || (digits & markByte_) != 0) return SIZE_MAX;
    digits = (digits & ~wholeBytes_) | (digits & wholeBytes_) << 8U;
    // Joins neighbours: digits to pairs, pairs to fours, fours to one number.
    digits = (digits * (10 * 0x100 + 1)) >> 8U & 0x00FF00FF00FF00FF;
    digits = (digits * (100 * 0x10000 + 1)) >> 16U & 0x0000FFFF0000FFFF;
    return (digits * (10'000 * 0x100000000 + 1)) >> 32U;
  }

  std::uint64_t pattern_ = kEveryByte * '0';
  std::uint64_t wholeBytes_ = 0;
  std::uint64_t markByte_ = 0;
  std::vector<std::uint32_t> slots_;
};

}  // namespace greenline
