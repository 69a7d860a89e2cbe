#include "ui/thresholds/empty_state.h"

#include <QBoxLayout>

#include "core/base/text.h"
#include "core/pool/many_values.h"
#include "core/request/aim.h"
#include "core/table/prepare/steps.h"
#include "ui/common/text.h"

namespace greenline {

EmptyState::EmptyState(ThresholdSession& session, QAction& open, QAction& revise, QAction& prepare, QWidget* parent)
    : QWidget(parent), session_(session), headline_(headingLabel()), advice_(plainLabel()) {
  setAutoFillBackground(true);
  setBackgroundRole(QPalette::Base);
  advice_->setObjectName("advice");
  advice_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  open_->setText(tr("Open data…"));
  revise_->setText(revise.iconText());
  prepare_->setText(prepare.iconText());
  undo_->setText(tr("Undo the last change"));
  auto* buttons = new QHBoxLayout;
  buttons->addStretch();
  for (QPushButton* button : {open_, revise_, prepare_, undo_}) buttons->addWidget(button);
  buttons->addStretch();

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(48, 16, 48, 16);
  column->setSpacing(12);
  column->addStretch(2);
  for (QLabel* label : {headline_, advice_}) {
    label->setAlignment(Qt::AlignCenter);
    label->setMinimumWidth(1);
    column->addWidget(label);
  }
  column->addLayout(buttons);
  column->addStretch(3);

  connect(open_, &QPushButton::clicked, &open, &QAction::trigger);
  connect(revise_, &QPushButton::clicked, &revise, &QAction::trigger);
  connect(prepare_, &QPushButton::clicked, &prepare, &QAction::trigger);
  connect(undo_, &QPushButton::clicked, &session.document().undoStack(), &QUndoStack::undo);
  connect(&session, &ThresholdSession::poolChanged, this, &EmptyState::refresh);
  refresh();
}

void EmptyState::refresh() {
  const ThresholdWork& work = session_.work();
  const PoolSpec spec = completePoolSpec(work.request);
  const bool failed = !session_.error().isEmpty();
  const bool read = session_.loader().table() != nullptr;
  open_->setVisible(work.data.empty() || (failed && !read));
  revise_->setVisible(failed);
  prepare_->setVisible(failed && (read || !stepsOf(work.data).empty()));
  undo_->setVisible(failed && session_.document().undoStack().canUndo());
  if (failed)
    return say(read ? tr("This question cannot be answered") : tr("The data could not be read"), session_.error());
  if (work.data.empty()) {
    return say(tr("Open a table of applicants"),
               tr("It needs one row for each person, with their scores and their group. You can also drop a file on "
                  "this window, or choose a sample from the File menu."));
  }
  if (!read) return say(tr("Reading the data…"), {});
  if (spec.probability.empty() && spec.group.empty()) {
    return say(tr("Choose the group column"),
               tr("In step 3, under Groups: the column that says who is in which group."));
  }
  if (!hasFocusGroup(spec) && !aimsAtImpactRatio(work.request)) {
    for (const ColumnSummary& column : session_.loader().columns()) {
      const std::string why =
          sameName(column.name, spec.group) ? whyNotGroups(column, session_.loader().table()->rowCount()) : "";
      if (!why.empty()) return say(tr("Choose another group column"), toQt(why));
    }
    return say(tr("Tick the focus group"),
               tr("In step 3, under Focus: the group or groups whose share of those selected you want to look at. "
                  "Or aim at every group's impact ratio."));
  }
  if (spec.scores.empty()) {
    return say(tr("State today's rule"),
               tr("Type it in step 2, such as: score >= 70. Or build it with + Condition, on the Histograms tab."));
  }
  say(tr("Counting…"), {});
}

void EmptyState::say(const QString& headline, const QString& advice) {
  headline_->setText(headline);
  advice_->setText(advice);
}

}  // namespace greenline
