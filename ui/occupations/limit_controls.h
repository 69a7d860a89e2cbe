#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QWidget>

#include "ui/document/document.h"

namespace greenline {

// Sets how nearness is measured, and the limits that a substitute must keep to.
class LimitControls : public QWidget {
  Q_OBJECT

 public:
  explicit LimitControls(Document& document, QWidget* parent = nullptr);

  void setRequest(const OccupationRequest& request, int longestPath, bool hasOnet);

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
  QComboBox* nearness_;
  QCheckBox* noMorePreparation_;
};

}  // namespace greenline
