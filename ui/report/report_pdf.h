#pragma once

#include <string>

#include "core/base/output/output_guard.h"
#include "ui/report/drawings.h"

namespace greenline {

// Lays the report out on A4, or on Letter where that is usual. Any thread may call it once the QApplication exists.
// Throws DataError and Cancelled.
void writeReportPdf(const Report& report, const std::vector<Drawing>& drawings, const OutputFile& file,
                    const Monitor& monitor = {});

}  // namespace greenline
