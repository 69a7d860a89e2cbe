#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/prefetch.h"
#include "core/table/cells/word.h"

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

  // Sets each row's entry, or 0 if unknown. Eight bytes must be readable at every cell.
  template <typename CellOfRow>
  void findAll(CellOfRow cellOf, std::span<std::uint32_t> entries) const {
    constexpr std::uint32_t kMatchesNothing = kLengths - 1;
    for (std::size_t row = 0; row < entries.size(); ++row) {
      const std::string_view cell = cellOf(row);
      const std::size_t index = indexOf(cell);
      entries[row] =
          index < slots_.size() ? static_cast<std::uint32_t>(index * kLengths + cell.size()) : kMatchesNothing;
      prefetch(&slots_[entries[row] / kLengths]);
    }
    // A short loop of its own, with no branch on what it loads, lets the processor wait for many loads at once.
    for (std::uint32_t& entry : entries) {
      const std::uint32_t slot = slots_[entry / kLengths];
      // The length tells 050 from 50.
      entry = slot / kLengths * static_cast<std::uint32_t>(slot % kLengths == entry % kLengths);
    }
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

  // Returns the digits as one number, or SIZE_MAX for a cell of another shape.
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
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(1);
};

}  // namespace greenline
