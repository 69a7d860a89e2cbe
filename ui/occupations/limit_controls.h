#pragma once

#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QWidget>

#include "ui/document/document.h"

namespace greenline {

// Sets the least diversity, the greatest distance and the fewest workers that a substitute may have.
class LimitControls : public QWidget {
  Q_OBJECT

 public:
  explicit LimitControls(Document& document, QWidget* parent = nullptr);

  void setRequest(const OccupationRequest& request, int longestPath);

 signals:
  void sliderMoved();

 private:
  void connectSlider(QSlider* slider, const QString& label, const std::function<void(OccupationRequest&, int)>& set);

  Document& document_;
  QLabel* diversityLabel_;
  QSlider* diversity_;
  QLabel* distanceLabel_;
  QSlider* distance_;
  QSpinBox* workers_;
};

}  // namespace greenline
