#include "ui/import/rank_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

#include "core/import/roles.h"
#include "core/rule/advice.h"
#include "core/rule/derive.h"
#include "ui/common/text.h"

namespace greenline {

RankDialog::RankDialog(const Preview& preview, const Request& request, QWidget* parent) : QDialog(parent) {
  setWindowTitle(tr("Add a rank"));
  setMinimumWidth(32 * fontMetrics().height());
  for (const ColumnSummary& column : preview.columns) {
    if (findRank(preview.source, column.name) != nullptr) continue;
    if (column.holdsNumbers()) score_->addItem(toQt(column.name));
    if (column.type != ColumnType::Empty) within_->addItem(toQt(column.name));
  }
  direction_->addItems({tr("The highest score"), tr("The lowest score")});
  within_->setPlaceholderText(tr("Choose a column, such as school"));
  within_->setCurrentIndex(
      within_->findText(QStringLiteral("^sch(ool)?[ _]?(id|code|name)?$"), Qt::MatchRegularExpression));

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  QPushButton* topTenth = buttons->addButton(tr("Make the &top 10% the current rule"), QDialogButtonBox::ActionRole);
  topTenth->setAutoDefault(false);
  QLabel* problem = hintLabel();
  auto* form = new QFormLayout(this);
  form->addRow(plainLabel(
      tr("Adds a score: each person's place among those who share a value, such as a school, as a percentage from the "
         "top. Everyone is ranked, whatever their group, and ties share the best place.")));
  form->addRow(
      hintLabel(tr("A rank is rounded, so 10 or less is only roughly the top tenth, and leaves out even the best of "
                   "eight people. If your rule is the top tenth, use that instead.")));
  form->addRow(tr("&Score"), score_);
  form->addRow(tr("&First place"), direction_);
  form->addRow(tr("&Within"), within_);
  form->addRow(tr("&Name"), name_);
  form->addRow(problem);
  form->addRow(buttons);

  const auto check = [this, buttons, topTenth, problem, taken = toQt(preview.table.columnNames())] {
    const bool isTaken = taken.contains(name_->text().trimmed(), Qt::CaseInsensitive);
    problem->setText(isTaken ? tr("There is a column of that name already.") : QString());
    const RankColumn chosen = rank();
    topTenth->setEnabled(!chosen.score.empty() && !chosen.within.empty());
    buttons->button(QDialogButtonBox::Ok)
        ->setEnabled(!isTaken && !chosen.name.empty() && !chosen.score.empty() && !chosen.within.empty());
  };
  const auto followScore = [this, request] {
    direction_->setCurrentIndex(roleOf(request, toStd(score_->currentText())) == Role::LowerScore ? 1 : 0);
    if (!name_->isModified()) name_->setText(score_->currentText() + QStringLiteral("_rank"));
  };
  if (!request.pool.scores.empty()) score_->setCurrentText(toQt(request.pool.scores.front()));
  connect(score_, &QComboBox::currentIndexChanged, this, followScore);
  connect(within_, &QComboBox::currentIndexChanged, this, check);
  connect(name_, &QLineEdit::textChanged, this, check);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(topTenth, &QPushButton::clicked, this, [this] {
    wantsTopTenth_ = true;
    accept();
  });
  followScore();
}

std::optional<Rule> RankDialog::ruleInstead() const {
  return wantsTopTenth_ ? std::optional(ruleOf(topPercentLike(rank(), 10))) : std::nullopt;
}

RankColumn RankDialog::rank() const {
  return {toStd(name_->text().trimmed()), toStd(score_->currentText()), toStd(within_->currentText()),
          direction_->currentIndex() == 1};
}

}  // namespace greenline
