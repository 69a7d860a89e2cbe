#include "ui/thresholds/views/cutoff_slider.h"

#include <QMouseEvent>
#include <algorithm>
#include <cmath>

#include "core/base/format.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr double kHandleRadius = 7;

}  // namespace

CutoffSlider::CutoffSlider(std::function<Scale()> scale, QWidget* parent)
    : QSlider(Qt::Horizontal, parent), scale_(std::move(scale)) {
  setFocusPolicy(Qt::StrongFocus);
  connect(this, &QSlider::valueChanged, this, [this](int stop) { emit dragged(cutoffs_.stops.at(stop)); });
}

void CutoffSlider::setCutoff(const CutoffAxis& cutoffs, std::optional<double> cutoff, RuleRole role) {
  if (cutoffs == cutoffs_ && cutoff == cutoff_ && role == role_) return;
  cutoffs_ = cutoffs;
  cutoff_ = cutoff;
  role_ = role;
  const QSignalBlocker quiet(this);
  setRange(0, cutoffs.stops.count - 1);
  setPageStep(std::max(1, cutoffs.stops.count / 20));
  setValue(cutoff ? cutoffs.stops.nearest(*cutoff) : cutoffs.loosest());
  // The slider's own value only counts its stops.
  setAccessibleDescription(cutoff ? tr("Cutoff %1").arg(toQt(formatNumber(*cutoff))) : tr("No cutoff"));
  update();
}

void CutoffSlider::setStretches(std::vector<Stretch> stretches) {
  if (stretches == stretches_) return;
  stretches_ = std::move(stretches);
  update();
}

QPointF CutoffSlider::handlePosition() const {
  return {scale_().pixelWithin(cutoff_.value_or(cutoffs_.stops.at(cutoffs_.loosest()))), height() / 2.0};
}

void CutoffSlider::paintEvent(QPaintEvent* /*event*/) {
  const ChartStyle colours = ChartStyle::forScreen(palette(), font());
  const Scale scale = scale_();
  const QPointF handle = handlePosition();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(translucent(colours.others, 0.45), 3, Qt::SolidLine, Qt::RoundCap));
  painter.drawLine(QPointF(scale.start, handle.y()), QPointF(scale.end, handle.y()));

  for (const Stretch& stretch : stretches_) {
    const bool qualifies = stretch.verdict == SweepVerdict::Qualifies;
    const double half = std::max(cutoffs_.stops.step / 2, scale.resolution());
    const double reach = qualifies ? 4 : 1.5;
    painter.fillRect(QRectF(QPointF(scale.pixelWithin(stretch.cutoffs.low - half), handle.y() - reach),
                            QPointF(scale.pixelWithin(stretch.cutoffs.high + half), handle.y() + reach)),
                     translucent(colours.focus, qualifies ? 1 : 0.6));
  }

  const QColor colour = role_ == RuleRole::Current ? colours.current : colours.alternative;
  if (hasFocus()) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(colour, 0.3));
    painter.drawEllipse(handle, kHandleRadius + 3, kHandleRadius + 3);
  }
  // The handle is hollow, so that the mark under it still shows.
  painter.setPen(QPen(cutoff_ ? colour : colours.others, cutoff_ ? 3 : 1.5));
  painter.setBrush(translucent(colours.background, cutoff_ ? 0.35 : 1));
  painter.drawEllipse(handle, kHandleRadius - 1, kHandleRadius - 1);
}

void CutoffSlider::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  emit released();
  setSliderDown(true);
  gripOffset_ = handlePosition().x() - event->position().x();
  if (std::abs(gripOffset_) <= kHandleRadius + 2) return;
  gripOffset_ = 0;
  mouseMoveEvent(event);
}

void CutoffSlider::mouseMoveEvent(QMouseEvent* event) {
  if (isSliderDown()) emit dragged(scale_().valueAt(event->position().x() + gripOffset_));
}

void CutoffSlider::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  setSliderDown(false);
  emit released();
}

void CutoffSlider::keyReleaseEvent(QKeyEvent* event) {
  if (!event->isAutoRepeat()) emit released();
  QSlider::keyReleaseEvent(event);
}

void CutoffSlider::wheelEvent(QWheelEvent* event) {
  event->ignore();  // The wheel scrolls the list of scores.
}

}  // namespace greenline
