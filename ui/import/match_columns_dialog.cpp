#include "ui/import/match_columns_dialog.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>

#include "ui/common/list_table.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

enum MatchTableColumn { kHeadingInSheet, kRoleInSheet, kGroupInSheet, kMatchTableColumns };

DataSource withItsOwnHeadings(DataSource source) {
  source.columnNames.clear();
  return source;
}

}  // namespace

MatchColumnsDialog::MatchColumnsDialog(const DataSource& source, const SheetKind& kind, QWidget* parent)
    : TableDialog(withItsOwnHeadings(source), parent),
      kind_(kind),
      names_(source.columnNames),
      columns_(new QTableWidget(0, kMatchTableColumns)) {
  setWindowTitle(tr("Match Columns"));
  mainButton()->setText(tr("Use These Columns"));
  columns_->setObjectName("matches");
  columns_->setAccessibleName(tr("What each column holds"));
  columns_->setHorizontalHeaderLabels({tr("Your column"), tr("It holds"), tr("Name of the group")});
  columns_->setSelectionMode(QAbstractItemView::NoSelection);
  columns_->setEditTriggers(QAbstractItemView::NoEditTriggers);
  layOutAsList(*columns_);
  columns_->verticalHeader()->setDefaultSectionSize(QComboBox().sizeHint().height() + 2);
  columns_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  columns_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  columns_->setColumnHidden(kGroupInSheet, std::ranges::none_of(kind.roles, &SheetRole::isOfGroup));
  columns_->setMinimumHeight(8 * columns_->verticalHeader()->defaultSectionSize());
  body()->addWidget(plainLabel(tr("Say what each column holds, and check what is proposed. The file is not changed.")));
  body()->addWidget(columns_);
}

DataSource MatchColumnsDialog::matchedSource() const {
  DataSource matched = source();
  matched.columnNames = names_;
  return matched;
}

void MatchColumnsDialog::previewChanged() {
  columns_->setRowCount(0);
  if (!preview()) return;
  matches_ = proposeMatches(kind_, preview()->columns, names_);
  columns_->setRowCount(static_cast<int>(matches_.size()));
  for (int row = 0; row < columns_->rowCount(); ++row) showMatch(row);
  check();
}

void MatchColumnsDialog::showMatch(int row) {
  const ColumnMatch& match = matches_[row];
  const QString heading = toQt(match.heading);
  auto* role = new QComboBox;
  role->setAccessibleName(tr("What %1 holds").arg(heading));
  role->addItem(tr("Not used"));
  for (const SheetRole& offered : kind_.roles) role->addItem(toQt(offered.label));
  role->setCurrentIndex(match.role ? static_cast<int>(*match.role) + 1 : 0);
  auto* group = new QLineEdit;
  group->setAccessibleName(tr("The group of %1").arg(heading));
  const auto showGroup = [this, row, group] {
    const ColumnMatch& shown = matches_[row];
    group->setEnabled(shown.role && kind_.roles[*shown.role].isOfGroup());
    group->setFrame(group->isEnabled());
    group->setText(group->isEnabled() ? toQt(shown.group) : QString());
  };
  showGroup();
  connect(role, &QComboBox::currentIndexChanged, this, [this, row, showGroup](int index) {
    matches_[row].role = index == 0 ? std::nullopt : std::optional<std::size_t>(index - 1);
    showGroup();
    check();
  });
  connect(group, &QLineEdit::textEdited, this, [this, row](const QString& name) {
    matches_[row].group = toStd(name);
    check();
  });
  columns_->setItem(row, kHeadingInSheet, new QTableWidgetItem(heading));
  columns_->setCellWidget(row, kRoleInSheet, role);
  columns_->setCellWidget(row, kGroupInSheet, group);
}

void MatchColumnsDialog::check() {
  try {
    names_ = namesOfMatches(kind_, matches_);
    showStatus(Notice::Kind::Information, {});
    mainButton()->setEnabled(true);
  } catch (const UsageError& error) {
    showStatus(Notice::Kind::Warning, messageText(error.what()));
    mainButton()->setEnabled(false);
  }
}

}  // namespace greenline
