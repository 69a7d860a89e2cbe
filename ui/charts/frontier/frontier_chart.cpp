#include "ui/charts/frontier/frontier_chart.h"

#include <QMouseEvent>
#include <QSet>
#include <algorithm>
#include <cmath>

#include "core/base/format.h"
#include "ui/charts/canvas/export.h"
#include "ui/charts/canvas/label_placer.h"
#include "ui/charts/frontier/frontier_labels.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr double kReach = 12;

QString orElse(const QString& text, const QString& fallback) {
  return text.isEmpty() ? fallback : text;
}

QString nearnessText(double x, FrontierAxis axis) {
  if (axis == FrontierAxis::Outcome) return toQt(formatMean(x));
  if (axis == FrontierAxis::People) return toQt(formatCount(std::round(x)));
  return QString::number(x, 'f', axis == FrontierAxis::Similarity ? 3 : 0);
}

QString heightText(const FrontierPoint& point, const FrontierData& data) {
  if (data.height == FrontierHeight::Ratio) return ratioText(point.diversity, data.band.low);
  return data.height == FrontierHeight::Percent ? percentText(point.diversity / 100) : decimalText(point.diversity, 3);
}

void paintErrorBar(QPainter& painter, const FrontierPoint& point, const PlotFrame& frame) {
  const double x = frame.x.pixelOf(point.x);
  const double low = frame.y.pixelWithin(point.error->low);
  const double high = frame.y.pixelWithin(point.error->high);
  painter.drawLines(QList<QLineF>{{x, low, x, high}, {x - 3, low, x + 3, low}, {x - 3, high, x + 3, high}});
}

}  // namespace

FrontierChart::FrontierChart(FrontierData frontier, QWidget* parent) : Chart(parent) {
  setMouseTracking(true);
  setAccessibleName(tr("Trade-off chart"));
  setAccessibleDescription(tr("The left and right arrow keys step through the points."));
  setData(std::move(frontier));
}

void FrontierChart::setData(FrontierData frontier) {
  if (frontier == data_) return;
  hovered_ = nullptr;
  data_ = std::move(frontier);
  plotChanged();
}

void FrontierChart::setLivePoint(std::optional<FrontierPoint> point) {
  if (point == live_) return;
  const bool legendChanges = point.has_value() != live_.has_value();
  live_ = std::move(point);
  if (legendChanges) plotChanged();
  update();
}

void FrontierChart::setCompact(bool compact) {
  compact_ = compact;
  setLegendShown(!compact);
}

ChartTable FrontierChart::figures() const {
  ChartTable table{{tr("Kind"), tr("Name"), data_.xTitle, heightNameOf(data_), tr("Details")}};
  const auto add = [&](const QString& kind, const FrontierPoint& point) {
    table.rows.push_back({kind, point.name, nearnessText(point.x, data_.axis), heightText(point, data_),
                          QString(point.detail).replace(u'\n', QStringLiteral("; "))});
  };
  if (data_.current) add(tr("Current"), *data_.current);
  for (const FrontierPoint& point : data_.suggestions) add(orElse(data_.suggestionsName, tr("Suggestion")), point);
  for (const FrontierCurve& curve : data_.curves) {
    for (const FrontierPoint& point : curve.points) add(orElse(curve.name, tr("Frontier")), point);
  }
  for (const FrontierPoint& point : data_.others) add(tr("Other"), point);
  return table;
}

