#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/output/output_guard.h"
#include "ui/report/drawings.h"

namespace greenline {

struct ReportFiles {
  OutputFile pdf;
  std::optional<std::string> tablesFolder;
};

struct WrittenReport {
  std::vector<std::string> tables;
  std::vector<std::string> notices;
};

// Claims the tables from the guard that gave the PDF. A refusal, or a cancel, comes before anything is written. Any
// thread may call it. Throws DataError, UsageError and Cancelled.
WrittenReport writeReportFiles(const Report& report, const std::vector<Drawing>& drawings, const ReportFiles& files,
                               OutputGuard& guard, const Monitor& monitor = {});

}  // namespace greenline
