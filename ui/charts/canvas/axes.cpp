#include "ui/charts/canvas/axes.h"

#include <QFontMetricsF>
#include <algorithm>

namespace greenline {
namespace {

double tickStep(const Scale& scale, double pixelsApart, TickFormat format) {
  // However short the axis, it gets a second tick.
  const double step =
      roundStep(std::min(scale.resolution() * pixelsApart, (scale.values.high - scale.values.low) / 2.5));
  return format == TickFormat::WholeNumber ? std::max(1.0, step) : step;
}

QString tickText(double value, double step, TickFormat format) {
  return format == TickFormat::Percent ? tickLabel(100 * value, 100 * step) + u'%' : tickLabel(value, step);
}

}  // namespace

void paintText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text, const QFont& font,
               const QColor& colour) {
  painter.setFont(font);
  painter.setPen(colour);
  const QString shown = QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight, box.width() + 1);
  painter.drawText(box, static_cast<int>(alignment) | Qt::TextSingleLine | Qt::TextDontClip, shown);
}

void paintUprightText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                      const QColor& colour) {
  painter.save();
  painter.translate(box.bottomLeft());
  painter.rotate(-90);
  paintText(painter, {0, 0, box.height(), box.width()}, Qt::AlignCenter, text, font, colour);
  painter.restore();
}

void paintBottomAxis(QPainter& painter, const QRectF& plot, const Scale& scale, const ChartStyle& style,
                     TickFormat format) {
  const double line = style.lineHeight();
  const double step = tickStep(scale, 3.2 * line, format);
  painter.setPen(QPen(style.others, 1));
  painter.drawLine(plot.bottomLeft(), plot.bottomRight());
  for (const double tick : ticksOf(scale.values, step)) {
    const double x = scale.pixelOf(tick);
    painter.setPen(QPen(style.others, 1));
    painter.drawLine(QPointF(x, plot.bottom()), QPointF(x, plot.bottom() + 3));
    paintText(painter, {x - 3 * line, plot.bottom() + 3, 6 * line, line}, Qt::AlignCenter, tickText(tick, step, format),
              style.font, style.muted);
  }
}

void paintLeftAxis(QPainter& painter, const QRectF& plot, const Scale& scale, const ChartStyle& style,
                   TickFormat format, Qt::Alignment labels) {
  const double line = style.lineHeight();
  const double step = tickStep(scale, 1.7 * line, format);
  const double width = leftAxisWidth(style);
  for (const double tick : ticksOf(scale.values, step)) {
    const double y = scale.pixelOf(tick);
    painter.setPen(QPen(style.grid, 1));
    painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
    paintText(painter, {plot.left() - width + 3, y - line / 2, width - 7, line}, labels | Qt::AlignVCenter,
              tickText(tick, step, format), style.font, style.muted);
  }
}

double leftAxisWidth(const ChartStyle& style) {
  return QFontMetricsF(style.font).horizontalAdvance(QStringLiteral("00.0%")) + 7;
}

}  // namespace greenline
