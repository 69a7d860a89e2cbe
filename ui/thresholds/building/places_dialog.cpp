#include <algorithm>
#include <cmath>

#include "core/rule/text/printer.h"
#include "ui/common/number_box.h"
#include "ui/common/text.h"
#include "ui/thresholds/building/condition_dialog.h"

namespace greenline {
namespace {

class PlacesDialog : public ConditionDialog {
  Q_DECLARE_TR_FUNCTIONS(PlacesDialog)

 public:
  PlacesDialog(const ConditionChoices& offered, const RuleNode& start, QWidget* parent)
      : ConditionDialog(tr("Top places"),
                        tr("Everyone tied for the last place is taken. A percentage is rounded down, but takes at "
                           "least one person."),
                        offered, parent),
        start_(start.kind == NodeKind::Top
                   ? start
                   : RuleNode{.kind = NodeKind::Top, .parts = {RuleNode()}, .number = 10, .percent = true}) {
    for (const QString& name : offered.numberColumns()) scores_.push_back(columnNode(toStd(name)));
    for (const RuleNode& score : start_.topScores()) {
      if (std::ranges::count(scores_, score) == 0) scores_.push_back(score);
    }
    QStringList names;
    for (const RuleNode& score : scores_) names << toQt(displayText(score));
    const auto nameAt = [&](std::size_t part) {
      return part < start_.parts.size() ? toQt(displayText(start_.parts[part])) : QString();
    };
    QStringList columns{tr("Everyone together")};
    for (const ColumnSummary& column : offered.columns) columns << toQt(column.name);

    end_ = addList(tr("&Take"), {tr("The top: highest first"), tr("The bottom: lowest first")});
    end_->setCurrentIndex(start_.comparison == Comparison::AtLeast ? 0 : 1);
    number_->setValue(start_.number);
    number_->setAccessibleName(tr("How many"));
    form().addRow(tr("&How many"), number_);
    unit_ = addList(tr("&Counted in"), {tr("Percent"), tr("People")});
    unit_->setCurrentIndex(start_.percent ? 0 : 1);
    by_ = addList(tr("&By"), names, nameAt(1));
    then_ = addList(tr("T&ies broken by"), QStringList{tr("Nothing")} + names, nameAt(2));
    within_ = addList(tr("&Within each"), columns, toQt(start_.column));
    const auto followScore = [this] {
      if (!scores_.empty())
        end_->setCurrentIndex(
            choices().cutoffOn(scores_.at(by_->currentIndex())).comparison == Comparison::AtLeast ? 0 : 1);
    };
    if (start.kind != NodeKind::Top) followScore();
    connect(by_, &QComboBox::activated, this, followScore);
    connect(number_, &NumberBox::edited, this, &PlacesDialog::showCondition);
  }

  // Who competes, and any further scores for ties, stay as they were typed.
  std::optional<RuleNode> condition() const override {
    RuleNode top = start_;
    top.number = number_->value().value_or(0);
    top.percent = unit_->currentIndex() == 0;
    if (scores_.empty() || top.number <= 0 || (top.percent ? top.number > 100 : top.number != std::floor(top.number)))
      return std::nullopt;
    top.comparison = end_->currentIndex() == 0 ? Comparison::AtLeast : Comparison::AtMost;
    top.column = within_->currentIndex() == 0 ? "" : toStd(within_->currentText());
    const bool breaksTies = then_->currentIndex() > 0;
    top.parts.resize(breaksTies ? std::max<std::size_t>(3, top.parts.size()) : 2);
    top.parts[1] = scores_.at(by_->currentIndex());
    if (breaksTies) top.parts[2] = scores_.at(then_->currentIndex() - 1);
    return top;
  }

 private:
  QString missingChoice() const override { return tr("Give a whole number of people, or a percentage up to 100."); }

  RuleNode start_;
  std::vector<RuleNode> scores_;
  NumberBox* number_ = new NumberBox({.allowed = {0, 1e15}});
  QComboBox* end_;
  QComboBox* unit_;
  QComboBox* by_;
  QComboBox* then_;
  QComboBox* within_;
};

}  // namespace

ConditionDialog* placesDialog(const ConditionChoices& choices, const RuleNode& start, QWidget* parent) {
  return new PlacesDialog(choices, start, parent);
}

}  // namespace greenline
