#include "ui/charts/plots/heatmap_chart.h"

#include <QPainterPath>
#include <algorithm>
#include <cmath>

#include "core/rule/editing/weights.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr int kShades = 40;
constexpr double kBarWidth = 9;
constexpr double kBarGap = 10;

// The values that pass run from the cutoff, or the worst end of the axis if there is none, to the best end.
std::pair<double, double> passingEnds(const std::optional<PlacedCutoff>& placed, const ScoreAxis& axis) {
  const Range all = axis.edges.range();
  const bool higher = (placed ? directionOf(placed->comparison) : axis.direction) == Direction::HigherIsBetter;
  return {placed ? placed->cutoff : higher ? all.low : all.high, higher ? all.high : all.low};
}

struct PaintedOutline {
  QPainterPath area;
  QPainterPath boundary;  // This leaves out the stretches along the edge of the plot.
};

template <typename Place>
PaintedOutline pathsOf(const Outline& outline, Range across, Range up, Place place) {
  const auto alongEdge = [](double from, double to, Range ends) {
    return from == to && (to == ends.low || to == ends.high);
  };
  PaintedOutline paths;
  for (const std::vector<PlanePoint>& loop : outline) {
    PlanePoint last = loop.back();
    paths.area.moveTo(place(last));
    paths.boundary.moveTo(place(last));
    for (const PlanePoint& point : loop) {
      paths.area.lineTo(place(point));
      const bool hidden = alongEdge(last.x, point.x, across) || alongEdge(last.y, point.y, up);
      hidden ? paths.boundary.moveTo(place(point)) : paths.boundary.lineTo(place(point));
      last = point;
    }
  }
  return paths;
}

void paintColourBar(QPainter& painter, const QRectF& bar, Range values, TickFormat format, const ChartStyle& style) {
  const QRectF noGrid(bar.right() + leftAxisWidth(style), bar.top(), 0, bar.height());
  paintLeftAxis(painter, noGrid, {values, bar.bottom(), bar.top()}, style, format, Qt::AlignLeft);
  for (int shade = kShades; shade >= 0; --shade) {
    painter.fillRect(bar.adjusted(0, bar.height() * (kShades - shade) / (kShades + 1), 0, 0),
                     style.ramp(static_cast<double>(shade) / kShades));
  }
}

}  // namespace

HeatmapChart::HeatmapChart(ScoreAxis x, ScoreAxis y, QWidget* parent)
    : ScoreChart(parent), plane_{std::move(x), std::move(y)} {}

QPointF HeatmapChart::Frame::at(double xValue, double yValue) const {
  return {x.pixelWithin(xValue), y.pixelWithin(yValue)};
}

QPointF HeatmapChart::positionOf(double x, double y) const {
  return frameWithin(screenArea(), screenStyle()).at(x, y);
}

std::optional<QPointF> HeatmapChart::scoresAt(QPointF position) const {
  if (!plotWithin(screenArea(), screenStyle()).contains(position)) return std::nullopt;
  const Frame frame = frameWithin(screenArea(), screenStyle());
  return QPointF(frame.x.valueAt(position.x()), frame.y.valueAt(position.y()));
}

QRectF HeatmapChart::plotWithin(const QRectF& area, const ChartStyle& style) const {
  const double line = style.lineHeight();
  const double labels = leftAxisWidth(style);
  return area.adjusted(0.8 * labels + line, line + 8, -kBarGap - kBarWidth - 0.85 * labels, -2 * line - 3);
}

HeatmapChart::Frame HeatmapChart::frameWithin(const QRectF& area, const ChartStyle& style) const {
  const QRectF plot = plotWithin(area, style);
  return {{plane_.x.edges.range(), plot.left(), plot.right()}, {plane_.y.edges.range(), plot.bottom(), plot.top()}};
}

