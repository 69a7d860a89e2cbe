#include "ui/thresholds/question/question_panel.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include "core/request/further_settings.h"
#include "ui/common/section.h"
#include "ui/common/text.h"
#include "ui/thresholds/question/forms.h"

namespace greenline {
namespace {

// A folded part must not hide that something in it is set.
QString withCount(const QString& title, std::size_t count) {
  return count == 0 ? title : QuestionPanel::tr("%1 (%2 set)").arg(title).arg(count);
}

// It scrolls only where the screen is lower than 720 pixels, or the type is large.
QWidget* scrolling(QWidget* content) {
  auto* area = new QScrollArea;
  area->setWidget(content);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  return area;
}

QLayout* stepHeading(int number, const QString& title, QAction* action = nullptr) {
  QLabel* heading = headingLabel(QStringLiteral("%1  %2").arg(number).arg(title));
  heading->setWordWrap(false);
  heading->setForegroundRole(QPalette::Link);
  auto* row = new QHBoxLayout;
  row->setContentsMargins(4, 0, 0, 0);
  row->addWidget(heading, 1);
  if (action == nullptr) return row;
  auto* button = new QToolButton;
  button->setDefaultAction(action);
  button->setAutoRaise(true);
  QFont underlined = button->font();
  underlined.setUnderline(true);
  button->setFont(underlined);
  button->setFocusPolicy(Qt::StrongFocus);
  row->addWidget(button);
  return row;
}

}  // namespace

QuestionPanel::QuestionPanel(ThresholdSession& session, const Parts& parts, QWidget* parent)
    : QStackedWidget(parent), session_(session) {
  addWidget(scrolling(stepsPage(parts)));
  addWidget(scrolling(morePage()));
  setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 36);
}

QWidget* QuestionPanel::stepsPage(const Parts& parts) {
  auto* page = new QWidget;
  page->setObjectName("questionSteps");
  auto* column = new QVBoxLayout(page);
  column->setContentsMargins(6, 6, 6, 0);
  column->setSpacing(2);
  // Spare height goes between the steps, up to a point.
  const auto addGap = [column] {
    column->addSpacerItem(new QSpacerItem(0, 18, QSizePolicy::Minimum, QSizePolicy::Maximum));
  };
  auto* filter = new QAction(tr("Only some rows"), this);
  filter->setToolTip(tr("Keep only the rows with a certain value, such as one job or one year"));
  connect(filter, &QAction::triggered, this, [this] {
    setCurrentIndex(1);
    const QList<Section*> sections = currentWidget()->findChildren<Section*>();
    for (Section* section : sections) section->setExpanded(section == sections.first());
  });
  column->addLayout(stepHeading(1, tr("Data"), filter));
  column->addWidget(dataStep(session_, parts.dataActions, *parts.prepare));
  column->addLayout(stepHeading(2, tr("Today's rule"), parts.build));
  auto* rule = new QHBoxLayout;
  rule->setContentsMargins(4, 0, 0, 0);
  rule->addWidget(parts.todaysRule);
  column->addLayout(rule);
  addGap();
  column->addLayout(stepHeading(3, tr("Goal")));
  column->addWidget(goalStep(session_));
  addGap();
  column->addLayout(stepHeading(4, tr("What may change")));
  column->addWidget(changeStep(session_));
  addGap();

  auto* more = new QPushButton;
  describe(more, tr("More"), tr("Further limits, filters, weights, and how to search"));
  connect(more, &QPushButton::clicked, this, [this] { setCurrentIndex(1); });
  const auto showCount = [this, more] {
    more->setText(withCount(tr("More…"), furtherSettingsOf(session_.work().request).total()));
  };
  connect(&session_, &ThresholdSession::figuresChanged, more, showCount);
  showCount();
  column->addWidget(more);
  column->addStretch();
  return page;
}

QWidget* QuestionPanel::morePage() {
  auto* page = new QWidget;
  auto* column = new QVBoxLayout(page);
  column->setContentsMargins(6, 6, 6, 0);
  column->setSpacing(2);
  auto* back = new QPushButton(tr("‹ Back to the four steps"));
  connect(back, &QPushButton::clicked, this, [this] { setCurrentIndex(0); });
  column->addWidget(back);
  const auto add = [&](const QString& title, std::size_t FurtherSettings::*count, QWidget* form) {
    auto* section = new Section(title, form, column->count() == 1);
    column->addWidget(section);
    // With one open at a time, they fit without scrolling.
    connect(section, &Section::opened, page, [page, section] {
      for (Section* other : page->findChildren<Section*>()) other->setExpanded(other == section);
    });
    connect(&session_, &ThresholdSession::figuresChanged, section, [this, section, title, count] {
      section->setTitle(withCount(title, furtherSettingsOf(session_.work().request).*count));
    });
  };
  add(tr("Filters and weights"), &FurtherSettings::rows, poolForm(session_));
  add(tr("More on the goal"), &FurtherSettings::goal, furtherGoalForm(session_));
  add(tr("Limits on a rule"), &FurtherSettings::limits, limitsForm(session_));
  add(tr("Round numbers"), &FurtherSettings::numbers, numbersForm(session_));
  add(tr("Similarity and search"), &FurtherSettings::search, searchForm(session_));
  column->addStretch();
  return page;
}

}  // namespace greenline
