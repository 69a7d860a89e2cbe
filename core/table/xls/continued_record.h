#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "core/table/xls/little_endian.h"

namespace greenline {

// Reads Unicode texts from a record, and from the records that continue it when they do not fit.
class ContinuedRecord {
 public:
  ContinuedRecord(LittleEndianBytes first, std::size_t offset, std::function<LittleEndianBytes()> takeNext)
      : piece_(first), offset_(offset), takeNext_(std::move(takeNext)) {}

  // Returns the next text in UTF-8, without its formatting.
  std::string takeText();

 private:
  // Says whether it took the next record.
  bool moveOnIfUsedUp();
  std::size_t takeNumber(std::size_t bytes);

  LittleEndianBytes piece_;
  std::size_t offset_;
  std::function<LittleEndianBytes()> takeNext_;
};

}  // namespace greenline
