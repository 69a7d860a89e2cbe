#pragma once

#include <QRectF>
#include <optional>
#include <vector>

namespace greenline {

// Finds room for labels one at a time, so ask for the most important first.
class LabelPlacer {
 public:
  static constexpr double kNear = 34;
  static constexpr double kFar = 170;

  explicit LabelPlacer(const QRectF& bounds) : bounds_(bounds) {}

  void avoid(const QRectF& obstacle) { taken_.push_back(obstacle); }
  // Takes the free place nearest to `anchor`. Returns nothing if there is none within `farthest`.
  std::optional<QRectF> place(QPointF anchor, QSizeF size, double farthest = kFar);

 private:
  QRectF bounds_;
  std::vector<QRectF> taken_;
  std::vector<QRectF> labels_;
};

// Returns the point of `box` nearest to `point`, which is where a leader line meets its label.
QPointF nearestPointOf(const QRectF& box, QPointF point);

}  // namespace greenline
