#include "ui/thresholds/answer/figure_tile.h"

#include <QPainter>
#include <algorithm>

#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr double kLargeType = 1.5;
constexpr double kSmallType = 0.9;

}  // namespace

FigureTile::FigureTile(QWidget* parent) : QWidget(parent) {
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setFixedHeight(2 * QFontMetrics(scaledFont(kSmallType)).height() + QFontMetrics(scaledFont(kLargeType)).height());
}

QFont FigureTile::scaledFont(double factor, bool bold) const {
  QFont scaled = font();
  scaled.setPointSizeF(factor * fontInfo().pointSizeF());
  scaled.setBold(bold);
  return scaled;
}

void FigureTile::setFigure(const BriefFigure& figure) {
  if (figure == figure_) return;
  if (figure.name != figure_.name || figure.explanation != figure_.explanation) {
    setAccessibleName(toQt(figure.name));
    setToolTip(plainToolTip(toQt(figure.name + '\n' + figure.explanation)));
  }
  figure_ = figure;
  QStringList spoken;
  if (!figure.before.empty()) spoken << tr("Today: %1").arg(toQt(figure.before));
  if (!figure.after.empty()) spoken << tr("Alternative: %1").arg(toQt(figure.after));
  setAccessibleDescription((spoken << toQt(figure.detail)).join(QStringLiteral(". ")));
  update();
}

void FigureTile::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const QColor quiet = palette().color(QPalette::PlaceholderText);
  const QColor ink = palette().color(QPalette::WindowText);
  const auto drawSmall = [&](const std::string& text, bool bold, Qt::Alignment place) {
    painter.setFont(scaledFont(kSmallType, bold));
    painter.setPen(bold ? ink : quiet);
    painter.drawText(rect(), static_cast<int>((place | Qt::AlignLeft).toInt()),
                     painter.fontMetrics().elidedText(toQt(text).simplified(), Qt::ElideRight, width()));
  };
  drawSmall(figure_.name, true, Qt::AlignTop);
  drawSmall(figure_.detail, false, Qt::AlignBottom);

  // A number is never cut, so long ones get smaller type.
  const bool both = !figure_.before.empty() && !figure_.after.empty();
  const QString first = toQt(figure_.before) + (both ? QStringLiteral(" → ") : QString());
  const QString second = figure_.before.empty() && figure_.after.empty() ? QStringLiteral("–") : toQt(figure_.after);
  const int needed = QFontMetrics(scaledFont(kLargeType, true)).horizontalAdvance(first + second);
  const double size = kLargeType * std::min(1.0, static_cast<double>(width()) / std::max(needed, 1));
  painter.setFont(scaledFont(size));
  painter.setPen(both ? quiet : ink);
  painter.drawText(rect(), Qt::AlignVCenter, first);
  const int taken = painter.fontMetrics().horizontalAdvance(first);
  painter.setFont(scaledFont(size, true));
  painter.setPen(ink);
  painter.drawText(rect().adjusted(taken, 0, 0, 0), Qt::AlignVCenter, second);
}

}  // namespace greenline
