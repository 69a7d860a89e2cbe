#include "ui/report/report_files.h"

#include "core/report/table_folder.h"
#include "ui/report/report_pdf.h"

namespace greenline {

WrittenReport writeReportFiles(const Report& report, const std::vector<Drawing>& drawings, const ReportFiles& files,
                               OutputGuard& guard, const Monitor& monitor) {
  std::optional<TableFolder> folder;
  if (files.tablesFolder) folder.emplace(report, *files.tablesFolder, guard);
  const std::string pdf = reportPdf(report, drawings, monitor);
  monitor.throwIfCancelled();
  // The tables come first, so that a new PDF never lies beside an earlier report's tables.
  WrittenReport written;
  if (folder) written = {folder->write(), folder->notices()};
  files.pdf.write(pdf);
  return written;
}

}  // namespace greenline
