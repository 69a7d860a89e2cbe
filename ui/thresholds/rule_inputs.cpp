#include "ui/thresholds/rule_inputs.h"

#include <algorithm>

#include "core/pool/rule_check.h"
#include "core/request/edits.h"
#include "ui/common/text.h"

namespace greenline {

RuleInputs::RuleInputs(ThresholdSession& session, RuleEditor& editor, QWidget* page)
    : QObject(page), session_(session), editor_(editor), problem_(new Notice(page)) {
  addField(current_);
  addField(alternative_);
  problem_->setAutoFillBackground(true);
  current_.text->setObjectName("currentRule");
  alternative_.text->setObjectName("alternativeRule");
  problem_->setObjectName("ruleProblem");
  remarks_->setObjectName("ruleRemarks");
  describe(current_.text, tr("Today's rule"),
           tr("The rule in use today, such as: sat >= 1200 or top 10% by gpa within school. Its lines in the charts "
              "are dashed."));
  describe(alternative_.text, tr("Alternative rule"),
           tr("The rule being compared with it: a suggestion, or your own. Its lines in the charts are solid."));
  best_->setText(tr("Back to best"));
  best_->setFocusPolicy(Qt::StrongFocus);
  describe(best_, tr("Back to best"), tr("Show the first suggestion, and follow it as the question changes."));

  connect(best_, &QToolButton::clicked, &editor, &RuleEditor::showBest);
  connect(&editor, &RuleEditor::changed, this, &RuleInputs::refresh);
  refresh();
}

void RuleInputs::addField(Row& row) {
  row.text = new RuleField([this] { return std::span(session_.loader().columns()); });
  row.text->makeRoomForTwoLines();
  connect(row.text, &QLineEdit::editingFinished, this, [this, &row] { read(row); });
}

void RuleInputs::showProblem(Row& row, const QString& text) {
  problem_->setMessage(Notice::Kind::Error, text);
  problem_->addButton(tr("Put it back"), [this, &row] {
    row.text->setText(row.shown);
    problem_->clear();
  });
  const QWidget* page = problem_->parentWidget();
  const QPoint corner = row.text->mapTo(page, row.text->rect().bottomLeft() + QPoint(0, 3));
  const int width = std::min(page->width() - corner.x(), 36 * page->fontMetrics().height());
  problem_->findChild<QPushButton*>()->show();
  problem_->setGeometry(QRect(corner, QSize(width, problem_->heightForWidth(width))));
  problem_->raise();
}

void RuleInputs::read(Row& row) {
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
    row.text->setCursorPosition(0);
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
    showProblem(row, messageText(error.what()));
    row.text->pointAt(error);
  }
}

void RuleInputs::seekAdvice(RuleRole role, const StatedRule& stated) {
  adviceJob_.start([stated, table = *session_.loader().table(), source = session_.work().data,
                    lower = session_.work().request.pool.lowerIsBetter](
                       const Monitor& monitor) { return adviceOn(stated, table, source, lower, monitor); },
                   [this, role, rule = stated.rule](const std::vector<RuleAdvice>& advice) {
                     advice_ = advice.empty() ? std::nullopt : std::optional(Advice{role, rule, advice.front()});
                     showRemarks();
                   });
}

void RuleInputs::refresh() {
  const Request& request = session_.work().request;
  const bool fromColumn = !request.pool.currentColumn.empty();
  showText(current_, fromColumn || request.current.isEveryone() ? std::nullopt : std::optional(request.current));
  // An answer that arrives must not wipe out what is being typed in its place.
  const bool typing = alternative_.text->hasFocus() && alternative_.text->isModified() && !session_.work().alternative;
  if (!typing) showText(alternative_, session_.alternative());
  showRemarks();
  current_.text->setPlaceholderText(fromColumn ? tr("Taken from the column %1").arg(toQt(request.pool.currentColumn))
                                               : tr("Type it, such as score >= 70"));
  current_.text->setEnabled(!fromColumn);
  alternative_.text->setEnabled(session_.hasCurrentRule());
  best_->setEnabled(session_.work().alternative.has_value());
}

void RuleInputs::showRemarks() {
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

void RuleInputs::showText(Row& row, const std::optional<Rule>& rule) {
  const Table* table = session_.loader().table();
  const QString text = !rule ? QString() : toQt(table ? formatRuleFor(*rule, table->columnNames()) : formatRule(*rule));
  if (text == row.shown) return;
  row.shown = text;
  row.text->setText(text);
  row.text->setToolTip(plainToolTip((text + u'\n' + row.text->accessibleDescription()).trimmed()));
  if (!row.text->hasFocus()) row.text->setCursorPosition(0);
  if (!problem_->isHidden() && current_.text->text() == current_.shown &&
      alternative_.text->text() == alternative_.shown) {
    problem_->clear();
  }
}

}  // namespace greenline
