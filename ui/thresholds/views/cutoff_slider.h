#pragma once

#include <QSlider>
#include <functional>

#include "core/distribution/sweep.h"
#include "ui/charts/plots/score_chart.h"

namespace greenline {

// This slider lines up with the histogram above it, and marks on its track where the target would be met. Its value is
// the index of a stop.
class CutoffSlider : public QSlider {
  Q_OBJECT

 public:
  // `scale` maps the score to this widget's pixels.
  explicit CutoffSlider(std::function<Scale()> scale, QWidget* parent = nullptr);

  // Does not emit dragged().
  void setCutoff(const CutoffAxis& cutoffs, std::optional<double> cutoff, RuleRole role);
  void setStretches(std::vector<Stretch> stretches);
  const std::vector<Stretch>& stretches() const { return stretches_; }
  QPointF handlePosition() const;

  QSize sizeHint() const override { return {200, 20}; }
  QSize minimumSizeHint() const override { return sizeHint(); }

 signals:
  void dragged(double value);
  void released();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyReleaseEvent(QKeyEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  std::function<Scale()> scale_;
  CutoffAxis cutoffs_;
  std::optional<double> cutoff_;
  RuleRole role_ = RuleRole::Alternative;
  std::vector<Stretch> stretches_;
  double gripOffset_ = 0;
};

}  // namespace greenline
