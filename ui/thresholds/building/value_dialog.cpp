#include <QLineEdit>
#include <QListWidget>
#include <array>

#include "core/base/text.h"
#include "core/request/edits.h"
#include "ui/common/text.h"
#include "ui/thresholds/building/condition_dialog.h"

namespace greenline {
namespace {

constexpr std::array kValueTests{NodeKind::In, NodeKind::NotIn, NodeKind::Contains, NodeKind::Missing,
                                 NodeKind::Present};

class ValueDialog : public ConditionDialog {
  Q_DECLARE_TR_FUNCTIONS(ValueDialog)

 public:
  ValueDialog(const ConditionChoices& offered, const RuleNode& start, QWidget* parent)
      : ConditionDialog(tr("Category"), tr("A blank cell fails every test but “is missing”."), offered, parent),
        start_(start.testsCells() ? start : RuleNode()) {
    QStringList names;
    QString first = toQt(start_.testedColumn());
    for (const ColumnSummary& column : offered.columns) {
      names << toQt(column.name);
      if (first.isEmpty() && !column.holdsNumbers() && !column.categories.empty()) first = names.last();
    }
    column_ = addList(tr("&Column"), names, first);
    test_ = addList(tr("&Test"),
                    {tr("is one of"), tr("is not one of"), tr("contains"), tr("is missing"), tr("is not missing")});
    if (start.testsCells())
      test_->setCurrentIndex(static_cast<int>(std::ranges::find(kValueTests, start.kind) - kValueTests.begin()));
    values_->setAccessibleName(tr("Values"));
    form().addRow(tr("&Values"), values_);
    form().addRow(tr("Te&xt"), text_);
    connect(column_, &QComboBox::currentIndexChanged, this, &ValueDialog::listValues);
    connect(test_, &QComboBox::currentIndexChanged, this, &ValueDialog::showControls);
    connect(values_, &QListWidget::itemChanged, this, &ValueDialog::showCondition);
    connect(text_, &QLineEdit::textChanged, this, &ValueDialog::showCondition);
    if (start.kind == NodeKind::Contains) text_->setText(toQt(start.values.front()));
    listValues();
  }

  std::optional<RuleNode> condition() const override {
    if (column_->count() == 0) return std::nullopt;
    const std::string column = toStd(column_->currentText());
    if (!takesValues()) return RuleNode{kind(), {columnNode(column)}};
    RuleNode test{.kind = kind(), .column = column};
    if (!isListing() && !text_->text().trimmed().isEmpty()) test.values = {toStd(text_->text().trimmed())};
    for (int row = 0; isListing() && row < values_->count(); ++row) {
      if (values_->item(row)->checkState() == Qt::Checked) test.values.push_back(toStd(values_->item(row)->text()));
    }
    return test.values.empty() ? std::nullopt : std::optional(test);
  }

 private:
  NodeKind kind() const { return kValueTests.at(test_->currentIndex()); }
  bool takesValues() const { return kind() != NodeKind::Missing && kind() != NodeKind::Present; }
  // A column with too many values to list takes a typed one.
  bool isListing() const { return takesValues() && kind() != NodeKind::Contains && values_->count() > 0; }
  QString missingChoice() const override { return isListing() ? tr("Tick at least one value.") : tr("Type the text."); }

  void listValues() {
    values_->clear();
    if (column_->count() == 0) return;
    const ColumnSummary& column = choices().columns.at(column_->currentIndex());
    const std::vector<std::string> ticked =
        sameName(column.name, start_.column) ? start_.values : std::vector<std::string>();
    std::vector<std::string> listed = ticked;
    for (const CategoryCount& category : column.categories) setListed(listed, category.name, true);
    for (const std::string& value : listed) {
      auto* item = new QListWidgetItem(toQt(value));
      item->setCheckState(isListed(ticked, value) ? Qt::Checked : Qt::Unchecked);
      values_->addItem(item);
    }
    showControls();
  }

  void showControls() {
    form().setRowVisible(values_, isListing());
    form().setRowVisible(text_, takesValues() && !isListing());
    showCondition();
  }

  RuleNode start_;
  QComboBox* column_;
  QComboBox* test_;
  QListWidget* values_ = new QListWidget;
  QLineEdit* text_ = new QLineEdit;
};

}  // namespace

ConditionDialog* valueDialog(const ConditionChoices& choices, const RuleNode& start, QWidget* parent) {
  return new ValueDialog(choices, start, parent);
}

}  // namespace greenline
