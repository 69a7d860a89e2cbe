#include <QListWidget>
#include <QSpinBox>

#include "core/rule/editing/weights.h"
#include "ui/common/text.h"
#include "ui/thresholds/building/condition_dialog.h"

namespace greenline {
namespace {

// Asks for two or more scores, whose numbers are then set on the charts.
class ScoresDialog : public ConditionDialog {
  Q_DECLARE_TR_FUNCTIONS(ScoresDialog)

 protected:
  ScoresDialog(const QString& title, const QString& explanation, const ConditionChoices& offered, QWidget* parent)
      : ConditionDialog(title, explanation, offered, parent) {
    list_->setAccessibleName(tr("Scores"));
    list_->addItems(offered.numberColumns());
    for (int row = 0; row < list_->count(); ++row)
      list_->item(row)->setCheckState(row < 2 ? Qt::Checked : Qt::Unchecked);
    form().addRow(tr("&Scores"), list_);
    connect(list_, &QListWidget::itemChanged, this, &ScoresDialog::showCondition);
  }

  std::vector<RuleNode> tickedCutoffs() const {
    std::vector<RuleNode> cutoffs;
    for (int row = 0; row < list_->count(); ++row) {
      if (list_->item(row)->checkState() == Qt::Checked)
        cutoffs.push_back(choices().cutoffOn(columnNode(toStd(list_->item(row)->text()))));
    }
    return cutoffs;
  }

 private:
  QListWidget* list_ = new QListWidget;
};

class WeightedSumDialog : public ScoresDialog {
  Q_DECLARE_TR_FUNCTIONS(WeightedSumDialog)

 public:
  WeightedSumDialog(const ConditionChoices& offered, QWidget* parent)
      : ScoresDialog(tr("Weighted sum"),
                     tr("The sum gets a histogram of its own, with a slider for each weight and for the cutoff."),
                     offered, parent) {
    form().addRow(tr("&Use it for"), use_);
    use_->addItems({tr("A cutoff"), tr("The top places")});
    connect(use_, &QComboBox::currentIndexChanged, this, &WeightedSumDialog::showCondition);
  }

  std::optional<RuleNode> condition() const override {
    std::vector<TermWeight> terms;
    for (const RuleNode& cutoff : tickedCutoffs())
      terms.push_back(
          {cutoff.testedColumn(), directionOf(cutoff.comparison) == Direction::HigherIsBetter ? 1.0 : -1.0});
    if (terms.size() < 2) return std::nullopt;
    makeAverage(terms);
    if (use_->currentIndex() == 0) return choices().cutoffOn(weightedSum(terms));
    return RuleNode{.kind = NodeKind::Top, .parts = {RuleNode(), weightedSum(terms)}, .number = 10, .percent = true};
  }

 private:
  QString missingChoice() const override { return tr("Tick at least two scores."); }

  QComboBox* use_ = new QComboBox;
};

class SomeOfSeveralDialog : public ScoresDialog {
  Q_DECLARE_TR_FUNCTIONS(SomeOfSeveralDialog)

 public:
  SomeOfSeveralDialog(const ConditionChoices& offered, QWidget* parent)
      : ScoresDialog(tr("Some of several"), tr("Each score gets a cutoff, which you can then drag on its histogram."),
                     offered, parent) {
    count_->setRange(1, kMaxScores);
    count_->setValue(2);
    form().addRow(tr("&Must pass at least"), count_);
    connect(count_, &QSpinBox::valueChanged, this, &SomeOfSeveralDialog::showCondition);
  }

  std::optional<RuleNode> condition() const override {
    const std::vector<RuleNode> cutoffs = tickedCutoffs();
    if (std::ssize(cutoffs) <= count_->value()) return std::nullopt;
    return RuleNode{NodeKind::AtLeast, cutoffs, static_cast<double>(count_->value())};
  }

 private:
  QString missingChoice() const override { return tr("Tick at least %1 scores.").arg(count_->value() + 1); }

  QSpinBox* count_ = new QSpinBox;
};

}  // namespace

ConditionDialog* weightedSumDialog(const ConditionChoices& choices, QWidget* parent) {
  return new WeightedSumDialog(choices, parent);
}

ConditionDialog* someOfSeveralDialog(const ConditionChoices& choices, QWidget* parent) {
  return new SomeOfSeveralDialog(choices, parent);
}

}  // namespace greenline
