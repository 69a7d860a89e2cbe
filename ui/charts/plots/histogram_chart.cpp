#include "ui/charts/plots/histogram_chart.h"

#include <QFontMetricsF>
#include <algorithm>
#include <cmath>

#include "core/base/format.h"
#include "ui/charts/canvas/axes.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

struct LineTag {
  QString text;
  RuleRole role;
  double left;
  double width;
};

// Moves the tags apart, in the order of their lines. The last in the list are dropped if there is no room for all.
void spreadOut(std::vector<LineTag>& tags, const QRectF& area) {
  double room = area.width();
  std::erase_if(tags, [&](const LineTag& tag) { return (room -= tag.width) < 0; });
  std::ranges::stable_sort(tags, {}, [](const LineTag& tag) { return tag.left + tag.width / 2; });
  // Each pair that overlaps gives way equally, and a few rounds settle a longer run.
  for (std::size_t round = 0; round < 4 * tags.size(); ++round) {
    for (std::size_t at = 1; at < tags.size(); ++at) {
      const double overlap = std::max(0.0, tags[at - 1].left + tags[at - 1].width - tags[at].left);
      tags[at - 1].left -= overlap / 2;
      tags[at].left += overlap / 2;
    }
    tags.front().left = std::max(tags.front().left, area.left());
    tags.back().left = std::min(tags.back().left, area.right() - tags.back().width);
  }
}

}  // namespace

HistogramChart::HistogramChart(Histogram histogram, QWidget* parent)
    : ScoreChart(parent), histogram_(std::move(histogram)) {
  setAccessibleName(tr("Histogram of %1").arg(toQt(axis().name)));
}

void HistogramChart::setHistogram(Histogram histogram) {
  histogram_ = std::move(histogram);
  plotChanged();
}

void HistogramChart::setFormula(const RuleNode& formula) {
  histogram_.axis.formula = formula;
  update();
}

QString HistogramChart::title() const {
  return tr("%1 by group").arg(toQt(axis().name));
}

ChartTable HistogramChart::figures() const {
  ChartTable table{{tr("Score"), tr("Values")}};
  for (const Layer& layer : histogram_.layers) table.headers << toQt(layer.name);
  for (int bin = 0; bin <= axis().bins(); ++bin) {
    const bool missing = bin == axis().bins();
    QStringList row{toQt(axis().name), missing ? tr("no score") : binName(axis(), bin)};
    for (const Layer& layer : histogram_.layers) {
      row << amountText(missing ? layer.missing : layer.cells[bin], layer.total);
    }
    table.rows.push_back(row);
  }
  return table;
}

int HistogramChart::lanes() const {
  // Two groups can share a lane only if one is in focus, and so has a colour of its own.
  const bool overlaid = histogram_.layers.size() <= 2 && histogram_.layers.front().inFocus;
  return overlaid ? 1 : static_cast<int>(histogram_.layers.size());
}

QSize HistogramChart::figureSize() const {
  return {960, std::max(540, 170 + 70 * lanes())};
}

QSize HistogramChart::minimumSizeHint() const {
  return {240, 38 + 48 * lanes()};
}

std::vector<LegendEntry> HistogramChart::legend(const ChartStyle& style) const {
  std::vector<LegendEntry> entries;
  for (const Layer& layer : histogram_.layers) {
    if (lanes() > 1) break;  // Lanes bear their names.
    entries.push_back({toQt(layer.name), layer.inFocus ? Mark::Box : Mark::OpenBox,
                       layer.inFocus ? translucent(style.focus, 0.55) : style.others});
  }
  for (const LegendEntry& entry : ScoreChart::legend(style)) entries.push_back(entry);
  return entries;
}

QRectF HistogramChart::plotWithin(const QRectF& area, const ChartStyle& style) const {
  const double line = style.lineHeight();
  return area.adjusted(leftAxisWidth(style) + line, line, -line, style.exporting ? -2 * line - 8 : -line);
}

