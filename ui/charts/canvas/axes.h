#pragma once

#include <QPainter>
#include <QRectF>
#include <QString>

#include "ui/charts/canvas/chart_style.h"
#include "ui/charts/canvas/scale.h"

namespace greenline {

enum class TickFormat { Number, WholeNumber, Percent };

// One line of plain text, shortened with an ellipsis if it is wider than the box.
void paintText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text, const QFont& font,
               const QColor& colour);
// The same, reading upwards and centred in the box.
void paintUprightText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                      const QColor& colour);

// The bottom edge of `plot`, with round values under it in one line of text.
void paintBottomAxis(QPainter& painter, const QRectF& plot, const Scale& scale, const ChartStyle& style,
                     TickFormat format = TickFormat::Number);
// Round values to the left of `plot`, in a margin of leftAxisWidth(), and grid lines across it.
void paintLeftAxis(QPainter& painter, const QRectF& plot, const Scale& scale, const ChartStyle& style,
                   TickFormat format = TickFormat::Number, Qt::Alignment labels = Qt::AlignRight);
double leftAxisWidth(const ChartStyle& style);

}  // namespace greenline
