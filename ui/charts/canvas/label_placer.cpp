#include "ui/charts/canvas/label_placer.h"

#include <algorithm>
#include <array>

namespace greenline {
namespace {

bool crosses(const QLineF& line, const QRectF& box) {
  return line.intersects({box.topLeft(), box.bottomRight()}) == QLineF::BoundedIntersection ||
         line.intersects({box.bottomLeft(), box.topRight()}) == QLineF::BoundedIntersection;
}

QRectF spacedOut(const QRectF& label) {
  return label.adjusted(-6, -3, 6, 3);
}

QRectF squareAround(QPointF centre, double half) {
  return {centre - QPointF(half, half), QSizeF(2 * half, 2 * half)};
}

}  // namespace

bool LabelPlacer::meetsObstacle(const QLineF& line) const {
  return std::ranges::any_of(taken_, [&](const QRectF& obstacle) { return crosses(line, obstacle); });
}

bool LabelPlacer::isFree(const QRectF& box, QPointF anchor) const {
  constexpr double kMarkRadius = 6;
  const QLineF leader(anchor, nearestPointOf(box, anchor));
  const QRectF spaced = spacedOut(box);
  const auto misleads = [&](QPointF landmark) {
    if (squareAround(landmark, 2 * kMarkRadius).intersects(box)) return true;
    const double distance = QLineF(anchor, landmark).length();
    if (distance > 6 * kMarkRadius) return crosses(leader, squareAround(landmark, kMarkRadius));
    // A label that lay beyond a close neighbour would be taken for that one's, so the leader must lead away from it.
    return distance > 1 &&
           QPointF::dotProduct(leader.p2() - anchor, landmark - anchor) > 0.2 * distance * leader.length();
  };
  const auto tangles = [&](const QLineF& other) {
    return crosses(other, spaced) || (other.p1() != anchor && other.intersects(leader) == QLineF::BoundedIntersection);
  };
  return bounds_.contains(box) &&
         std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(box); }) &&
         std::ranges::none_of(
             labels_,
             [&](const QRectF& other) { return other.intersects(spaced) || crosses(leader, spacedOut(other)); }) &&
         std::ranges::none_of(leaders_, tangles) && std::ranges::none_of(landmarks_, misleads);
}

std::optional<QRectF> LabelPlacer::place(QPointF anchor, QSizeF size, double farthest) {
  static constexpr std::array<QPointF, 12> kSides{{{1, 1},
                                                   {-1, -1},
                                                   {1, -1},
                                                   {-1, 1},
                                                   {1, 0.4},
                                                   {-1, -0.4},
                                                   {1, -0.4},
                                                   {-1, 0.4},
                                                   {1, 0},
                                                   {-1, 0},
                                                   {0, -1},
                                                   {0, 1}}};
  for (const double gap : {24.0, 36.0, kNear, 72.0, 100.0, 130.0, kFar}) {
    if (gap > farthest) break;
    for (const QPointF side : kSides) {
      const double reach = side.x() != 0 && side.y() != 0 ? 0.75 * gap : gap;
      QRectF box(QPointF(), size);
      box.moveCenter(anchor + QPointF(side.x() * (reach + size.width() / 2), side.y() * (reach + size.height() / 2)));
      if (side.x() == 0) {  // A label above or below may slide sideways to stay inside.
        box.moveLeft(std::max(bounds_.left(), std::min(box.left(), bounds_.right() - size.width() - 1)));
      }
      // A long upright or level leader could run through a column of other points, or pass for part of a curve.
      const bool longAndStraight = (side.x() == 0 || side.y() == 0) && gap > kNear;
      if (longAndStraight && meetsObstacle({anchor + 20 * side, anchor + gap * side})) continue;
      if (!isFree(box, anchor)) continue;
      labels_.push_back(box);
      leaders_.emplace_back(anchor, nearestPointOf(box, anchor));
      return box;
    }
  }
  return std::nullopt;
}

QPointF nearestPointOf(const QRectF& box, QPointF point) {
  return {std::clamp(point.x(), box.left(), box.right()), std::clamp(point.y(), box.top(), box.bottom())};
}

}  // namespace greenline