void HeatmapChart::paintPlot(QPainter& painter, const QRectF& area, const ChartStyle& style) const {
  const Field shown = field();
  const QRectF plot = plotWithin(area, style);
  const Frame frame = frameWithin(area, style);
  const double line = style.lineHeight();
  paintText(painter, {area.left(), area.top(), area.width(), line}, Qt::AlignCenter, shown.caption, style.boldFont,
            style.ink);
  paintLeftAxis(painter, plot, frame.y, style, tickFormatOf(plane_.y));
  painter.setRenderHint(QPainter::Antialiasing, false);  // Antialiasing would leave seams between cells.
  paintCells(painter, shown, frame, style);
  if (!shown.values.empty()) {
    paintColourBar(painter, {plot.right() + kBarGap, plot.top(), kBarWidth, plot.height()}, shown.colours, shown.format,
                   style);
  }
  painter.setRenderHint(QPainter::Antialiasing);
  if (shown.openEnded) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.ramp(1));
    painter.drawPolygon(
        QPolygonF{{0, 0.5}, {kBarWidth / 2, -7}, {kBarWidth, 0.5}}.translated(plot.topRight() + QPointF(kBarGap, 0)));
  }
  paintBottomAxis(painter, plot, frame.x, style, tickFormatOf(plane_.x));
  paintOutlines(painter, shown, frame, style);
  paintText(painter, {area.left(), area.bottom() - line, area.width(), line}, Qt::AlignCenter,
            axisTitle(plane_.x, style), style.font, style.ink);
  paintUprightText(painter, {area.left(), plot.top(), line, plot.height()}, axisTitle(plane_.y, style), style.font,
                   style.ink);
}

void HeatmapChart::paintCells(QPainter& painter, const Field& field, const Frame& frame, const ChartStyle& style) {
  if (field.values.empty()) return;
  const std::size_t width = field.xEdges.size() - 1;
  const auto shadeOf = [&](std::size_t cell) {
    const double value = field.values[cell];
    return std::isnan(value) ? -1 : qRound(Scale{field.colours, 0, kShades}.pixelWithin(value));
  };
  // Neighbours of one shade are one rectangle, which keeps SVG and PDF small.
  for (std::size_t row = 0; row + 1 < field.yEdges.size(); ++row) {
    for (std::size_t first = 0, end = 0; first < width; first = end) {
      const int shade = shadeOf(row * width + first);
      while (end < width && shadeOf(row * width + end) == shade) ++end;
      if (shade < 0) continue;
      QRectF box(frame.at(field.xEdges[first], field.yEdges[row + 1]), frame.at(field.xEdges[end], field.yEdges[row]));
      if (style.exporting) box.adjust(0, -0.4, 0.4, 0);  // Viewers smooth edges, which shows as seams.
      painter.fillRect(box, style.ramp(static_cast<double>(shade) / kShades));
    }
  }
}

std::vector<HeatmapChart::Corner> HeatmapChart::cornersOf(const Rule& rule, const Frame& frame) const {
  std::vector<Corner> corners;
  for (std::size_t route = 0, routes = std::min(routesOf(rule).size(), kMostRoutesCounted); route < routes; ++route) {
    const std::optional<PlacedCutoff> across = cutoffAt(rule, {plane_.x.quantity(), route});
    const std::optional<PlacedCutoff> up = cutoffAt(rule, {plane_.y.quantity(), route});
    if (!across && !up) continue;
    const auto [xFrom, xTo] = passingEnds(across, plane_.x);
    const auto [yFrom, yTo] = passingEnds(up, plane_.y);
    corners.push_back({route, {frame.at(xFrom, yFrom), frame.at(xTo, yTo)}, across.has_value(), up.has_value()});
  }
  return corners;
}

void HeatmapChart::paintRegion(QPainter& painter, RuleRole role, const Frame& frame, const ChartStyle& style) const {
  const SelectedRegion region = plane_.regionOf(rules().whole(role, rules().drawn(role)));
  const QPen pen = penOf(role, style);
  const auto paint = [&](const Outline& outline, double opacity) {
    const PaintedOutline paths = pathsOf(outline, plane_.x.edges.range(), plane_.y.edges.range(),
                                         [&](const PlanePoint& point) { return frame.at(point.x, point.y); });
    if (role == rules().edited && shadesSelected()) painter.fillPath(paths.area, translucent(pen.color(), opacity));
    painter.strokePath(paths.boundary,
                       QPen(translucent(style.background, 0.7), pen.widthF() + 2, Qt::SolidLine, Qt::FlatCap));
    painter.strokePath(paths.boundary, pen);
  };
  const bool isAllSure = region.sure == region.possible;
  paint(region.possible, isAllSure ? 0.12 : 0.05);
  if (!isAllSure) paint(region.sure, 0.08);
}

