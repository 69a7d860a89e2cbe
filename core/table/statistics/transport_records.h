#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "core/table/binary_reader.h"

namespace greenline {

// Checks a SAS transport file for what ReadStat reads past in silence: a second table, and an end that is missing.
class TransportRecords {
 public:
  // Throws DataError unless the file is one table in whole records.
  TransportRecords(const BinaryFile& file, const Monitor& monitor);

  // Throws DataError if the file ends inside a row.
  void requireWholeRows(std::size_t bytesPerRow) const;

 private:
  [[noreturn]] void refuseAsCutShort() const;

  std::string name_;
  std::uint64_t dataBytes_ = 0;
  std::size_t finalSpaces_ = 0;
};

}  // namespace greenline
