#include "ui/charts/frontier/frontier_plot.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QLocale>
#include <QScatterSeries>
#include <QValueAxis>
#include <algorithm>
#include <cmath>

#include "ui/charts/canvas/axes.h"
#include "ui/charts/canvas/chart.h"
#include "ui/charts/frontier/frontier_ranges.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

QValueAxis* valueAxis(const QString& title, Range range, double step, const QString& unit, const ChartStyle& style) {
  auto* axis = new QValueAxis;
  axis->setRange(range.low, range.high);
  axis->setTickType(QValueAxis::TicksDynamic);
  axis->setTickAnchor(0);
  axis->setTickInterval(step);
  axis->setLabelFormat(QStringLiteral("%.") + QString::number(decimalsOfStep(step)) + u'f' + unit);
  axis->setTruncateLabels(false);
  axis->setTitleText(plainToolTip(title));  // Qt Charts reads markup, as tooltips do.
  axis->setTitleFont(style.font);
  axis->setTitleBrush(style.ink);
  axis->setLabelsFont(style.font);
  axis->setLabelsBrush(style.muted);
  axis->setLinePen(QPen(style.others, 1));
  axis->setGridLinePen(QPen(style.grid, 1));
  return axis;
}

QAreaSeries* bandSeries(Range across, Range heights, const ChartStyle& style) {
  auto* band = new QAreaSeries;
  const auto edge = [&](double diversity) {
    auto* line = new QLineSeries(band);
    line->replace({{across.low, diversity}, {across.high, diversity}});
    return line;
  };
  band->setLowerSeries(edge(heights.low));
  band->setUpperSeries(edge(heights.high));
  band->setBrush(style.band);
  band->setPen(QPen(style.band, 1));
  return band;
}

QScatterSeries* dotSeries(const std::vector<FrontierPoint>& points, const QColor& colour) {
  QList<QPointF> places;
  for (const FrontierPoint& point : points) places.append({point.x, point.diversity});
  auto* dots = new QScatterSeries;
  dots->setMarkerSize(points.size() > 60 ? 4 : 7);
  dots->setBrush(colour);
  dots->setPen(QPen(Qt::transparent, 0));
  dots->replace(places);
  return dots;
}

// Marks that would touch are left out, so that their shape and the line's dashes can still be told.
void paintCurve(QPainter& painter, const FrontierCurve& curve, const PlotFrame& frame, const ChartStyle& style) {
  const LegendEntry look = legendEntryOf(curve, style);
  const double leastGap = curve.name.isEmpty() || !curve.joined ? 8 : 26;
  QPolygonF line = stepsOf(curve);
  for (QPointF& corner : line) corner = frame.positionOf({corner.x(), corner.y()});
  painter.setPen(QPen(look.colour, 1.8, look.line, Qt::FlatCap));
  painter.drawPolyline(line);
  std::optional<QPointF> last;
  for (const FrontierPoint& point : curve.points) {
    const QPointF place = frame.positionOf(point);
    if (last && QLineF(*last, place).length() < leastGap) continue;
    paintMark(painter, place, look.mark, look.colour, style);
    last = place;
  }
}

