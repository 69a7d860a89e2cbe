#include "ui/thresholds/data/step_list.h"

#include <QGridLayout>
#include <algorithm>

#include "core/import/step_edits.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"

namespace greenline {

StepList::StepList(ThresholdSession& session, QWidget* parent)
    : QWidget(parent), session_(session), heading_(hintLabel()), remove_(new QPushButton(tr("Remove step"))) {
  list_->setObjectName("steps");
  list_->setAccessibleName(tr("Steps"));
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->setWordWrap(true);
  list_->setResizeMode(QListView::Adjust);
  list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setVerticalSpacing(2);
  grid->addWidget(heading_, 0, 0, 1, 2);
  grid->addWidget(list_, 1, 0);
  grid->addWidget(remove_, 1, 1, Qt::AlignTop);
  connect(list_, &QListWidget::itemSelectionChanged, this,
          [this] { remove_->setEnabled(!list_->selectedItems().isEmpty()); });
  connect(remove_, &QPushButton::clicked, this, &StepList::removeSelected);
  connect(&session.loader(), &DataLoader::tableChanged, this, &StepList::refresh);
  refresh();
}

void StepList::refresh() {
  constexpr int kMostRowsShown = 5;
  steps_ = stepsOf(session_.work().data);
  list_->clear();
  for (const PreparationStep& step : steps_) {
    auto* item = new QListWidgetItem(tr("%1. %2").arg(list_->count() + 1).arg(toQt(step.sentence).simplified()), list_);
    item->setToolTip(plainToolTip(toQt(step.sentence)));
  }
  heading_->setText(steps_.empty() ? tr("Whatever you change is listed here. Your file stays as it is.")
                                   : tr("Steps, which are saved in the project and stated in the report:"));
  for (QWidget* part : std::initializer_list<QWidget*>{list_, remove_}) part->setVisible(!steps_.empty());
  remove_->setEnabled(false);
  list_->setFixedHeight(std::min(list_->count() + 1, kMostRowsShown) * fontMetrics().height() +
                        2 * list_->frameWidth());
  list_->scrollToBottom();
}

void StepList::removeSelected() {
  try {
    const ThresholdWork changed =
        withoutStep(session_.work(), session_.loader().preview().get(), steps_.at(list_->currentRow()));
    session_.edit(tr("Remove Step"), [&](ThresholdWork& work) { work = changed; });
  } catch (const Error& error) {
    showError(this, tr("The step was not removed."), messageText(error.what()));
  }
}

}  // namespace greenline
