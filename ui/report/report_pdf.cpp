#include "ui/report/report_pdf.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QLocale>
#include <QPdfWriter>
#include <ostream>

#include "ui/common/text.h"
#include "ui/report/text_box.h"
#include "ui/report/typesetter.h"

namespace greenline {
namespace {

constexpr int kUnitsPerInch = 96;
constexpr QMarginsF kMargins(60, 56, 60, 68);
constexpr double kFooterDrop = 24;
constexpr double kPageNumberWidth = 100;

void paintFooter(QPainter& painter, const QRectF& body, const QString& byline, std::size_t page, std::size_t pages) {
  const TextStyle style{9, false, 0x555d59};
  const QPointF start = body.bottomLeft() + QPointF(0, kFooterDrop);
  const double room = body.width() - kPageNumberWidth;
  TextBox(QFontMetricsF(style.font()).elidedText(byline, Qt::ElideMiddle, room), style, body.width())
      .paint(painter, start);
  TextBox(QString("%1 / %2").arg(page).arg(pages), style, body.width(), Qt::AlignRight).paint(painter, start);
}

void paintReport(QPdfWriter& writer, const Report& report, const std::vector<Drawing>& drawings,
                 const Monitor& monitor) {
  const QRectF body = QRectF(writer.pageLayout().fullRectPixels(kUnitsPerInch)).marginsRemoved(kMargins);
  const std::vector<PageSlice> slices = typeset(report, drawings, body.width());
  const std::vector<PageOfSlices> pages = paginate(slices, body.height());
  QPainter painter(&writer);
  const double zoom = static_cast<double>(writer.resolution()) / kUnitsPerInch;
  painter.scale(zoom, zoom);
  for (std::size_t page = 0; page < pages.size(); ++page) {
    monitor.throwIfCancelled();
    if (page > 0) writer.newPage();
    for (const Placement& placement : pages[page]) {
      painter.save();
      painter.translate(body.left(), body.top() + placement.top);
      slices[placement.slice].paint(painter);
      painter.restore();
    }
    paintFooter(painter, body, toQt(report.byline), page + 1, pages.size());
  }
}

}  // namespace

std::string reportPdf(const Report& report, const std::vector<Drawing>& drawings, const Monitor& monitor) {
  QBuffer pdf;
  pdf.open(QIODevice::WriteOnly);
  QPdfWriter writer(&pdf);
  writer.setTitle(toQt(report.title));
  writer.setCreator("Greenline");
  // At any other resolution Qt rescales a recorded picture.
  writer.setResolution(QPicture().logicalDpiX());
  const bool letter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
  writer.setPageSize(QPageSize(letter ? QPageSize::Letter : QPageSize::A4));
  writer.setPageMargins({0, 0, 0, 0});
  paintReport(writer, report, drawings, monitor);
  return pdf.data().toStdString();
}

}  // namespace greenline
