#pragma once

#include <cstddef>

#include "core/base/monitor.h"
#include "core/table/table.h"

namespace greenline {

// Unlike Table::numbers and Table::categories, these can be cancelled: millions of different cells take seconds.
Numbers readNumbers(const Table& table, std::size_t column, const Monitor& monitor);
Categories readCategories(const Table& table, std::size_t column, const Monitor& monitor);

// The key is equal for names that differ in case or padding, and for codes such as 2, 02 and 2.0.
std::string categoryKey(std::string_view name);

}  // namespace greenline
