#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/monitor.h"
#include "core/table/table.h"

namespace greenline {

inline constexpr std::size_t kMostRequisitions = 10'000;

// Both take a table of open jobs, or a plain list of their titles. They throw DataError if it is empty or too long.
Table loadRequisitions(const DataSource& source, const Monitor& monitor = {});
Table parseRequisitions(std::string_view pasted);

// Returns the column with a usual heading for job titles, or the only column.
std::optional<std::size_t> findTitleColumn(const Table& requisitions);
// Returns the column in which a code settles what a title means.
std::optional<std::size_t> findCodeColumn(const Table& requisitions);

}  // namespace greenline
