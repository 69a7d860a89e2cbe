#pragma once

#include <cstddef>

#include "core/base/monitor.h"
#include "core/table/table.h"

namespace greenline {

// Unlike Table::numbers and Table::categories, these can be cancelled: millions of different cells take seconds.
Numbers readNumbers(const Table& table, std::size_t column, const Monitor& monitor);
Categories readCategories(const Table& table, std::size_t column, const Monitor& monitor);

}  // namespace greenline
