#include "ui/charts/canvas/label_placer.h"

#include <QLineF>
#include <algorithm>
#include <array>

namespace greenline {
namespace {

bool crosses(const QLineF& line, const QRectF& box) {
  return line.intersects({box.topLeft(), box.bottomRight()}) == QLineF::BoundedIntersection ||
         line.intersects({box.bottomLeft(), box.topRight()}) == QLineF::BoundedIntersection;
}

}  // namespace

std::optional<QRectF> LabelPlacer::place(QPointF anchor, QSizeF size, double farthest) {
  static constexpr std::array<QPointF, 8> kSides{
      {{1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {-1, 1}, {1, 1}, {0, -1}, {0, 1}}};
  for (const double gap : {10.0, 20.0, kNear, 52.0, 72.0, 100.0, 130.0, kFar}) {
    if (gap > farthest) break;
    for (const QPointF side : kSides) {
      // A long upright leader would run through a column of other points, and seem to name one of them.
      if (side.x() == 0 && gap > kNear) continue;
      const double reach = side.x() != 0 && side.y() != 0 ? 0.75 * gap : gap;
      QRectF box(QPointF(), size);
      box.moveCenter(anchor + QPointF(side.x() * (reach + size.width() / 2), side.y() * (reach + size.height() / 2)));
      if (side.x() == 0) {  // A label above or below may slide sideways to stay inside.
        box.moveLeft(std::max(bounds_.left(), std::min(box.left(), bounds_.right() - size.width() - 1)));
      }
      const QLineF leader(anchor, nearestPointOf(box, anchor));
      if (!bounds_.contains(box) ||
          std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(box); }) ||
          std::ranges::any_of(labels_, [&](const QRectF& other) { return crosses(leader, other); })) {
        continue;
      }
      labels_.push_back(box);
      avoid(box.adjusted(-4, -1, 4, 1));
      avoid(QRectF(leader.p1(), leader.p2()).normalized().adjusted(-1, -1, 1, 1));
      return box;
    }
  }
  return std::nullopt;
}

QPointF nearestPointOf(const QRectF& box, QPointF point) {
  return {std::clamp(point.x(), box.left(), box.right()), std::clamp(point.y(), box.top(), box.bottom())};
}

}  // namespace greenline