double HistogramChart::heightOf(const Layer& layer, double cell) const {
  return proportions() && layer.total > 0 ? cell / layer.total : cell;
}

void HistogramChart::paintPlot(QPainter& painter, const QRectF& area, const ChartStyle& style) const {
  const QRectF plot = plotWithin(area, style);
  const double line = style.lineHeight();
  double tallest = 0;
  for (const Layer& layer : histogram_.layers)
    tallest = std::max(tallest, heightOf(layer, std::ranges::max(layer.cells)));

  const double pitch = plot.height() / lanes();
  for (int lane = 0; lane < lanes(); ++lane) {
    const double gap = lanes() > 1 ? 0.8 * line : 0;
    const QRectF box(plot.left(), plot.top() + lane * pitch + gap, plot.width(), pitch - gap);
    const Scale y{{0, tallest > 0 ? 1.04 * tallest : 1}, box.bottom(), box.top()};
    paintLeftAxis(painter, box, y, style, proportions() ? TickFormat::Percent : TickFormat::WholeNumber);
    if (lanes() == 1) {
      std::for_each(histogram_.layers.rbegin(), histogram_.layers.rend(),
                    [&](const Layer& layer) { paintLayer(painter, layer, scaleOver(plot), y, style); });
    } else {
      const Layer& layer = histogram_.layers[lane];
      paintLayer(painter, layer, scaleOver(plot), y, style);
      paintText(painter, {box.left() + 4, box.top() - gap / 2, box.width() / 2, line}, Qt::AlignLeft,
                tr("%1 (%2)").arg(toQt(layer.name), toQt(formatCount(layer.total))), style.font, style.ink);
    }
  }
  paintBottomAxis(painter, plot, scaleOver(plot), style, tickFormatOf(axis()));
  paintUprightText(painter, {area.left(), area.top(), line, plot.height() + 2 * line},
                   proportions() ? tr("% of group") : tr("People"), style.font, style.muted);
  if (style.exporting) {
    paintText(painter, {plot.left(), area.bottom() - line, plot.width(), line}, Qt::AlignCenter,
              axisTitle(axis(), style), style.font, style.ink);
  }
}

void HistogramChart::paintLayer(QPainter& painter, const Layer& layer, const Scale& x, const Scale& y,
                                const ChartStyle& style) const {
  QPolygonF outline{{x.start, y.start}};
  for (int bin = 0; bin < axis().bins(); ++bin) {
    const double top = y.pixelOf(heightOf(layer, layer.cells[bin]));
    outline << QPointF(x.pixelOf(axis().edges.at(bin)), top) << QPointF(x.pixelOf(axis().edges.at(bin + 1)), top);
  }
  outline << QPointF(x.end, y.start);
  painter.setPen(Qt::NoPen);
  painter.setBrush(layer.inFocus ? translucent(style.focus, 0.45) : translucent(style.others, 0.2));
  painter.drawPolygon(outline);
  painter.setPen(layer.inFocus ? QPen(style.focus, 1) : QPen(style.others, 1.5));
  painter.drawPolyline(outline);
}

std::vector<HistogramChart::Line> HistogramChart::linesOf(RuleRole role) const {
  std::vector<Line> lines;
  const Rule* rule = rules().of(role);
  if (!rule) return lines;
  const std::vector<Route> routes = routesOf(*rule);
  for (const auto& [spot, comparison, cutoff] : cutoffsOn(*rule, axis().quantity())) {
    const QString text = toQt(signOf(comparison)) + u' ' + toQt(formatNumber(cutoff));
    lines.push_back(
        {spot.route, comparison, cutoff, routes.size() > 1 ? tr("Route %1: %2").arg(spot.route + 1).arg(text) : text});
  }
  for (const auto& [top, score] : rules().lastPlaces) {
    for (std::size_t route = 0; route < routes.size() && sameQuantity(top.parts[1], axis().quantity()); ++route) {
      if (std::ranges::count(routes[route], top) == 0) continue;
      const QString text = tr("Last place: %1").arg(score, 0, 'g', 6);
      if (std::ranges::count(lines, text, &Line::text) == 0) lines.push_back({route, top.comparison, score, text});
    }
  }
  if (role == RuleRole::Current) return lines;
  for (const auto& [spot, comparison, cutoff] : cutoffsOn(rules().required, axis().quantity())) {
    const QString text = tr("Required: %1 %2").arg(toQt(signOf(comparison)), toQt(formatNumber(cutoff)));
    lines.push_back({std::nullopt, comparison, cutoff, text});
  }
  return lines;
}