std::vector<LegendEntry> FrontierChart::legend(const ChartStyle& style) const {
  // Beside the tree and the list there is room for one line, and the list shows which point has the ring.
  const bool terse = !style.exporting && data_.axis == FrontierAxis::Distance;
  const auto nameOr = [terse](const QString& name, const QString& brief) {
    return terse ? brief : orElse(name, brief);
  };
  std::vector<LegendEntry> entries;
  if (data_.current) entries.push_back({nameOr(data_.currentName, tr("Current")), Mark::Square, style.current});
  for (const FrontierCurve& curve : data_.curves) entries.push_back(legendEntryOf(curve, style));
  if (!data_.suggestions.empty()) {
    entries.push_back({orElse(data_.suggestionsName, tr("Suggestions")), Mark::Diamond, style.alternative});
  }
  if (!data_.others.empty()) entries.push_back({nameOr(data_.othersName, tr("Others")), Mark::SmallDot, style.others});
  if (std::ranges::any_of(pointsOf(data_), [](const FrontierPoint* point) { return point->error.has_value(); })) {
    entries.push_back({tr("Margin of error"), Mark::ErrorBar, style.muted});
  }
  if (ringsLivePoint(style) && !terse)
    entries.push_back({style.exporting ? tr("The alternative") : tr("Being reviewed"), Mark::Ring, style.alternative});
  if (data_.fitsPoints()) return entries;  // The plot names the goal.
  entries.push_back({orElse(data_.bandName, tr("Meets the target (diversity ≥ %1)").arg(data_.band.low)), Mark::Box,
                     translucent(style.focus, 0.2)});
  return entries;
}

void FrontierChart::paintPlot(QPainter& painter, const QRectF& area, const ChartStyle& style) const {
  PlotFrame& frame = style.exporting ? inExport_ : onScreen_;
  frame = paintFrontierPlot(painter, area, data_, style);
  painter.setPen(QPen(translucent(style.muted, 0.6), 1));
  for (const FrontierPoint* point : pointsOf(data_)) {
    if (point->error) paintErrorBar(painter, *point, frame);
  }
  if (style.exporting || !compact_) paintLabels(painter, frame, style);
  for (const FrontierPoint& point : data_.suggestions) {
    paintMark(painter, frame.positionOf(point), Mark::Diamond, style.alternative, style);
  }
  if (data_.current) paintMark(painter, frame.positionOf(*data_.current), Mark::Square, style.current, style);
}

std::vector<const FrontierPoint*> FrontierChart::namedPoints(bool withLive) const {
  std::vector<const FrontierPoint*> points = pointsOf(data_);
  if (withLive && live_) points.insert(points.begin(), &*live_);
  std::erase_if(points, [](const FrontierPoint* point) { return point->name.isEmpty(); });
  // A name may be on a curve and among the suggestions too, and is labelled if either asks for it.
  std::ranges::stable_partition(points, &FrontierPoint::labelled);
  QSet<QString> seen;
  std::vector<const FrontierPoint*> distinct;
  for (const FrontierPoint* point : points) {
    if (!seen.contains(point->name)) distinct.push_back(point);
    seen.insert(point->name);
  }
  return distinct;
}

std::vector<PointLabel> FrontierChart::pointLabels() const {
  std::vector<PointLabel> labels;
  for (const FrontierPoint* point : namedPoints(true)) labels.push_back({point->name, point->detail, point->labelled});
  return labels;
}

bool FrontierChart::ringsLivePoint(const ChartStyle& style) const {
  return live_ && (!style.chosenLabels || style.chosenLabels->contains(live_->name));
}

void FrontierChart::paintLabels(QPainter& painter, const PlotFrame& frame, const ChartStyle& style) const {
  // On screen the ring moves in every frame, while the labels are kept with the plot.
  std::vector<const FrontierPoint*> points = namedPoints(style.exporting);
  std::erase_if(points, [&](const FrontierPoint* point) {
    const bool wanted = style.chosenLabels ? style.chosenLabels->contains(point->name) : point->labelled;
    return !wanted || !frame.box().contains(frame.positionOf(*point));
  });
  // Where room is short, another name beside the ring would be read as the ring's.
  if (live_ && data_.axis == FrontierAxis::Distance)
    std::ranges::stable_partition(points, [&](const FrontierPoint* point) { return point->name == live_->name; });
  paintPointLabels(painter, points, data_, frame, style);
}

