#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/distribution/score_axis.h"
#include "core/pool/rule_details.h"
#include "ui/charts/canvas/axes.h"
#include "ui/charts/canvas/chart.h"

namespace greenline {

enum class RuleRole { Current, Alternative };

struct ShownRules {
  Rule current;
  std::optional<Rule> alternative;          // This leaves out `required`.
  RuleRole edited = RuleRole::Alternative;  // A press away from both rules moves this one.
  std::size_t route = 0;                    // This route of the edited rule is being worked on.
  std::vector<LastPlace> lastPlaces;        // These are for both rules.
  Rule required{};                          // The alternative asks for this too. It is drawn, but cannot be dragged.

  const Rule* of(RuleRole role) const;
  // Returns the rule, which must exist, with each last place as a cutoff.
  Rule drawn(RuleRole role) const { return withPlacesAsCutoffs(*of(role), lastPlaces); }
  // Puts back what is required with the rule in this role.
  Rule whole(RuleRole role, const Rule& own) const;
  bool operator==(const ShownRules&) const = default;
};

// Says where the mouse is on one axis. The value is not yet rounded.
struct DraggedCutoff {
  ScoreAxis axis;
  double value = 0;
};

// Draws both rules over a chart of scores, and lets the user drag either.
class ScoreChart : public Chart {
  Q_OBJECT

 public:
  explicit ScoreChart(QWidget* parent = nullptr);

  // This repaints only the overlay, so it costs next to nothing.
  void setRules(const ShownRules& rules);
  // Shows each group as fractions of its own size, so that small groups can be seen.
  void setProportions(bool proportions);
  QString subtitle() const override;

  std::vector<LegendEntry> legend(const ChartStyle& style) const override;
  static QString nameOf(RuleRole role);

 signals:
  void grabbed(greenline::RuleRole role, const greenline::CutoffSpot& spot);
  void dragged(const std::vector<greenline::DraggedCutoff>& cutoffs);
  void released();

 protected:
  // Says what a press takes hold of. A line can be held by one coordinate alone.
  struct Grip {
    RuleRole role = RuleRole::Alternative;
    bool movesX = true;
    bool movesY = true;
    QPointF offset;            // The offset from the mouse to what it holds is kept, so that nothing jumps.
    CutoffSpot spot;           // A corner has only a route.
    bool extraPoints = false;  // A formula has a second line for those who get its extra points.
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
  // Returns text such as "600 to under 610" or "over 5 to 10".
  static QString binName(const ScoreAxis& axis, int bin);
  // Writes a cell of a group's layer as a count or a percentage.
  QString amountText(double amount, double total) const;
  // Writes it as both, for a tooltip.
  static QString peopleText(double amount, double total);
  // An export has no page around it to say that outliers are folded in.
  static QString axisTitle(const ScoreAxis& axis, const ChartStyle& style);

  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  std::optional<Grip> gripAt(QPointF position) const;

  ShownRules rules_;
  bool proportions_ = false;
  std::optional<Grip> grip_;
};

}  // namespace greenline
