#pragma once

#include <QPainter>
#include <QPolygonF>
#include <vector>

#include "ui/charts/canvas/chart_style.h"
#include "ui/charts/canvas/legend.h"
#include "ui/charts/canvas/scale.h"
#include "ui/charts/frontier/frontier_data.h"

namespace greenline {

struct PlotFrame {
  Scale x;
  Scale y;
  QRectF goalNote{};  // Labels keep clear of this.

  QRectF box() const { return {QPointF(x.start, y.end), QPointF(x.end, y.start)}; }
  QPointF positionOf(const FrontierPoint& point) const { return {x.pixelOf(point.x), y.pixelOf(point.diversity)}; }
};

// Lists the points in the order in which they get labels and clicks: current, suggestions, curves, others.
std::vector<const FrontierPoint*> pointsOf(const FrontierData& data);

// Returns the corners of a curve's line. It is a staircase, since nothing lies between two of its points.
QPolygonF stepsOf(const FrontierCurve& curve);
LegendEntry legendEntryOf(const FrontierCurve& curve, const ChartStyle& style);
QString heightNameOf(const FrontierData& data);

// Paints the axes, the target band, the curves and the other points, and says where it put them.
PlotFrame paintFrontierPlot(QPainter& painter, const QRectF& area, const FrontierData& data, const ChartStyle& style);

}  // namespace greenline
