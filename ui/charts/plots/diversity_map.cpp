#include "ui/charts/plots/diversity_map.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/verdict.h"
#include "core/base/format.h"
#include "core/request/names.h"
#include "core/request/split_rule.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

// No one colour stands out from the whole ramp, so each outline lies on a wider line of the opposite lightness.
constexpr QRgb kOutline = 0xffc400;
constexpr QRgb kUnderOutline = 0x1c2430;

void paintCased(QPainter& painter, const QList<QLineF>& lines, const QColor& colour, const QColor& under,
                double width) {
  painter.setPen(QPen(under, width + 1.6));
  painter.drawLines(lines);
  painter.setPen(QPen(colour, width));
  painter.drawLines(lines);
}

std::vector<double> edgesAround(const Stops& stops) {
  std::vector<double> edges;
  for (int edge = 0; edge <= stops.count; ++edge) edges.push_back(stops.at(edge) - stops.step / 2);
  return edges;
}

}  // namespace

DiversityMap::DiversityMap(ScoreAxis x, ScoreAxis y, QWidget* parent)
    : HeatmapChart(std::move(x), std::move(y), parent) {
  setAccessibleName(tr("Result of each pair of cutoffs"));
}

void DiversityMap::setSweep(std::optional<Sweep> sweep) {
  sweep_ = std::move(sweep);
  setPlaceholder({});
  plotChanged();
}

QString DiversityMap::title() const {
  QString text =
      tr("%1 at each pair of cutoffs on %2 and %3").arg(colourName(), toQt(xAxis().name), toQt(yAxis().name));
  if (!sweep_ || sweep_->spec.held.isEveryone()) return text;
  const SweepSpec& spec = sweep_->spec;
  if (spec.x.loosestIsNone) return tr("%1, with %2").arg(text, toQt(displayRule(spec.held)));
  return routesOf(spec.held).size() > 1
             ? tr("%1 in route %2, with the rest of the rule held").arg(text).arg(spec.x.spot.route + 1)
             : tr("%1, with the rest of the rule held").arg(text);
}

QStringList DiversityMap::cellTexts(int x, int y) const {
  const SweepSpec& spec = sweep_->spec;
  const SweepCell& cell = sweep_->at(x, y);
  const QString goal = toQt(goalNoun(sweep_->goal));
  return {toQt(displayRule(SplitRule{spec.required, spec.y->applied(spec.x.applied(spec.held, x), y)}.whole())),
          toQt(formatCount(cell.selected)), cell.share ? toQt(formatPercent(*cell.share)) : QString(),
          QString::number(cell.diversity, 'f', 3),
          cell.verdict == SweepVerdict::Qualifies ? tr("Meets the %1").arg(goal)
          : cell.verdict == SweepVerdict::BreaksLimit
              ? tr("Meets the %1, but not %2").arg(goal, toQt(limitsNamed(sweep_->goal, cell.unmet)))
              : tr("Misses the %1").arg(goal)};
}

bool DiversityMap::showsRatio() const {
  return sweep_ && sweep_->goal.isImpactRatio();
}

QString DiversityMap::colourName() const {
  return showsRatio() ? tr("Lowest impact ratio") : tr("Focus share");
}

QString DiversityMap::scoreName() const {
  return showsRatio() ? colourName() : tr("Diversity");
}

ChartTable DiversityMap::figures() const {
  ChartTable table{{tr("Rule"), tr("Selected"), tr("Focus share"), scoreName(), tr("Result")}};
  for (int x = 0; sweep_ && x < sweep_->spec.x.stops.count; ++x) {
    for (int y = 0; y < sweep_->spec.y->stops.count; ++y) {
      if (sweep_->at(x, y).selected > 0) table.rows.push_back(cellTexts(x, y));
    }
  }
  return table;
}

std::vector<LegendEntry> DiversityMap::legend(const ChartStyle& style) const {
  std::vector<LegendEntry> entries = HeatmapChart::legend(style);
  entries.push_back({tr("Meets goal and limits"), Mark::OpenBox, kOutline});
  entries.push_back({tr("Meets goal only"), Mark::Line, style.muted});
  return entries;
}

HeatmapChart::Field DiversityMap::field() const {
  if (!sweep_) return {.caption = tr("Counting…")};
  Field field{tr("%1 at each pair of cutoffs").arg(colourName()), edgesAround(sweep_->spec.x.stops),
              edgesAround(sweep_->spec.y->stops)};
  field.format = showsRatio() ? TickFormat::Number : TickFormat::Percent;
  std::vector<double> known;
  for (const SweepCell& cell : sweep_->cells) {
    field.values.push_back(cell.selected <= 0 ? NAN : showsRatio() ? cell.diversity : cell.share.value_or(NAN));
    if (!std::isnan(field.values.back())) known.push_back(field.values.back());
  }
  if (known.empty()) return field;
  // A few people at an extreme can give any share, so the colours stop short of the lowest and highest values.
  const auto valueAt = [&](std::ptrdiff_t place) {
    std::ranges::nth_element(known, known.begin() + place);
    return known[place];
  };
  const std::ptrdiff_t tail = std::ssize(known) / 50;
  const double low = std::min(valueAt(tail), 0.99);
  field.colours = {low, std::max(valueAt(std::ssize(known) - 1 - tail), low + 0.01)};
  return field;
}

void DiversityMap::paintOutlines(QPainter& painter, const Field& field, const Frame& frame,
                                 const ChartStyle& style) const {
  if (!sweep_) return;
  const int width = sweep_->spec.x.stops.count;
  const int height = sweep_->spec.y->stops.count;
  for (const SweepVerdict least : {SweepVerdict::BreaksLimit, SweepVerdict::Qualifies}) {
    const auto inside = [&](int x, int y) {
      return x >= 0 && y >= 0 && x < width && y < height && sweep_->at(x, y).verdict >= least;
    };
    const auto corner = [&](int x, int y) { return frame.at(field.xEdges[x], field.yEdges[y]); };
    QList<QLineF> edges;
    for (int y = 0; y <= height; ++y) {
      for (int x = 0; x <= width; ++x) {
        if (inside(x, y) != inside(x - 1, y)) edges.append({corner(x, y), corner(x, y + 1)});
        if (inside(x, y) != inside(x, y - 1)) edges.append({corner(x, y), corner(x + 1, y)});
      }
    }
    if (least == SweepVerdict::Qualifies) {
      paintCased(painter, edges, kOutline, kUnderOutline, 1.6);
    } else {
      paintCased(painter, edges, style.muted, style.background, 1);
    }
  }
}

QString DiversityMap::toolTipAt(QPointF position) const {
  const std::optional<QPointF> scores = scoresAt(position);
  if (!scores || !sweep_) return {};
  const int x = sweep_->spec.x.stops.nearest(scores->x());
  const int y = sweep_->spec.y->stops.nearest(scores->y());
  const QStringList texts = cellTexts(x, y);
  const SweepCell& cell = sweep_->at(x, y);
  if (cell.selected == 0) return tr("%1\nSelects nobody").arg(texts[0]);
  const QString selects = cell.share
                              ? tr("%1, of whom %2 (%3) in the focus group")
                                    .arg(texts[1], toQt(formatCount(std::round(*cell.share * cell.selected))), texts[2])
                              : texts[1];
  if (!showsRatio()) return tr("%1\nSelects %2\n%3").arg(texts[0], selects, texts[4]);
  return tr("%1\nSelects %2\n%3: %4\n%5").arg(texts[0], selects, scoreName(), texts[3], texts[4]);
}

}  // namespace greenline
