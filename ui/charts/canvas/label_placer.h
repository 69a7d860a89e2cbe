#pragma once

#include <QLineF>
#include <QRectF>
#include <optional>
#include <vector>

namespace greenline {

// Finds room for labels one at a time, so ask for the most important first. Each lies far enough from its point for a
// leader line to be seen, and no leader crosses a label or a landmark.
class LabelPlacer {
 public:
  static constexpr double kNear = 52;
  static constexpr double kFar = 170;

  explicit LabelPlacer(const QRectF& bounds) : bounds_(bounds) {}

  void avoid(const QRectF& obstacle) { taken_.push_back(obstacle); }
  // A landmark is a prominent point, which a label beside it or a leader through it would seem to name.
  void addLandmark(QPointF point) { landmarks_.push_back(point); }
  // Lets later labels cover whatever avoid() was given.
  void forgetObstacles() { taken_.clear(); }
  // Takes the free place nearest to `anchor`. Returns nothing if there is none within `farthest`.
  std::optional<QRectF> place(QPointF anchor, QSizeF size, double farthest = kFar);

 private:
  bool meetsObstacle(const QLineF& line) const;
  bool isFree(const QRectF& box, QPointF anchor) const;

  QRectF bounds_;
  std::vector<QRectF> taken_;
  std::vector<QRectF> labels_;
  std::vector<QLineF> leaders_;
  std::vector<QPointF> landmarks_;
};

// Returns the point of `box` nearest to `point`, which is where a leader line meets its label.
QPointF nearestPointOf(const QRectF& box, QPointF point);

}  // namespace greenline