// With whole distances the points stand in columns, and many lie in the band, so the note goes where it hides fewest.
QRectF clearOfPoints(QRectF note, const FrontierData& data, const PlotFrame& frame) {
  const QRectF plot = frame.box();
  const auto pixelOf = [&](const FrontierPoint& point) {
    return QPointF(frame.x.pixelWithin(point.x), frame.y.pixelWithin(point.diversity));
  };
  std::vector<QRectF> obstacles;
  for (const FrontierPoint* point : pointsOf(data)) {
    // A named point needs room for the line to its label.
    const double room = point->labelled ? 20 : 6;
    obstacles.push_back(QRectF(pixelOf(*point), QSizeF()).adjusted(-room, -room, room, room));
  }
  for (const FrontierCurve& curve : data.curves) {
    for (std::size_t at = 1; at < curve.points.size(); ++at) {
      const QPointF from = pixelOf(curve.points[at - 1]);
      obstacles.emplace_back(from, QPointF(pixelOf(curve.points[at]).x(), from.y() + 1));
    }
  }
  const auto hidden = [&](const QRectF& place) {
    return std::ranges::count_if(obstacles, [&](const QRectF& obstacle) { return place.intersects(obstacle); });
  };
  QRectF best = note;
  auto fewest = std::ssize(obstacles) + 1;
  for (const double top : {frame.y.pixelWithin(data.band.high) - note.height(), frame.y.pixelWithin(data.band.low)}) {
    if (top < plot.top() || top + note.height() > plot.bottom()) continue;
    for (QRectF place = note.translated(0, top - note.top()); place.right() <= plot.right(); place.translate(6, 0)) {
      const auto count = hidden(place);
      if (count < fewest) best = place;
      fewest = std::min(fewest, count);
    }
  }
  return best;
}

// Names the goal at its band, or at the edge beyond which the band lies. Returns the room that this takes.
QRectF paintGoalNote(QPainter& painter, const FrontierData& data, const PlotFrame& frame, const ChartStyle& style) {
  const bool above = data.band.low > frame.y.values.high;
  const bool below = data.band.high < frame.y.values.low;
  const QRectF plot = frame.box();
  const double line = style.lineHeight();
  const double indent = 0.035 * plot.width() + 10;  // The current rule's mark may lie in the band.
  const QString brief = (above ? "↑ " : below ? "↓ " : "") + data.bandName;
  const QString whole = above   ? Chart::tr("%1, above this chart").arg(brief)
                        : below ? Chart::tr("%1, below this chart").arg(brief)
                                : brief;
  const QString& text = QFontMetricsF(style.font).horizontalAdvance(whole) + 2 <= plot.width() - indent ? whole : brief;
  QRectF note(plot.left() + indent, std::min(frame.y.pixelWithin(data.band.high) + 1, plot.bottom() - line),
              std::min(QFontMetricsF(style.font).horizontalAdvance(text) + 2, plot.width() - indent), line);
  if (data.axis == FrontierAxis::Distance) note = clearOfPoints(note, data, frame);
  paintText(painter, note, Qt::AlignLeft | Qt::AlignVCenter, text, style.font, style.focus);
  return note;
}

// Paints the axes' titles as level lines above and below, and returns the room that is left between them.
QRectF paintLevelTitles(QPainter& painter, const QRectF& area, const FrontierData& data, const ChartStyle& style) {
  const double line = style.lineHeight();
  if (area.height() < 8 * line) {
    paintText(painter, area, Qt::AlignLeft | Qt::AlignTop,
              Chart::tr("%1 (up), %2 (across)").arg(heightNameOf(data), data.xTitle), style.font, style.ink);
    return area.adjusted(0, line, 0, 0);
  }
  paintText(painter, area, Qt::AlignLeft | Qt::AlignTop, heightNameOf(data), style.font, style.ink);
  paintText(painter, area, Qt::AlignHCenter | Qt::AlignBottom, data.xTitle, style.font, style.ink);
  return area.adjusted(0, line, 0, -line);
}

}  // namespace

std::vector<const FrontierPoint*> pointsOf(const FrontierData& data) {
  std::vector<const FrontierPoint*> points;
  if (data.current) points.push_back(&*data.current);
  const auto add = [&](const std::vector<FrontierPoint>& list) {
    for (const FrontierPoint& point : list) points.push_back(&point);
  };
  add(data.suggestions);
  for (const FrontierCurve& curve : data.curves) add(curve.points);
  add(data.others);
  return points;
}

QPolygonF stepsOf(const FrontierCurve& curve) {
  QPolygonF steps;
  if (!curve.joined) return steps;
  for (const FrontierPoint& point : curve.points) {
    if (!steps.empty()) steps.append({point.x, steps.back().y()});
    steps.append({point.x, point.diversity});
  }
  return steps;
}

