#pragma once

#include <QPainter>
#include <QRectF>
#include <QString>

#include "ui/charts/canvas/chart_style.h"
#include "ui/charts/canvas/scale.h"

namespace greenline {

enum class TickFormat { Number, WholeNumber, Percent };

// Paints one line of plain text, shortened with an ellipsis if it is wider than the box.
void paintText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text, const QFont& font,
               const QColor& colour);
// Paints one such line reading upwards, centred in the box.
void paintUprightText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                      const QColor& colour);

// Paints the bottom edge of `plot`, with round values under it in one line of text.
void paintBottomAxis(QPainter& painter, const QRectF& plot, const Scale& scale, const ChartStyle& style,
                     TickFormat format = TickFormat::Number);
// Paints grid lines across `plot`, and their round values to its left in a margin of leftAxisWidth().
void paintLeftAxis(QPainter& painter, const QRectF& plot, const Scale& scale, const ChartStyle& style,
                   TickFormat format = TickFormat::Number, Qt::Alignment labels = Qt::AlignRight);
double leftAxisWidth(const ChartStyle& style);

}  // namespace greenline
