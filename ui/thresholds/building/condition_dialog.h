#pragma once

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <functional>
#include <optional>
#include <vector>

#include "core/distribution/score_axis.h"
#include "core/table/prepare/summary.h"

namespace greenline {

// Holds what a condition can be made of.
struct ConditionChoices {
  std::vector<ColumnSummary> columns;  // No rule may use the others.
  std::vector<ScoreAxis> scores;

  // Lists the columns of numbers, with the pool's scores first.
  QStringList numberColumns() const;
  RuleNode cutoffOn(const RuleNode& quantity) const;
};

// Asks for one condition, and shows it in words as it is put together. A subclass adds its controls to form().
class ConditionDialog : public QDialog {
  Q_OBJECT

 public:
  // Returns nothing while the choices do not make a condition.
  virtual std::optional<RuleNode> condition() const = 0;

 protected:
  ConditionDialog(const QString& title, const QString& explanation, ConditionChoices choices, QWidget* parent);

  const ConditionChoices& choices() const { return choices_; }
  QFormLayout& form() { return *form_; }
  // Adds a list whose changes are shown.
  QComboBox* addList(const QString& label, const QStringList& items, const QString& chosen = {});
  void showCondition();
  // Says why there is no condition yet.
  virtual QString missingChoice() const = 0;
  void showEvent(QShowEvent* event) override;

 private:
  ConditionChoices choices_;
  QFormLayout* form_ = new QFormLayout;
  QLabel* preview_;
  QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

// Each makes a dialog for one kind of condition. Those that take `start` begin from it, if it is of their kind.
ConditionDialog* valueDialog(const ConditionChoices& choices, const RuleNode& start, QWidget* parent);
ConditionDialog* placesDialog(const ConditionChoices& choices, const RuleNode& start, QWidget* parent);
ConditionDialog* weightedSumDialog(const ConditionChoices& choices, QWidget* parent);
ConditionDialog* someOfSeveralDialog(const ConditionChoices& choices, QWidget* parent);

}  // namespace greenline
