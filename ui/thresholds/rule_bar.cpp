#include "ui/thresholds/rule_bar.h"

#include <QGridLayout>

#include "core/pool/rule_check.h"
#include "core/request/edits.h"
#include "ui/common/text.h"
#include "ui/thresholds/building/route_strip.h"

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
  grid->addWidget(remarks_, 3, 0, 1, 3);
  grid->addWidget(new RouteStrip(session, editor), 4, 0, 1, 3);

  current_.text->setObjectName("currentRule");
  alternative_.text->setObjectName("alternativeRule");
  problem_->setObjectName("ruleProblem");
  remarks_->setObjectName("ruleRemarks");
  describe(current_.text, tr("Current rule"),
           tr("The rule in use today, such as: sat >= 1200 or top 10% by gpa within school. Its lines in the charts "
              "are dashed."));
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
  row.text = new RuleField([this] { return std::span(session_.loader().columns()); });
  row.choice->setText(ScoreChart::nameOf(row.role));
  row.choice->setObjectName(current ? "editCurrent" : "editAlternative");
  describe(row.choice, current ? tr("Move the current rule") : tr("Move the alternative"),
           tr("The buttons, sliders and charts below change this rule."));
  grid.addWidget(row.choice, current ? 0 : 1, 0);
  grid.addWidget(row.text, current ? 0 : 1, 1, 1, current ? 2 : 1);
  connect(row.choice, &QRadioButton::clicked, this, [this, &row] { editor_.setRole(row.role); });
  connect(row.text, &QLineEdit::editingFinished, this, [this, &row] { read(row); });
}

void RuleBar::read(Row& row) {
  problem_->clear();
  const QString typed = row.text->text().trimmed();
  row.text->setModified(false);
  if (typed == row.shown) return refresh();
  try {
    const std::string text = toStd(row.text->text());
    const Table* table = session_.loader().table();
    const StatedRule stated = typed.isEmpty() ? StatedRule()
                              : table
                                  ? readRuleFor(*table, session_.loader().columns(), session_.work().request.pool, text)
                                  : readRule(text);
    const Rule& rule = stated.rule;
    row.shown = typed;
    if (table) seekAdvice(row.role, stated);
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
    problem_->setMessage(Notice::Kind::Error, messageText(error.what()));
    row.text->pointAt(error);
  }
}

void RuleBar::seekAdvice(RuleRole role, const StatedRule& stated) {
  adviceJob_.start([stated, table = *session_.loader().table(), source = session_.work().data,
                    lower = session_.work().request.pool.lowerIsBetter](
                       const Monitor& monitor) { return adviceOn(stated, table, source, lower, monitor); },
                   [this, role, rule = stated.rule](const std::vector<RuleAdvice>& advice) {
                     advice_ = advice.empty() ? std::nullopt : std::optional(Advice{role, rule, advice.front()});
                     showRemarks();
                   });
}

void RuleBar::refresh() {
  const Request& request = session_.work().request;
  const bool fromColumn = !request.pool.currentColumn.empty();
  showText(current_, fromColumn || request.current.isEveryone() ? std::nullopt : std::optional(request.current));
  // An answer that arrives must not wipe out what is being typed in its place.
  const bool typing = alternative_.text->hasFocus() && alternative_.text->isModified() && !session_.work().alternative;
  if (!typing) showText(alternative_, session_.alternative());
  showRemarks();
  current_.text->setPlaceholderText(fromColumn ? tr("Taken from the column %1").arg(toQt(request.pool.currentColumn))
                                               : tr("Type it, such as score >= 70, or add conditions below"));
  current_.text->setEnabled(!fromColumn);
  current_.choice->setEnabled(!fromColumn);
  alternative_.text->setEnabled(session_.hasCurrentRule());
  alternative_.choice->setEnabled(session_.hasCurrentRule());
  (editor_.role() == RuleRole::Current ? current_ : alternative_).choice->setChecked(true);
  best_->setEnabled(session_.work().alternative.has_value());
}

void RuleBar::showRemarks() {
  const std::optional<Rule> current = editor_.shown().current;
  if (advice_ && (advice_->role == RuleRole::Current ? current : session_.alternative()) != advice_->rule)
    advice_.reset();
  QStringList remarks = toQt(directionNotices(session_.work().request));
  if (const auto& figures = session_.figures())
    remarks << toQt(figures->currentDetails.notices) << toQt(figures->alternativeDetails.notices);
  remarks.removeDuplicates();
  constexpr int kMostRemarks = 3;
  if (remarks.size() > kMostRemarks) remarks = remarks.first(kMostRemarks) << tr("There are more notes like these.");
  const QString text = advice_ ? toQt(advice_->advice.warning) : remarks.join(u' ');
  if (text == remarks_->text()) return;
  remarks_->setMessage(Notice::Kind::Warning, text);
  if (!advice_) return;
  remarks_->addButton(tr("Use that"), [this] {
    const Advice taken = *advice_;
    editor_.setRule(taken.role, taken.advice.mended);
  });
}

void RuleBar::showText(Row& row, const std::optional<Rule>& rule) {
  const Table* table = session_.loader().table();
  const QString text = !rule ? QString() : toQt(table ? formatRuleFor(*rule, table->columnNames()) : formatRule(*rule));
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
