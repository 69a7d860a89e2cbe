#include "ui/occupations/limit_controls.h"

#include <QFormLayout>
#include <algorithm>
#include <cmath>

#include "ui/common/text.h"
#include "ui/occupations/remembered_downloads.h"

namespace greenline {
namespace {

constexpr int kHundredths = 100;
constexpr int kLowestUsualDiversity = 50;
constexpr int kMostWorkers = 99'000'000;

}  // namespace

LimitControls::LimitControls(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      diversityLabel_(new QLabel),
      diversity_(new QSlider(Qt::Horizontal)),
      distanceLabel_(new QLabel),
      distance_(new QSlider(Qt::Horizontal)),
      workers_(new QSpinBox),
      nearness_(new QComboBox),
      noMorePreparation_(new QCheckBox(tr("No more preparation needed"))) {
  describe(diversity_, tr("Minimum diversity"), tr("Move left to accept occupations farther from the target share."));
  describe(distance_, tr("Greatest distance"),
           tr("The most steps through the hierarchy. Two jobs in the same group are 2 steps apart. Those at the "
              "longest distance are unrelated, unless O*NET relates them closely."));
  describe(workers_, tr("Fewest workers"), tr("Leaves out smaller occupations, whose shares are less certain."));
  describe(nearness_, tr("Nearness"),
           tr("Count the steps in the tree, as the research paper does, or take the place among the 20 occupations "
              "that O*NET relates to the current one by their tasks and knowledge."));
  describe(
      noMorePreparation_, tr("No more preparation needed"),
      tr("Leaves out jobs that need more education, experience or training than the current one: those in a higher "
         "O*NET job zone."));
  nearness_->addItem(tr("Steps in the tree"), static_cast<int>(Nearness::Path));
  nearness_->addItem(tr("Related in O*NET"), static_cast<int>(Nearness::Related));
  diversity_->setPageStep(5);
  distance_->setPageStep(2);
  distance_->setTickPosition(QSlider::TicksBelow);
  workers_->setRange(0, kMostWorkers);
  workers_->setGroupSeparatorShown(true);
  workers_->setStepType(QSpinBox::AdaptiveDecimalStepType);
  workers_->setKeyboardTracking(false);

  auto* form = new QFormLayout(this);
  form->setContentsMargins(0, 0, 0, 0);
  form->addRow(tr("Near by"), nearness_);
  form->addRow(noMorePreparation_);
  form->addRow(diversityLabel_);
  form->addRow(diversity_);
  form->addRow(distanceLabel_);
  form->addRow(distance_);
  form->addRow(tr("Fewest workers"), workers_);

  connectSlider(diversity_, tr("Change Minimum Diversity"), [](OccupationRequest& request, int value) {
    request.goal.minDiversity = static_cast<double>(value) / kHundredths;
  });
  connectSlider(distance_, tr("Change Greatest Distance"), [this](OccupationRequest& request, int steps) {
    request.greatestDistance = steps == distance_->maximum() ? std::nullopt : std::optional(steps);
  });
  connect(workers_, &QSpinBox::valueChanged, this, [this](int workers) {
    document_.edit(tr("Change Fewest Workers"),
                   [workers](Project& project) { occupationsToEdit(project).request.minWorkers = workers; });
  });
  connect(nearness_, &QComboBox::activated, this, [this] {
    const auto nearness = static_cast<Nearness>(nearness_->currentData().toInt());
    document_.edit(tr("Change Nearness"),
                   [nearness](Project& project) { occupationsToEdit(project).request.nearness = nearness; });
  });
  connect(noMorePreparation_, &QCheckBox::clicked, this, [this](bool limited) {
    document_.edit(tr("Change Preparation"),
                   [limited](Project& project) { occupationsToEdit(project).request.noMorePreparation = limited; });
  });
  setRequest({}, 0, false);
}

void LimitControls::connectSlider(QSlider* slider, const QString& label,
                                  const std::function<void(OccupationRequest&, int)>& set) {
  connect(slider, &QSlider::sliderReleased, &document_, &Document::endDrag);
  connect(slider, &QSlider::valueChanged, this, [this, label, set](int value) {
    document_.drag(label, [&](Project& project) { set(occupationsToEdit(project).request, value); });
    emit sliderMoved();
  });
}

void LimitControls::setRequest(const OccupationRequest& request, int longestPath, bool hasOnet) {
  for (QWidget* control : std::initializer_list<QWidget*>{nearness_, noMorePreparation_}) {
    static_cast<QFormLayout*>(layout())->setRowVisible(control, hasOnet || request.nearness == Nearness::Related);
  }
  nearness_->setCurrentIndex(nearness_->findData(static_cast<int>(request.nearness)));
  noMorePreparation_->setChecked(request.noMorePreparation);
  const QSignalBlocker quietDiversity(diversity_);
  const QSignalBlocker quietDistance(distance_);
  const QSignalBlocker quietWorkers(workers_);
  const int hundredths = static_cast<int>(std::lround(request.goal.minDiversity * kHundredths));
  if (!diversity_->isSliderDown()) diversity_->setRange(std::min(hundredths, kLowestUsualDiversity), kHundredths);
  diversity_->setValue(hundredths);
  diversityLabel_->setText(tr("Minimum diversity: %1").arg(request.goal.minDiversity));
  distance_->setRange(0, longestPath);
  distance_->setValue(request.greatestDistance.value_or(longestPath));
  distanceLabel_->setText(request.greatestDistance ? tr("Greatest distance in steps: %1").arg(*request.greatestDistance)
                                                   : tr("Greatest distance: any"));
  workers_->setValue(static_cast<int>(std::min<double>(request.minWorkers, kMostWorkers)));
}

}  // namespace greenline
