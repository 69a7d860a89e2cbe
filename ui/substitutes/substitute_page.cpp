#include "ui/substitutes/substitute_page.h"

#include <QFormLayout>
#include <QScrollArea>
#include <QSplitter>

#include "core/report/report.h"
#include "core/table/reference_table.h"
#include "ui/charts/frontier/frontier_chart.h"
#include "ui/common/dialogs.h"
#include "ui/common/goal_controls.h"
#include "ui/common/notice.h"
#include "ui/common/section.h"
#include "ui/common/text.h"
#include "ui/substitutes/answer_view.h"
#include "ui/substitutes/source_button.h"

namespace greenline {

SubstitutePage::SubstitutePage(Document& document, const QString& name, ChoicesOf choicesOf, QWidget* parent)
    : WorkspacePage(parent),
      document_(document),
      choicesOf_(choicesOf),
      side_(new QVBoxLayout),
      searchRow_(new QHBoxLayout),
      searchLabel_(new QLabel),
      search_(new SearchBox([this](const QString& text, bool finished) { return search(text, finished); })),
      focus_(new QComboBox),
      goal_(new GoalControls),
      notice_(new Notice),
      answerOrNone_(new QStackedWidget),
      view_(new AnswerView(name)),
      noAnswer_(hintLabel()) {
  setObjectName(name);
  watch(loading_);
  watch(opening_);
  connect(&opening_, &Job::failed, this,
          [this](const QString& message) { showError(this, tr("The file cannot be used here."), message); });
  connect(search_, &SearchBox::chosen, this, &SubstitutePage::chooseCurrent);
  connect(view_, &AnswerView::madeCurrent, this, &SubstitutePage::chooseCurrent);
  connect(view_, &AnswerView::substituteChosen, this, &SubstitutePage::chooseSubstitute);
  connect(view_, &AnswerView::pinToggled, this, &SubstitutePage::togglePin);

  auto* find = new QAction(tr("&Find…"), this);
  find->setShortcut(QKeySequence::Find);
  connect(find, &QAction::triggered, this, [this] { search_->setFocus(Qt::ShortcutFocusReason); });
  addAction(find);
  addMenuAction(find);

  auto* sidePane = new QWidget;
  sidePane->setLayout(side_);
  side_->addStretch();
  addSection("Goal", tr("Goal"), makeGoalPane());
  auto* scroller = new QScrollArea;
  scroller->setWidget(sidePane);
  scroller->setWidgetResizable(true);
  scroller->setFrameShape(QFrame::NoFrame);
  scroller->setFocusPolicy(Qt::NoFocus);

  noAnswer_->setAlignment(Qt::AlignCenter);
  answerOrNone_->addWidget(noAnswer_);
  answerOrNone_->addWidget(view_);
  searchLabel_->setBuddy(search_);
  searchRow_->addWidget(searchLabel_);
  searchRow_->addWidget(search_, 1);
  auto* browse = new QPushButton(tr("Show All"));
  connect(browse, &QPushButton::clicked, search_, &SearchBox::offerAll);
  searchRow_->addWidget(browse);
  auto* mainPane = new QWidget;
  auto* main = new QVBoxLayout(mainPane);
  main->addLayout(searchRow_);
  main->addWidget(notice_);
  main->addWidget(answerOrNone_, 1);

  auto* splitter = new QSplitter;
  splitter->setObjectName(name + "Side");
  splitter->addWidget(scroller);
  splitter->addWidget(mainPane);
  splitter->setCollapsible(1, false);
  splitter->setStretchFactor(1, 1);
  splitter->setSizes({255, 1025});
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(splitter);
}

QWidget* SubstitutePage::makeGoalPane() {
  describe(focus_, tr("Focus group"), tr("The group whose share is compared with the target."));
  focus_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  connect(focus_, &QComboBox::textActivated, this, [this](const QString& group) {
    document_.edit(tr("Change Focus Group"), [&](Project& project) { choicesOf_(project).focus = toStd(group); });
  });
  connect(goal_, &GoalControls::edited, this, [this](const GoalSpec& goal, const QString& label) {
    document_.edit(label, [&](Project& project) { choicesOf_(project).goal = goal; });
  });
  auto* pane = new QWidget;
  auto* form = new QFormLayout(pane);
  form->setContentsMargins(0, 0, 0, 0);
  form->addRow(tr("Focus group"), focus_);
  form->addRow(goal_);
  return pane;
}

void SubstitutePage::describeSearch(const QString& label, const QString& placeholder) {
  searchLabel_->setText(label);
  search_->setPlaceholderText(placeholder);
  describe(search_, label, placeholder);
}

void SubstitutePage::addSection(const QString& name, const QString& title, QWidget* content, bool expanded) {
  auto* section = new Section(title, content, expanded);
  section->setObjectName(objectName() + name);
  side_->insertWidget(side_->count() - 1, section);
}

void SubstitutePage::addSources(const QList<SourceButton*>& sources, const QString& note, bool expanded) {
  auto* pane = new QWidget;
  auto* form = new QFormLayout(pane);
  form->setContentsMargins(0, 0, 0, 0);
  for (SourceButton* source : sources) {
    form->addRow(source->label(), source);
    addMenuAction(source->openAction());
  }
  form->addRow(hintLabel(note));
  addSection("Tables", tr("Your own tables"), pane, expanded);
}

void SubstitutePage::chooseCurrent(const QString& name) {
  document_.edit(tr("Start from %1").arg(withoutMnemonics(name)), [&](Project& project) {
    const Choices choices = choicesOf_(project);
    // The project may hold a code or nothing where the answer has the name.
    const std::string former = chartInView() ? view_->answer()->current.name : choices.current;
    exchangePins(choices.pinned, choices.shelved, former, toStd(name));
    choices.current = toStd(name);
    choices.substitute.clear();
  });
}

void SubstitutePage::chooseSubstitute(const QString& name) {
  // Browsing the list is one step to undo, however long it goes on.
  document_.drag(tr("Choose Alternative"), [&](Project& project) { choicesOf_(project).substitute = toStd(name); });
}

void SubstitutePage::togglePin(const QString& name) {
  document_.edit(tr("Change Pinned Alternatives"), [&](Project& project) {
    std::vector<std::string>& pinned = choicesOf_(project).pinned;
    if (std::erase(pinned, toStd(name)) == 0) pinned.push_back(toStd(name));
  });
}

void SubstitutePage::showFocusChoices(const std::vector<std::string>& groups) {
  focus_->clear();
  focus_->addItems(toQt(groups));
}

void SubstitutePage::showAnswer(std::shared_ptr<const Substitutes> answer, const std::string& substitute,
                                const std::vector<std::string>& pinned) {
  search_->setCurrent(toQt(answer->current.name));
  focus_->setCurrentText(toQt(answer->focus));
  notice_->setMessage(Notice::Kind::Information, messageText(toStd(toQt(answer->notices).join('\n'))));
  view_->setAnswer(std::move(answer), substitute, pinned);
  answerOrNone_->setCurrentWidget(view_);
}

void SubstitutePage::showReading() {
  notice_->clear();
  noAnswer_->setText(tr("Reading the tables…"));
  answerOrNone_->setCurrentWidget(noAnswer_);
}

void SubstitutePage::showFailure(const std::exception_ptr& failure) {
  showProblem(messageOf(failure));
  try {
    std::rethrow_exception(failure);
  } catch (const UnmatchedColumns& unmatched) {
    for (SourceButton* source : findChildren<SourceButton*>()) {
      if (!source->canMatch(unmatched.kind())) continue;
      notice_->setMessage(
          Notice::Kind::Warning,
          tr("%1 has headings of its own. Please say which column is which.").arg(toQt(fileNameOf(source->source()))));
      notice_->addButton(tr("Match Columns…"), [source] { source->matchColumns(); });
    }
  } catch (const std::exception&) {
    return;
  }
}

void SubstitutePage::showProblem(const QString& message) {
  search_->setCurrent({});
  focus_->setCurrentIndex(-1);
  notice_->setMessage(Notice::Kind::Error, message);
  noAnswer_->setText(
      tr("There is no answer until this is put right.\n"
         "The tables are chosen on the left. Edit > Undo takes back the last change."));
  answerOrNone_->setCurrentWidget(noAnswer_);
}

Chart* SubstitutePage::chartInView() const {
  return answerOrNone_->currentWidget() == view_ ? &view_->chart() : nullptr;
}

void SubstitutePage::addAnswerTo(ProjectAnswers& answers) const {
  if (answerOrNone_->currentWidget() != view_) {
    throw DataError(toStd(tr("The %1 workspace shows no answer. %2").arg(title(), notice_->text())));
  }
  (workspace() == Workspace::Occupations ? answers.occupations : answers.queries) = view_->answer();
}

}  // namespace greenline
