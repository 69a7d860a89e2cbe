#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/table/cells/contents.h"

namespace greenline {

// Where all the columns of one name hold the same cells, marks those after the first. Returns a notice for each name.
std::vector<std::string> markTwinColumns(std::span<Column> columns, std::span<const std::string> names);

}  // namespace greenline
