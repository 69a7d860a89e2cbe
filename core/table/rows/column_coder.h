#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/table/cells/contents.h"
#include "core/table/rows/decimal_cache.h"
#include "core/table/rows/row_batch.h"

namespace greenline {

// A coder is one thread's dictionary for one column. The costly step, encode(), shares nothing with other threads, but
// only one thread at a time may append to a column.
class ColumnCoder {
 public:
  void encode(const RowBatch& batch, std::size_t column);
  // Appends the batch last encoded. Batches must be appended in the order of the file.
  void append(const RowBatch& batch, std::size_t column, Column& target);

 private:
  struct Slot {
    std::uint64_t key = 0;  // A free slot has the key 0.
    std::uint32_t code = 0;
  };
  // Notes a row whose text this thread has not appended before.
  struct Unsettled {
    std::uint32_t row = 0;
    std::uint32_t code = 0;
  };

  std::uint32_t addCode(std::string_view cell);
  std::size_t homeOf(std::uint64_t key) const;
  std::uint32_t findOrAdd(std::uint64_t key, std::string_view cell);
  void grow();
  std::size_t mostCached() const;

  std::vector<Slot> slots_ = std::vector<Slot>(16);
  unsigned shift_ = 60;
  TextPool texts_;                          // A code is an index into these.
  std::vector<std::uint32_t> entryOfCode_;  // This gives the column's entry, once the code has been appended.
  std::optional<DecimalCache> decimals_;
  std::vector<std::uint32_t> entries_;  // There is one for each row of the batch.
  std::vector<Unsettled> unsettled_;
  bool givenUp_ = false;  // If set, hardly any text repeats, so each cell gets an entry of its own.
};

}  // namespace greenline
