#include "ui/report/report_pdf.h"

#include <QBuffer>
#include <QPdfWriter>
#include <ostream>

#include "ui/common/text.h"
#include "ui/report/report_pages.h"

namespace greenline {

std::string reportPdf(const Report& report, const std::vector<Drawing>& drawings, const Monitor& monitor) {
  const ReportPages pages(report, drawings);
  QBuffer pdf;
  pdf.open(QIODevice::WriteOnly);
  QPdfWriter writer(&pdf);
  writer.setTitle(toQt(report.title));
  writer.setCreator("Greenline");
  writer.setResolution(ReportPages::resolution());
  writer.setPageSize(pages.paper());
  writer.setPageMargins({0, 0, 0, 0});
  QPainter painter(&writer);
  for (std::size_t page = 0; page < pages.count(); ++page) {
    monitor.throwIfCancelled();
    if (page > 0) writer.newPage();
    pages.paint(painter, page, writer.width());
  }
  painter.end();
  return pdf.data().toStdString();
}

}  // namespace greenline
