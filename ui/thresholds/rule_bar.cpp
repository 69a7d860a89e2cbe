#include "ui/thresholds/rule_bar.h"

#include <QGridLayout>

#include "core/rule/evaluate.h"
#include "ui/common/text.h"

namespace greenline {

RuleBar::RuleBar(ThresholdSession& session, RuleEditor& editor, QWidget* parent)
    : QWidget(parent), session_(session), editor_(editor) {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setVerticalSpacing(4);
  addRow(*grid, current_);
  addRow(*grid, alternative_);
  grid->addWidget(best_, 1, 2);
  grid->addWidget(problem_, 2, 0, 1, 3);

  current_.text->setObjectName("currentRule");
  alternative_.text->setObjectName("alternativeRule");
  problem_->setObjectName("ruleProblem");
  describe(
      current_.text, tr("Current rule"),
      tr("The rule in use today, such as: sat >= 1200 and \"class rank\" <= 10. Its lines in the charts are dashed."));
  describe(alternative_.text, tr("Alternative rule"),
           tr("The rule being compared with it: a suggestion, or your own. Its lines in the charts are solid."));
  best_->setText(tr("Back to best"));
  best_->setFocusPolicy(Qt::StrongFocus);
  describe(best_, tr("Back to best"), tr("Show the first suggestion, and follow it as the question changes."));

  connect(best_, &QToolButton::clicked, &editor, &RuleEditor::showBest);
  connect(&editor, &RuleEditor::changed, this, &RuleBar::refresh);
  refresh();
}

void RuleBar::addRow(QGridLayout& grid, Row& row) {
  const bool current = row.role == RuleRole::Current;
  row.choice->setText(ScoreChart::nameOf(row.role));
  row.choice->setObjectName(current ? "editCurrent" : "editAlternative");
  describe(row.choice, current ? tr("Move the current rule") : tr("Move the alternative"),
           tr("The sliders, boxes and charts below move this rule."));
  grid.addWidget(row.choice, current ? 0 : 1, 0);
  grid.addWidget(row.text, current ? 0 : 1, 1, 1, current ? 2 : 1);
  connect(row.choice, &QRadioButton::clicked, this, [this, &row] { editor_.setRole(row.role); });
  connect(row.text, &QLineEdit::editingFinished, this, [this, &row] { read(row); });
}

void RuleBar::read(Row& row) {
  problem_->clear();
  const QString typed = row.text->text().trimmed();
  if (typed == row.shown) return;
  try {
    Rule rule = typed.isEmpty() ? Rule() : parseRule(toStd(typed));
    if (const Table* table = session_.loader().table()) rule = withNamesOf(*table, rule);
    row.shown = typed;
    if (typed.isEmpty() && row.role == RuleRole::Alternative) {
      editor_.showBest();
    } else {
      // Whoever has typed today's rule goes on to try alternatives, and a slider should not then undo the typing.
      const bool movesCurrent =
          row.role == RuleRole::Current && session_.hasCurrentRule() && editor_.role() == row.role;
      editor_.setRule(row.role, rule);
      if (!movesCurrent) editor_.setRole(RuleRole::Alternative);
    }
    refresh();
  } catch (const Error& error) {
    problem_->setMessage(Notice::Kind::Error, toQt(error.what()));
  }
}

void RuleBar::refresh() {
  const Request& request = session_.work().request;
  const bool fromColumn = !request.pool.currentColumn.empty();
  const std::optional<Rule> alternative = editor_.shown().alternative;
  showText(current_, fromColumn || request.current.isEveryone() ? QString() : toQt(formatRule(request.current)));
  showText(alternative_, alternative ? toQt(formatRule(*alternative)) : QString());
  current_.text->setPlaceholderText(fromColumn ? tr("Taken from the column %1").arg(toQt(request.pool.currentColumn))
                                               : tr("Type it, such as: score >= 70"));
  current_.text->setEnabled(!fromColumn);
  current_.choice->setEnabled(!fromColumn);
  alternative_.text->setEnabled(session_.hasCurrentRule());
  alternative_.choice->setEnabled(session_.hasCurrentRule());
  (editor_.role() == RuleRole::Current ? current_ : alternative_).choice->setChecked(true);
  best_->setEnabled(session_.work().alternative.has_value());
}

void RuleBar::showText(Row& row, const QString& text) {
  if (text == row.shown) return;
  row.shown = text;
  row.text->setText(text);
  if (!row.text->hasFocus()) row.text->setCursorPosition(0);
  if (!problem_->isHidden() && current_.text->text() == current_.shown &&
      alternative_.text->text() == alternative_.shown) {
    problem_->clear();
  }
}

}  // namespace greenline