void HeatmapChart::paintOverlay(QPainter& painter, const QRectF& area, const ChartStyle& style) const {
  const Frame frame = frameWithin(area, style);
  for (const RuleRole role : {RuleRole::Alternative, RuleRole::Current}) {
    if (!rules().of(role)) continue;
    paintRegion(painter, role, frame, style);
    for (const Corner& corner : cornersOf(rules().drawn(role), frame)) {
      paintMark(painter, corner.diagonal.p1(), role == RuleRole::Current ? Mark::Square : Mark::Dot,
                penOf(role, style).color(), style);
    }
  }
}

std::optional<ScoreChart::Grip> HeatmapChart::gripOn(RuleRole role, QPointF position) const {
  if (!rules().of(role)) return std::nullopt;
  std::optional<Grip> line;
  for (const auto& [route, diagonal, cutsX, cutsY] :
       cornersOf(rules().drawn(role), frameWithin(screenArea(), screenStyle()))) {
    const QPointF offset = diagonal.p1() - position;
    const CutoffSpot spot{.route = route};
    if (QLineF({}, offset).length() <= 1.5 * kReach) return Grip{role, true, true, offset, spot};
    const QRectF near = QRectF(diagonal.p1(), diagonal.p2()).normalized().adjusted(-kReach, -kReach, kReach, kReach);
    if (line || !near.contains(position)) continue;
    if (cutsY && std::abs(offset.y()) <= kReach) line = Grip{role, false, true, {0, offset.y()}, spot};
    if (cutsX && std::abs(offset.x()) <= kReach) line = Grip{role, true, false, {offset.x(), 0}, spot};
  }
  return line ? line : gripOnFormula(role, position);
}

// A formula's line passes within reach if its cutoff lies between the formula's values around the mouse.
std::optional<ScoreChart::Grip> HeatmapChart::gripOnFormula(RuleRole role, QPointF position) const {
  if (!scoresAt(position)) return std::nullopt;
  const Frame frame = frameWithin(screenArea(), screenStyle());
  std::vector<PlanePoint> around;
  for (const QPointF step : {QPointF(kReach, 0), QPointF(-kReach, 0), QPointF(0, kReach), QPointF(0, -kReach)})
    around.push_back(frame.pointAt(position + step));
  for (const RuleFormula& found : formulasOf(*rules().of(role))) {
    if (!plane_.bearsOn(found.formula)) continue;
    for (const bool extraPoints : {false, true}) {
      const auto [low, high] = std::ranges::minmax(plane_.valuesOf(found.formula, around, extraPoints));
      for (const PlacedCutoff& placed : cutoffsOn(rules().drawn(role), found.formula)) {
        if (Range{low, high}.contains(placed.cutoff))
          return Grip{.role = role, .spot = placed.spot, .extraPoints = extraPoints};
      }
    }
  }
  return std::nullopt;
}

std::vector<DraggedCutoff> HeatmapChart::cutoffsAt(QPointF position, const Grip& grip) const {
  const Frame frame = frameWithin(screenArea(), screenStyle());
  if (const RuleNode& formula = grip.spot.quantity; !formula.isEveryone()) {
    const double value = plane_.valuesOf(formula, {frame.pointAt(position)}, grip.extraPoints).front();
    return std::isnan(value) ? std::vector<DraggedCutoff>() : std::vector{DraggedCutoff{plane_.axisOf(formula), value}};
  }
  std::vector<DraggedCutoff> cutoffs;
  if (grip.movesX) cutoffs.push_back({plane_.x, frame.x.valueAt(position.x())});
  if (grip.movesY) cutoffs.push_back({plane_.y, frame.y.valueAt(position.y())});
  return cutoffs;
}

}  // namespace greenline
