#include "ui/thresholds/rule_actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <algorithm>

#include "core/request/names.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/import/apply_rule.h"

namespace greenline {

RuleActions::RuleActions(ThresholdSession& session, QWidget* page)
    : QObject(page), session_(session), use_(new QMenu(tr("&Use This Rule"), page)) {
  pin_.setObjectName("pin");
  pin_.setShortcut(tr("Ctrl+Shift+D"));  // On X11, Ctrl+D in a text field deletes a character.
  pin_.setToolTip(tr("Keep this alternative in the Compare tab, the project and the report"));
  connect(&pin_, &QAction::triggered, this, [this] {
    const Rule rule = this->rule();
    const bool pinned = std::ranges::count(session_.work().pinned, rule) > 0;
    session_.edit(pinned ? tr("Unpin") : tr("Pin"), [&](ThresholdWork& work) {
      if (std::erase(work.pinned, rule) == 0) work.pinned.push_back(rule);
    });
    if (!pinned) emit done(tr("Pinned. The Compare tab shows pinned rules side by side."));
  });

  use_->menuAction()->setIconText(tr("Use this rule"));
  use_->menuAction()->setToolTip(tr("Copy the alternative, or apply it to a file"));
  use_->addAction(tr("Copy as &Text"), this, [this] { copy({formatRule(rule())}); });
  QMenu* sql = use_->addMenu(tr("Copy as &SQL"));
  const std::array dialects{tr("&Standard (PostgreSQL, SQLite)"), tr("&MySQL"), tr("SQL Ser&ver"), tr("&BigQuery")};
  for (std::size_t dialect = 0; dialect < dialects.size(); ++dialect) {
    addCopy(*sql, dialects.at(dialect), [dialect](const Rule& rule, const DataSource& source, const Table& table) {
      return translateToSql(rule, source, &table, {.dialect = static_cast<SqlDialect>(dialect)});
    });
  }
  addCopy(*use_, tr("Copy as Spreadsheet &Formula"), translateToFormula);
  connect(&job_, &Job::failed, this,
          [page](const QString& message) { showError(page, tr("The rule was not copied."), message); });
  use_->addSeparator();
  use_->addAction(tr("&Apply Rule to a File…"), this,
                  [this, page] { applyRuleToFile(page, rule(), session_.work(), *session_.loader().table()); });

  connect(&session, &ThresholdSession::figuresChanged, this, &RuleActions::refresh);
  refresh();
}

void RuleActions::addCopy(QMenu& menu, const QString& text, const Translate& translate) {
  menu.addAction(text, this, [this, translate] {
    job_.start(
        [translate, rule = rule(), work = session_.work(),
         table = *session_.loader().table()](const Monitor& /*monitor*/) {
          Translation translation = translate(rule, work.data, table);
          if (const auto caution = placesCaution(rule, work.request.pool)) translation.warnings.push_back(*caution);
          return translation;
        },
        [this](const Translation& translation) { copy(translation); });
  });
}

void RuleActions::copy(const Translation& translation) {
  QGuiApplication::clipboard()->setText(toQt(translation.text));
  emit done(tr("Copied the rule."));
  if (!translation.warnings.empty())
    showError(use_->parentWidget(), tr("The rule was copied. Check these before you use it."),
              toQt(translation.warnings).join("\n\n"));
}

void RuleActions::refresh() {
  const auto& figures = session_.figures();
  const std::optional<Rule> rule = figures && figures->alternative ? std::optional(this->rule()) : std::nullopt;
  const bool pinned = rule && std::ranges::count(session_.work().pinned, *rule) > 0;
  pin_.setText(pinned ? tr("Un&pin Alternative") : tr("&Pin Alternative"));
  pin_.setIconText(pinned ? tr("Unpin") : tr("Pin to compare"));
  pin_.setEnabled(rule.has_value());
  use_->menuAction()->setEnabled(rule.has_value());
  for (QAction* action : use_->actions()) action->setEnabled(rule.has_value());
}

}  // namespace greenline
