#pragma once

#include <cstddef>
#include <vector>

#include "core/table/binary_reader.h"

namespace greenline {

// SAS deletes a row of a sas7bdat file by marking it, and ReadStat does not see the marks. This returns the marked rows
// in rising order, counted from 0. Throws DataError if the file has deleted rows that cannot all be found.
std::vector<std::size_t> findDeletedRows(const BinaryFile& file, const Monitor& monitor);

}  // namespace greenline
