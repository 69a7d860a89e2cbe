#include "ui/report/report_pages.h"

#include <QFontMetricsF>
#include <QLocale>

#include "ui/common/text.h"
#include "ui/report/text_box.h"

namespace greenline {
namespace {

constexpr int kUnitsPerInch = 96;
constexpr double kMetresPerInch = 0.0254;
constexpr QMarginsF kMargins(60, 56, 60, 68);
constexpr double kFooterDrop = 24;
constexpr double kPageNumberWidth = 100;
constexpr double kMarkingTop = 26;
constexpr QRgb kMarkingColour = 0x9c2a1f;

}  // namespace

ReportPages::ReportPages(const Report& report, const std::vector<Drawing>& drawings)
    : byline_(toQt(report.byline)),
      marking_(toQt(report.marking)),
      paper_(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4),
      sheet_(paper_.rectPixels(kUnitsPerInch)),
      body_(sheet_.marginsRemoved(kMargins)),
      slices_(typeset(report, drawings, body_.width())),
      pages_(paginate(slices_, body_.height())) {}

void ReportPages::paint(QPainter& painter, std::size_t page, double deviceWidth) const {
  painter.save();
  painter.scale(deviceWidth / sheet_.width(), deviceWidth / sheet_.width());
  paintMarking(painter);
  for (const Placement& placement : pages_[page]) {
    painter.save();
    painter.translate(body_.left(), body_.top() + placement.top);
    slices_[placement.slice].paint(painter);
    painter.restore();
  }
  paintFooter(painter, page);
  painter.restore();
}

QImage ReportPages::image(std::size_t page, int width) const {
  QImage image(width, qRound(width * sheet_.height() / sheet_.width()), QImage::Format_RGB32);
  image.setDotsPerMeterX(qRound(resolution() / kMetresPerInch));
  image.setDotsPerMeterY(image.dotsPerMeterX());
  image.fill(Qt::white);
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  paint(painter, page, width);
  return image;
}

void ReportPages::paintMarking(QPainter& painter) const {
  if (marking_.isEmpty()) return;
  const TextBox text(marking_, {11, true, kMarkingColour}, body_.width(), Qt::AlignHCenter);
  const QRectF frame(body_.left(), kMarkingTop, body_.width(), text.height() + 4);
  painter.setPen(QPen(QColor(kMarkingColour), 1));
  painter.drawRect(frame);
  text.paint(painter, frame.topLeft() + QPointF(0, 2));
}

void ReportPages::paintFooter(QPainter& painter, std::size_t page) const {
  const TextStyle style{9, false, 0x555d59};
  const QPointF start = body_.bottomLeft() + QPointF(0, kFooterDrop);
  const double room = body_.width() - kPageNumberWidth;
  TextBox(QFontMetricsF(style.font()).elidedText(byline_, Qt::ElideMiddle, room), style, body_.width())
      .paint(painter, start);
  TextBox(QString("%1 / %2").arg(page + 1).arg(count()), style, body_.width(), Qt::AlignRight).paint(painter, start);
}

}  // namespace greenline
