#include "ui/import/import_dialog.h"

#include <QGridLayout>
#include <algorithm>

#include "core/base/text.h"
#include "core/import/guess.h"
#include "core/import/step_edits.h"
#include "core/pool/many_values.h"
#include "core/request/aim.h"
#include "core/request/edits.h"
#include "core/rule/derive.h"
#include "ui/common/text.h"
#include "ui/import/formula_dialog.h"
#include "ui/import/rank_dialog.h"
#include "ui/import/steps/recode_dialog.h"

namespace greenline {
namespace {

QString tallyText(const RowTally& rows) {
  QString text = ImportDialog::tr("Rows: %1 read = %2 used").arg(countText(rows.read), countText(rows.used));
  const auto add = [&](std::size_t count, const QString& reason) {
    if (count > 0) text += QStringLiteral(" + ") + reason.arg(countText(count));
  };
  add(rows.noGroup, ImportDialog::tr("%1 with no group"));
  add(rows.otherGroup, ImportDialog::tr("%1 in groups left out"));
  add(rows.filteredOut, ImportDialog::tr("%1 outside the filter"));
  if (rows.used == rows.read) text += QStringLiteral(" + ") + ImportDialog::tr("0 left out");
  return text + '.';
}

}  // namespace

ImportDialog::ImportDialog(const ThresholdWork& current, const QString& path, QWidget* parent)
    : TableDialog(path.isEmpty() ? current.data : DataSource{.path = toStd(path)}, parent),
      before_(current),
      origin_(path.isEmpty() ? Origin::Revised : Origin::Undecided),
      request_(current.request),
      rolesHint_(hintLabel()),
      groupHint_(hintLabel()),
      removeDerived_(new QPushButton(tr("Re&move column"))),
      recode_(new QPushButton(tr("Re&code…"))) {
  if (path.isEmpty()) {
    setWindowTitle(tr("Columns and groups"));
    mainButton()->setText(tr("Use"));
  }
  auto* addRankButton = new QPushButton(tr("Add a &rank…"));
  addRankButton->setToolTip(
      plainToolTip(tr("Derive a score such as class rank: the percentile of a score within each school.")));
  auto* addFormulaButton = new QPushButton(tr("Add a &formula…"));
  addFormulaButton->setToolTip(
      plainToolTip(tr("Compute a column from others, such as an index, a ratio or age >= 40.")));
  for (QPushButton* button : {addRankButton, addFormulaButton, removeDerived_, recode_}) button->setAutoDefault(false);
  recode_->setToolTip(plainToolTip(
      tr("Read the selected column's bands or grades as numbers, merge its groups, or mark values as missing.")));
  auto* heading = new QHBoxLayout;
  heading->addWidget(rolesHint_, 1);
  heading->addWidget(recode_);
  heading->addWidget(removeDerived_);
  heading->addWidget(addRankButton);
  heading->addWidget(addFormulaButton);
  auto* grid = new QGridLayout(choices_);
  grid->setContentsMargins({});
  grid->addWidget(guess_, 0, 0, 1, 2);
  grid->addLayout(heading, 1, 0);
  grid->addWidget(groupHint_, 1, 1);
  grid->addWidget(roles_, 2, 0);
  grid->addWidget(groups_, 2, 1);
  grid->setColumnStretch(0, 8);
  grid->setColumnStretch(1, 5);
  grid->setRowStretch(2, 1);
  body()->addWidget(choices_);
  static_cast<QBoxLayout*>(layout())->setStretchFactor(body(), 3);
  choices_->setEnabled(false);

  connect(roles_, &RoleTable::roleChosen, this, &ImportDialog::chooseRole);
  connect(roles_, &RoleTable::itemSelectionChanged, this, &ImportDialog::showSelectedColumn);
  connect(groups_, &GroupList::groupsChosen, this, [this](const auto& focus, const auto& compare) {
    request_.pool.focus = focus;
    request_.pool.compare = compare;
    guess_->clear();
    startTrial();
  });
  connect(addRankButton, &QPushButton::clicked, this, &ImportDialog::addRank);
  connect(addFormulaButton, &QPushButton::clicked, this, &ImportDialog::addFormula);
  connect(removeDerived_, &QPushButton::clicked, this, &ImportDialog::removeDerived);
  connect(recode_, &QPushButton::clicked, this, [this] { recode(roles_->currentName()); });
  showSelectedColumn();
}

void ImportDialog::showSelectedColumn() {
  const std::string column = roles_->selectedItems().isEmpty() ? "" : roles_->currentName();
  const DefinedColumn* computed = findDefinition(source(), column);
  rolesHint_->setText(computed ? toQt(computed->name + " = " + excerpt(computed->formula))
                               : tr("Give the role Score to each column that the search may use, and Group to one."));
  const bool derived = isListed(namesWithDerived({}, source()), column);
  removeDerived_->setVisible(derived);
  recode_->setVisible(!derived);
  recode_->setEnabled(!column.empty());
}

void ImportDialog::recode(const std::string& column) {
  const std::shared_ptr<const Preview> shown = preview();
  RecodeDialog dialog(shown, column, useOf(request_, column), this);
  if (dialog.exec() != QDialog::Accepted) return;
  const ThresholdWork recoded = withRecodes({.data = source(), .request = request_}, *shown, column, dialog.recodes());
  request_ = recoded.request;
  load(recoded.data);
}

ThresholdWork ImportDialog::work() const {
  if (origin_ == Origin::Guessed) return revisedWork({}, source(), asNewQuestion(*trial_));
  return revisedWork(before_, source(), trial_->request);
}

void ImportDialog::previewChanged() {
  trial_.reset();
  const auto loaded = preview();
  choices_->setEnabled(loaded != nullptr);
  if (!loaded) return;
  if (origin_ == Origin::Undecided && fits(before_, *loaded)) {
    origin_ = Origin::CarriedOver;
    guess_->setMessage(
        Notice::Kind::Information,
        tr("This file has the columns of the open work, so its steps, roles, groups and rule are kept."));
    if (const DataSource repeated = withRepeatedSteps(before_, *loaded); repeated != source()) return load(repeated);
  }
  request_ = trimmedTo(*loaded, request_);
  // Another sheet or separator can take every column away.
  if (origin_ == Origin::Undecided || (completePoolSpec(request_).scores.empty() && request_.pool.group.empty())) {
    origin_ = Origin::Guessed;
    request_ = guessRequest(*loaded);
    showGuess();
  }
  roles_->showColumns(*loaded);
  showRequest();
}

void ImportDialog::showGuess() {
  const PoolSpec& pool = request_.pool;
  QStringList parts;
  if (!pool.scores.empty()) parts << tr("scores %1").arg(toQt(quotedList(pool.scores)));
  if (!pool.group.empty())
    parts << tr("groups in \"%1\", with the second largest, %2, as the focus")
                 .arg(toQt(pool.group), toQt(quotedList(pool.focus)));
  if (!pool.weight.empty()) parts << tr("the file's own weights in \"%1\"").arg(toQt(pool.weight));
  guess_->setMessage(Notice::Kind::Warning,
                     parts.isEmpty() ? QString() : tr("Please check these guesses: %1.").arg(parts.join("; ")));
}

void ImportDialog::chooseRole(const std::string& column, Role role) {
  if (!preview()) return;
  request_ = withRole(request_, column, role);
  guess_->clear();
  showRequest();
}

void ImportDialog::addRank() {
  RankDialog dialog(*preview(), request_, this);
  if (dialog.exec() != QDialog::Accepted) return;
  if (const std::optional<Rule> rule = dialog.ruleInstead()) {
    request_.pool.currentColumn.clear();
    setCurrentRule(request_, *rule);
    return showRequest();
  }
  DataSource changed = source();
  changed.ranks.push_back(dialog.rank());
  request_ = withRole(request_, dialog.rank().name, Role::LowerScore);
  load(changed);
}

void ImportDialog::addFormula() {
  const std::shared_ptr<const Preview> shown = preview();
  FormulaDialog dialog(*shown, this);
  if (dialog.exec() != QDialog::Accepted) return;
  DataSource changed = source();
  changed.definitions.push_back(dialog.definition());
  if (!dialog.isTest()) request_ = withRole(request_, dialog.definition().name, Role::HigherScore);
  load(changed);
}

void ImportDialog::removeDerived() {
  DataSource changed = source();
  const auto isSelected = [this](const auto& derived) { return sameName(derived.name, roles_->currentName()); };
  std::erase_if(changed.ranks, isSelected);
  std::erase_if(changed.definitions, isSelected);
  std::erase_if(changed.valueNames,
                [this](const Recode& name) { return sameName(name.column, roles_->currentName()); });
  roles_->clearSelection();
  load(changed);
}

void ImportDialog::showRequest() {
  const ColumnSummary* group = preview()->find(request_.pool.group);
  roles_->showRoles(request_);
  groups_->showGroups(group, request_.pool);
  groupHint_->setText(
      group == nullptr ? tr("The groups appear here once a column has the role Group.")
      : request_.pool.probability.empty()
          ? tr("Tick Focus for the groups whose share you want to follow. A group with no tick is left out.")
          : tr("The probability column gives the focus share. A group with no tick is left out."));
  startTrial();
}

QString ImportDialog::missingChoice() const {
  const PoolSpec& pool = request_.pool;
  if (completePoolSpec(request_).scores.empty()) return tr("Give at least one column the role Score.");
  if (!pool.probability.empty()) return {};
  if (pool.group.empty()) return tr("Give one column the role Group, or Probability.");
  if (!pool.focus.empty() || (aimsAtImpactRatio(request_) && groups_->rowCount() > 0)) return {};
  if (groups_->rowCount() > 0) return tr("Tick Focus for at least one group.");
  const ColumnSummary* column = preview() ? preview()->find(pool.group) : nullptr;
  const std::string why = column ? whyNotGroups(*column, preview()->table.rowCount()) : "";
  return why.empty() ? tr("\"%1\" is empty. Give another column the role Group.").arg(toQt(pool.group)) : toQt(why);
}

void ImportDialog::startTrial() {
  trial_.reset();
  mainButton()->setEnabled(false);
  if (const QString missing = missingChoice(); !missing.isEmpty()) {
    job().cancel();
    showNotes({});
    return showStatus(Notice::Kind::Warning, missing);
  }
  showStatus(Notice::Kind::Information, tr("Counting the rows…"));
  job().start([table = preview()->table,
               request = request_](const Monitor& monitor) { return tryRequest(table, request, monitor); },
              [this](Trial trial) { showTrial(std::move(trial)); },
              [this](const std::exception_ptr& failure) { showFailure(failure); });
}

void ImportDialog::showTrial(Trial trial) {
  QString text = tallyText(trial.rows);
  if (trial.ruleIsNew) {
    text += ' ' + tr("The rule starts as %1, about the top quarter; you can change it next.")
                      .arg(toQt(displayRule(trial.request.current)));
  } else if (trial.request.current != before_.request.current && !trial.request.current.isEveryone()) {
    text += ' ' + tr("The current rule will be %1.").arg(toQt(displayRule(trial.request.current)));
  }
  showStatus(Notice::Kind::Information, text);
  showNotes(trial.notices);
  trial_ = std::move(trial);
  mainButton()->setEnabled(true);
}

}  // namespace greenline