void HistogramChart::paintOverlay(QPainter& painter, const QRectF& area, const ChartStyle& style) const {
  const QRectF plot = plotWithin(area, style);
  const Scale scale = scaleOver(plot);
  std::vector<LineTag> tags;
  for (const RuleRole role : {RuleRole::Alternative, RuleRole::Current}) {
    const QPen pen = penOf(role, style);
    Range passing{plot.left(), plot.right()};
    bool shaded = false;
    for (const auto& [route, comparison, value, text] : linesOf(role)) {
      const double x = scale.pixelWithin(value);
      if (role == rules().edited && route == rules().route) {
        shaded = true;
        if (directionOf(comparison) == Direction::HigherIsBetter) passing.low = std::max(passing.low, x);
        if (directionOf(comparison) == Direction::LowerIsBetter) passing.high = std::min(passing.high, x);
      }
      painter.setPen(route ? pen : QPen(pen.color(), 1.4, Qt::DotLine));
      painter.drawLine(QPointF(x, plot.top() - 1), QPointF(x, plot.bottom()));

      const double width = QFontMetricsF(style.boldFont).horizontalAdvance(text) + 10;
      tags.push_back({text, role, x - width / 2, width});
    }
    if (shaded && passing.low < passing.high) {
      painter.fillRect(QRectF(QPointF(passing.low, plot.top()), QPointF(passing.high, plot.bottom())),
                       translucent(pen.color(), 0.07));
    }
  }
  spreadOut(tags, area);
  for (const auto& [text, role, left, width] : tags) {
    paintText(painter, {left, area.top() - 2, width, style.lineHeight()}, Qt::AlignCenter, text,
              role == RuleRole::Current ? style.font : style.boldFont, penOf(role, style).color());
  }
}

QString HistogramChart::toolTipAt(QPointF position) const {
  if (!plotWithin(screenArea(), screenStyle()).contains(position)) return {};
  const int bin = axis().binNear(screenScale().valueAt(position.x()));
  QStringList lines{tr("%1: %2").arg(toQt(axis().name), binName(axis(), bin))};
  for (const Layer& layer : histogram_.layers) {
    lines << tr("%1: %2").arg(toQt(layer.name), peopleText(layer.cells[bin], layer.total));
  }
  return lines.join(u'\n');
}

std::optional<ScoreChart::Grip> HistogramChart::gripOn(RuleRole role, QPointF position) const {
  if (!rules().of(role)) return std::nullopt;
  std::optional<Grip> nearest;
  double least = kReach;
  for (const PlacedCutoff& placed : cutoffsOn(rules().drawn(role), axis().quantity())) {
    const double offset = screenScale().pixelWithin(placed.cutoff) - position.x();
    // Of lines that lie on one another, that of the route being worked on is taken.
    if (std::abs(offset) > least || (std::abs(offset) == least && placed.spot.route != rules().route)) continue;
    least = std::abs(offset);
    nearest = Grip{role, true, false, {offset, 0}, placed.spot};
  }
  return nearest;
}

std::vector<DraggedCutoff> HistogramChart::cutoffsAt(QPointF position, const Grip& /*grip*/) const {
  return {{axis(), screenScale().valueAt(position.x())}};
}

}  // namespace greenline
