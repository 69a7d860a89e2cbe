#include "ui/charts/frontier/frontier_labels.h"

#include <QFontMetricsF>
#include <algorithm>

#include "ui/charts/canvas/label_placer.h"

namespace greenline {
namespace {

constexpr std::size_t kMostLabelsTried = 60;

LabelPlacer placerAround(const FrontierData& data, const PlotFrame& frame) {
  LabelPlacer placer(frame.box().adjusted(2, 0, 0, -2));
  placer.avoid(frame.goalNote);
  for (const FrontierPoint* point : pointsOf(data))
    placer.avoid({frame.positionOf(*point) - QPointF(5, 5), QSizeF(10, 10)});
  for (const FrontierCurve& curve : data.curves) {
    const QPolygonF steps = stepsOf(curve);
    for (qsizetype index = 1; index < steps.size(); ++index) {
      const auto pixel = [&](QPointF step) { return frame.positionOf({step.x(), step.y()}); };
      placer.avoid(QRectF(pixel(steps[index - 1]), pixel(steps[index])).normalized().adjusted(-2, -2, 2, 2));
    }
  }
  return placer;
}

// Puts the label near its point if it can, on as few lines as there is room for. Says whether it found room.
bool paintLabel(QPainter& painter, LabelPlacer& placer, QPointF anchor, const QString& name, const ChartStyle& style) {
  // A line never breaks inside a condition.
  QString text = name.simplified();
  for (const char16_t sign : {u'≤', u'≥', u'=', u'×'})
    text.replace(QStringLiteral(" %1 ").arg(QChar(sign)), QStringLiteral("\u00a0%1\u00a0").arg(QChar(sign)));
  const QFontMetricsF metrics(style.font);
  const int flags = Qt::AlignCenter | Qt::TextWordWrap;
  const double whole = metrics.horizontalAdvance(text);
  std::optional<QRectF> box;
  for (const double farthest : {LabelPlacer::kNear, LabelPlacer::kFar}) {
    for (const double width : {std::min(whole + 2, 18 * metrics.height()), 0.62 * whole, 0.42 * whole}) {
      if (box) break;
      const QSizeF size = metrics.boundingRect(QRectF(0, 0, width, 0), flags, text).size() + QSizeF(8, 3);
      box = placer.place(anchor, size, farthest);
    }
  }
  if (!box) return false;
  painter.setPen(QPen(style.others, 1));
  painter.setBrush(translucent(style.background, 0.9));
  painter.drawRoundedRect(*box, 2, 2);
  painter.setPen(QPen(style.muted, 1.1));
  painter.drawLine(anchor, nearestPointOf(*box, anchor));
  painter.setFont(style.font);
  painter.setPen(style.ink);
  painter.drawText(box->adjusted(3, 0, -3, 0), flags, text);
  return true;
}

}  // namespace

void paintPointLabels(QPainter& painter, const std::vector<const FrontierPoint*>& labelled, const FrontierData& data,
                      const PlotFrame& frame, const ChartStyle& style) {
  std::vector<const FrontierPoint*> waiting = labelled;
  waiting.resize(std::min(waiting.size(), kMostLabelsTried));
  LabelPlacer placer = placerAround(data, frame);
  for (const FrontierPoint* point : waiting) placer.addLandmark(frame.positionOf(*point));
  const auto paintWaiting = [&] {
    std::vector<const FrontierPoint*> unplaced;
    for (const FrontierPoint* point : waiting) {
      if (!paintLabel(painter, placer, frame.positionOf(*point), point->name, style)) unplaced.push_back(point);
    }
    waiting = std::move(unplaced);
  };
  paintWaiting();
  if (style.chosenLabels) {
    placer.forgetObstacles();
    placer.avoid(frame.goalNote);
    paintWaiting();
  }
  // A crowded curve leaves out some of its marks, but a leader must end on one.
  for (const FrontierCurve& curve : data.curves) {
    const LegendEntry look = legendEntryOf(curve, style);
    for (const FrontierPoint& point : curve.points) {
      if (std::ranges::count(labelled, &point) > 0)
        paintMark(painter, frame.positionOf(point), look.mark, look.colour, style);
    }
  }
}

}  // namespace greenline