LegendEntry legendEntryOf(const FrontierCurve& curve, const ChartStyle& style) {
  const QString usualName = curve.joined ? Chart::tr("Best trade-offs") : Chart::tr("Other rules");
  const QString name = curve.name.isEmpty() ? usualName : curve.name;
  const auto line = [&](Qt::PenStyle dashes) { return curve.joined ? dashes : Qt::NoPen; };
  if (curve.look == 1) return {name, Mark::Triangle, style.secondCurve, line(Qt::DashLine)};
  if (curve.look == 2) return {name, Mark::Cross, style.muted, line(Qt::DotLine)};
  return {name, Mark::SmallDot, style.focus, line(Qt::SolidLine)};
}

QString heightNameOf(const FrontierData& data) {
  return data.heightName.isEmpty() ? Chart::tr("Diversity") : data.heightName;
}

PlotFrame paintFrontierPlot(QPainter& painter, const QRectF& area, const FrontierData& data, const ChartStyle& style) {
  const Range across = rangeAcross(data);
  const Range up = rangeUp(data);
  const double line = style.lineHeight();
  // Steps wider than the margins keep ticks such as 1.02 off the axes.
  const auto stepFor = [](Range range, double count) {
    return roundStep((range.high - range.low) / std::clamp(count, 4.0, 10.0));
  };
  double xStep = stepFor(across, area.width() / (4.5 * line));
  if (data.axis == FrontierAxis::Distance || data.axis == FrontierAxis::People) xStep = std::max(xStep, 1.0);

  QGraphicsScene scene;
  auto* chart = new QChart;
  scene.addItem(chart);
  chart->legend()->hide();
  chart->setBackgroundVisible(false);
  chart->setMargins({0, 2, 4, 0});
  chart->layout()->setContentsMargins(0, 0, 0, 0);
  chart->setLocale(QLocale::English);  // This groups thousands as formatCount() does.
  chart->setLocalizeNumbers(true);
  QValueAxis* xAxis = valueAxis(data.xTitle, across, xStep, {}, style);
  QValueAxis* yAxis = valueAxis(heightNameOf(data), up, stepFor(up, area.height() / (3 * line)),
                                data.height == FrontierHeight::Percent ? "%" : "", style);
  // Qt would cut an upright title down to dots in a low chart, and a group's name can be of any length.
  const double titleLength = QFontMetricsF(style.font).horizontalAdvance(heightNameOf(data));
  const bool level = data.fitsPoints() || area.height() < std::max(10 * line, titleLength + 5 * line);
  const QRectF room = level ? paintLevelTitles(painter, area, data, style) : area;
  xAxis->setTitleVisible(!level);
  yAxis->setTitleVisible(!level);
  chart->addAxis(xAxis, Qt::AlignBottom);
  chart->addAxis(yAxis, Qt::AlignLeft);

  const auto add = [&](QAbstractSeries* series) {
    chart->addSeries(series);
    series->attachAxis(xAxis);
    series->attachAxis(yAxis);
  };
  const Range band{std::max(data.band.low, up.low), std::min(data.band.high, up.high)};
  if (band.low <= band.high) add(bandSeries(across, band, style));
  add(dotSeries(data.others, style.others));
  xAxis->setRange(across.low, across.high);
  yAxis->setRange(up.low, up.high);

  const QRectF whole(QPointF(), room.size());
  chart->setMinimumSize(1, 1);
  chart->setGeometry(whole);
  chart->layout()->activate();
  scene.render(&painter, room, whole, Qt::IgnoreAspectRatio);

  const QRectF plot = chart->plotArea().translated(room.topLeft());
  PlotFrame frame{{across, plot.left(), plot.right()}, {up, plot.bottom(), plot.top()}};
  if (data.fitsPoints()) frame.goalNote = paintGoalNote(painter, data, frame, style);
  for (const FrontierCurve& curve : data.curves) paintCurve(painter, curve, frame, style);
  return frame;
}

}  // namespace greenline
