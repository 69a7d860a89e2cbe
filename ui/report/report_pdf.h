#pragma once

#include <string>

#include "ui/report/drawings.h"

namespace greenline {

// Lays the report out on A4, or on Letter where that is usual, and writes it atomically. Any thread may call it.
// Throws DataError and Cancelled.
void writeReportPdf(const Report& report, const std::vector<Drawing>& drawings, const std::string& path,
                    const Monitor& monitor = {});

}  // namespace greenline
