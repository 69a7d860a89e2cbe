#pragma once

#include <string>
#include <string_view>

namespace greenline {

// Takes the workbook's records out of the container that Office used until 2007. Throws DataError if the container is
// damaged or holds something else.
std::string workbookStreamOf(std::string_view file, const std::string& name);

}  // namespace greenline
