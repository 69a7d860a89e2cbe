#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/distribution/score_axis.h"
#include "ui/charts/canvas/axes.h"
#include "ui/charts/canvas/chart.h"

namespace greenline {

enum class RuleRole { Current, Alternative };

struct ShownRules {
  Rule current;
  std::optional<Rule> alternative;
  RuleRole edited = RuleRole::Alternative;  // The one that a press away from both rules moves.

  const Rule* of(RuleRole role) const;
  bool operator==(const ShownRules&) const = default;
};

// Where the mouse is on one score, not yet rounded.
struct DraggedCutoff {
  std::string score;
  double value = 0;
};

// A chart of scores with both rules drawn over it, either of which can be dragged.
class ScoreChart : public Chart {
  Q_OBJECT

 public:
  explicit ScoreChart(QWidget* parent = nullptr);

  // Costs next to nothing.
  void setRules(const ShownRules& rules);
  // Each group as fractions of its own size, so that small groups can be seen.
  void setProportions(bool proportions);
  QString subtitle() const override;

  std::vector<LegendEntry> legend(const ChartStyle& style) const override;
  static QString nameOf(RuleRole role);

 signals:
  void grabbed(greenline::RuleRole role);
  void dragged(const std::vector<greenline::DraggedCutoff>& cutoffs);
  void released();

 protected:
  // What a press takes hold of. A line can be held by one coordinate alone.
  struct Grip {
    RuleRole role = RuleRole::Alternative;
    bool movesX = true;
    bool movesY = true;
    QPointF offset;  // From the mouse to what it holds, so that nothing jumps.
  };
  static constexpr double kReach = 7;

  virtual std::optional<Grip> gripOn(RuleRole role, QPointF position) const = 0;
  virtual std::vector<DraggedCutoff> cutoffsAt(QPointF position, const Grip& grip) const = 0;
  virtual QRectF plotWithin(const QRectF& area, const ChartStyle& style) const = 0;

  const ShownRules& rules() const { return rules_; }
  bool proportions() const { return proportions_; }

  static QPen penOf(RuleRole role, const ChartStyle& style);
  static TickFormat tickFormatOf(const ScoreAxis& axis) {
    return axis.precision >= 1 ? TickFormat::WholeNumber : TickFormat::Number;
  }
  // "600 to under 610", "over 5 to 10"
  static QString binName(const ScoreAxis& axis, int bin);
  // A cell of a group's layer, as a count or a percentage.
  QString amountText(double amount, double total) const;

  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  std::optional<Grip> gripAt(QPointF position) const;

  ShownRules rules_;
  bool proportions_ = false;
  std::optional<Grip> grip_;
};

// ≥, >, ≤ or <
QString comparisonSign(Comparison comparison);

}  // namespace greenline
