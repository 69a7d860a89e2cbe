#include "ui/charts/plots/score_chart.h"

#include <QMouseEvent>

#include "core/base/format.h"
#include "core/request/split_rule.h"
#include "ui/common/text.h"

namespace greenline {

const Rule* ShownRules::of(RuleRole role) const {
  if (role == RuleRole::Current) return &current;
  return alternative ? &*alternative : nullptr;
}

Rule ShownRules::whole(RuleRole role, const Rule& own) const {
  return role == RuleRole::Current ? own : SplitRule{required, own}.whole();
}

ScoreChart::ScoreChart(QWidget* parent) : Chart(parent) {
  setMouseTracking(true);
}

void ScoreChart::setRules(const ShownRules& rules) {
  if (rules == rules_) return;
  rules_ = rules;
  update();
}

void ScoreChart::setProportions(bool proportions) {
  if (proportions == proportions_) return;
  proportions_ = proportions;
  plotChanged();
}

QString ScoreChart::subtitle() const {
  QStringList parts;
  if (!rules_.current.isEveryone()) parts << tr("Current rule: %1.").arg(toQt(displayRule(rules_.current)));
  if (rules_.alternative)
    parts << tr("Alternative to review: %1.")
                 .arg(toQt(displayRule(rules_.whole(RuleRole::Alternative, *rules_.alternative))));
  return parts.join(u' ');
}

QString ScoreChart::nameOf(RuleRole role) {
  return role == RuleRole::Current ? tr("Current rule") : tr("Alternative");
}

std::vector<LegendEntry> ScoreChart::legend(const ChartStyle& style) const {
  std::vector<LegendEntry> entries;
  // A current selection that comes from a column has no line.
  if (!rules_.current.isEveryone() || (rules_.edited == RuleRole::Current && !style.exporting))
    entries.push_back({nameOf(RuleRole::Current), Mark::DashedLine, style.current});
  if (rules_.alternative || !style.exporting)
    entries.push_back({nameOf(RuleRole::Alternative), Mark::Line, style.alternative});
  return entries;
}

QPen ScoreChart::penOf(RuleRole role, const ChartStyle& style) {
  return role == RuleRole::Current ? style.currentPen() : style.alternativePen();
}

QString ScoreChart::binName(const ScoreAxis& axis, int bin) {
  const QString low = toQt(formatNumber(axis.edges.at(bin)));
  const QString high = toQt(formatNumber(axis.edges.at(bin + 1)));
  const bool higher = axis.direction == Direction::HigherIsBetter;
  if (axis.foldsOutliers && bin == 0) return (higher ? tr("under %1") : tr("up to %1")).arg(high);
  if (axis.foldsOutliers && bin == axis.bins() - 1) return (higher ? tr("%1 or more") : tr("over %1")).arg(low);
  if (axis.edges.step == axis.precision) return higher ? low : high;
  return (higher ? tr("%1 to under %2") : tr("over %1 to %2")).arg(low, high);
}

QString ScoreChart::amountText(double amount, double total) const {
  return toQt(proportions_ ? formatPercent(total > 0 ? amount / total : 0, 2) : formatCount(amount));
}

QString ScoreChart::peopleText(double amount, double total) {
  return tr("%1 of %2 (%3)")
      .arg(toQt(formatCount(amount)), toQt(formatCount(total)), toQt(formatPercent(total > 0 ? amount / total : 0, 2)));
}

QString ScoreChart::axisTitle(const ScoreAxis& axis, const ChartStyle& style) {
  return style.exporting && axis.foldsOutliers ? tr("%1 (outliers at ends)").arg(toQt(axis.name)) : toQt(axis.name);
}

std::optional<ScoreChart::Grip> ScoreChart::gripAt(QPointF position) const {
  if (!hasPlot()) return std::nullopt;
  const RuleRole other = rules_.edited == RuleRole::Current ? RuleRole::Alternative : RuleRole::Current;
  const std::optional<Grip> first = gripOn(rules_.edited, position);
  const std::optional<Grip> second = gripOn(other, position);
  if (!first || !second) return first ? first : second;
  return second->offset.manhattanLength() + 1 < first->offset.manhattanLength() ? second : first;
}

void ScoreChart::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || !hasPlot()) return;
  grip_ = gripAt(event->position());
  if (grip_) {
    emit grabbed(grip_->role, grip_->spot);
  } else if (plotWithin(screenArea(), screenStyle()).contains(event->position())) {
    grip_ = Grip{.role = rules_.edited, .spot = {.route = rules_.route}};
    emit grabbed(grip_->role, grip_->spot);
    emit dragged(cutoffsAt(event->position(), *grip_));
  }
}

void ScoreChart::mouseMoveEvent(QMouseEvent* event) {
  if (grip_) {
    emit dragged(cutoffsAt(event->position() + grip_->offset, *grip_));
  } else if (const std::optional<Grip> grip = gripAt(event->position())) {
    setCursor(!grip->movesY ? Qt::SizeHorCursor : grip->movesX ? Qt::SizeAllCursor : Qt::SizeVerCursor);
  } else {
    unsetCursor();
  }
}

void ScoreChart::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || !grip_) return;
  grip_.reset();
  emit released();
}

}  // namespace greenline
