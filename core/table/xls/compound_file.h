#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace greenline {

// Holds a stream, which its container stores in scattered sectors.
struct CompoundStream {
  std::string bytes;
  std::size_t sectorBytes = 0;
  std::vector<std::size_t> sectorStarts;

  // Says where a byte of the stream lies in the container.
  std::size_t placeOf(std::size_t offset) const { return sectorStarts[offset / sectorBytes] + offset % sectorBytes; }
};

// Takes the workbook's records out of the container that Office used until 2007. Throws DataError if the container is
// damaged or holds something else.
CompoundStream workbookStreamOf(std::string_view file, const std::string& name);

}  // namespace greenline