void FrontierChart::paintOverlay(QPainter& painter, const QRectF& /*area*/, const ChartStyle& style) const {
  const PlotFrame& frame = style.exporting ? inExport_ : onScreen_;
  if (hovered_ && !style.exporting) paintMark(painter, frame.positionOf(*hovered_), Mark::Ring, style.others, style);
  if (!ringsLivePoint(style)) return;
  const QPointF wanted = frame.positionOf(*live_);
  const QPointF shown = nearestPointOf(frame.box(), wanted);
  paintMark(painter, shown, Mark::Ring, style.alternative, style);
  if (shown == wanted) return;
  // For a point beyond the axes, the ring waits at the edge, with an arrow towards the true place.
  painter.save();
  painter.translate(shown);
  painter.rotate(-QLineF(shown, wanted).angle());
  painter.setPen(Qt::NoPen);
  painter.setBrush(style.alternative);
  painter.drawPolygon(QPolygonF{{5, 0}, {-3, -4}, {-3, 4}});
  painter.restore();
}

const FrontierPoint* FrontierChart::pointNear(QPointF position) const {
  const FrontierPoint* nearest = nullptr;
  double least = kReach;
  for (const FrontierPoint* point : pointsOf(data_)) {
    const double distance = QLineF(position, positionOf(*point)).length();
    if (distance < least) {
      least = distance;
      nearest = point;
    }
  }
  return hasPlot() ? nearest : nullptr;
}

QString FrontierChart::toolTipAt(QPointF position) const {
  const FrontierPoint* point = pointNear(position);
  if (!point && live_ && QLineF(position, nearestPointOf(onScreen_.box(), positionOf(*live_))).length() < kReach)
    point = &*live_;
  if (!point) return {};
  QStringList lines{point->name, point->detail, tr("%1: %2").arg(heightNameOf(data_), heightText(*point, data_)),
                    tr("%1: %2").arg(data_.xTitle, nearnessText(point->x, data_.axis))};
  lines.removeAll(QString());
  lines = lines.join(u'\n').split(u'\n');
  lines.removeDuplicates();  // The detail may give the height already.
  return lines.join(u'\n');
}

void FrontierChart::mouseMoveEvent(QMouseEvent* event) {
  const FrontierPoint* point = pointNear(event->position());
  if (point == hovered_) return;
  hovered_ = point;
  setCursor(point && point->id >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
  update();
}

void FrontierChart::mousePressEvent(QMouseEvent* event) {
  const FrontierPoint* point = pointNear(event->position());
  if (event->button() == Qt::LeftButton && point && point->id >= 0) emit pointChosen(point->id);
}

void FrontierChart::keyPressEvent(QKeyEvent* event) {
  std::vector<const FrontierPoint*> points = pointsOf(data_);
  std::erase_if(points, [](const FrontierPoint* point) { return point->id < 0; });
  const auto place = [](const FrontierPoint* point) { return std::tie(point->x, point->diversity, point->name); };
  std::ranges::stable_sort(points, {}, place);
  const int key = event->key();
  if (points.empty() || !hasPlot() ||
      (key != Qt::Key_Left && key != Qt::Key_Right && key != Qt::Key_Home && key != Qt::Key_End)) {
    Chart::keyPressEvent(event);
    return;
  }
  const FrontierPoint* from = live_ ? &*live_ : hovered_;
  auto next = key == Qt::Key_End || key == Qt::Key_Left ? points.end() - 1 : points.begin();
  if (from && key == Qt::Key_Right) {
    next = std::min(std::ranges::upper_bound(points, place(from), {}, place), points.end() - 1);
  } else if (from && key == Qt::Key_Left) {
    next = std::max(std::ranges::lower_bound(points, place(from), {}, place), points.begin() + 1) - 1;
  }
  hovered_ = *next;
  update();
  emit pointChosen((*next)->id);
}

void FrontierChart::leaveEvent(QEvent* /*event*/) {
  hovered_ = nullptr;
  update();
}

void writeFrontierChart(const FrontierData& data, const OutputFile& file) {
  saveChart(FrontierChart(data), file);
}

}  // namespace greenline
