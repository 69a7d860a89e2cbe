#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>
#include <algorithm>

#include "core/analysis/brief.h"
#include "core/analysis/samples.h"
#include "core/analysis/wording.h"
#include "core/request/edits.h"
#include "ui/common/elided_label.h"
#include "ui/common/text.h"
#include "ui/thresholds/question/forms.h"

namespace greenline {
namespace {

// This type only lends tr() to the free functions below.
struct DataText {
  Q_DECLARE_TR_FUNCTIONS(DataStep)
};

QStringList notesOnData(const Analysis& known) {
  std::vector<std::string> notices = known.notices;
  // These are shown beside the answer or the rule.
  for (const auto& shown : {known.answer.notices, known.current.details.notices, directionNotices(known.request)})
    std::erase_if(notices, [&](const std::string& notice) { return std::ranges::count(shown, notice) > 0; });
  QStringList notes;
  for (const std::string& notice : notices) notes << messageText(notice);
  return notes;
}

void showNotes(QWidget* parent, const QString& notes, QAction& prepare) {
  QMessageBox box(QMessageBox::Warning, DataText::tr("Notes on the data"), notes, QMessageBox::Close, parent);
  box.setTextFormat(Qt::PlainText);
  const QPushButton* mend = box.addButton(prepare.iconText(), QMessageBox::ActionRole);
  box.exec();
  if (box.clickedButton() == mend) prepare.trigger();
}

}  // namespace

QWidget* dataStep(ThresholdSession& session, const QList<QAction*>& actions, QAction& prepare) {
  auto* step = new QWidget;
  auto* name = new ElidedLabel;
  auto* tally = new ElidedLabel(ElidedLabel::Look::Quiet);
  auto* remark = new ElidedLabel(ElidedLabel::Look::Quiet, 2);
  tally->setObjectName("rowTally");
  remark->setObjectName("dataNotes");
  auto* notes = new QToolButton;
  describe(notes, DataText::tr("Notes on the data"),
           DataText::tr("What was skipped, merged or assumed, and what may be misread"));
  QObject::connect(notes, &QToolButton::clicked, step, [=, &prepare] { showNotes(step, remark->text(), prepare); });
  QList<QToolButton*> buttons;
  for (QAction* action : actions) buttons.emplace_back(new QToolButton)->setDefaultAction(action);
  auto* row = new QHBoxLayout;
  row->setSpacing(4);
  for (QToolButton* button : buttons << notes) {
    button->setFocusPolicy(Qt::StrongFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(button, 1);
  }
  auto* column = new QVBoxLayout(step);
  column->setContentsMargins(4, 0, 0, 0);
  column->setSpacing(2);
  column->addWidget(name);
  column->addWidget(tally);
  column->addLayout(row);
  column->addWidget(remark);

  const auto refresh = [=, &session] {
    if (!session.analysis() && session.base() && !tally->text().isEmpty()) return;  // A search is under way.
    const DataSource& source = session.work().data;
    const Sample* sample = sampleOf(source);
    name->setText(source.empty() ? DataText::tr("No data") : toQt(nameOfData(session.work())));
    name->setExplanation(toQt(source.path));
    const Analysis* known = session.analysis() ? session.analysis().get() : session.base();
    tally->setText(known ? toQt(rowsSentence(known->rows)) : QString());
    const QStringList noted = known ? notesOnData(*known) : QStringList();
    remark->setText(noted.isEmpty() && sample ? toQt(sample->credit) : noted.join(QStringLiteral("\n\n")));
    remark->setForegroundRole(noted.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    notes->setText(noted.isEmpty()     ? DataText::tr("No notes")
                   : noted.size() == 1 ? DataText::tr("⚠ 1 note")
                                       : DataText::tr("⚠ %1 notes").arg(noted.size()));
    notes->setEnabled(!noted.isEmpty());
  };
  QObject::connect(&session, &ThresholdSession::analysisChanged, step, refresh);
  QObject::connect(&session, &ThresholdSession::poolChanged, step, refresh);
  refresh();
  return step;
}

}  // namespace greenline
