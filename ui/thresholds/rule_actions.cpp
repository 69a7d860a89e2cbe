#include "ui/thresholds/rule_actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <algorithm>

#include "core/rule/translate.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/import/apply_rule.h"

namespace greenline {

RuleActions::RuleActions(ThresholdSession& session, RuleEditor& editor, QWidget* page)
    : QObject(page), session_(session), editor_(editor), use_(new QMenu(tr("&Use This Rule"), page)) {
  pin_.setObjectName("pin");
  pin_.setShortcut(tr("Ctrl+Shift+D"));  // On X11, Ctrl+D in a text field deletes a character.
  pin_.setToolTip(tr("Keep this alternative in the Compare tab, the project and the report"));
  connect(&pin_, &QAction::triggered, this, [this] {
    const Rule rule = *editor_.shown().alternative;
    const bool pinned = std::ranges::count(session_.work().pinned, rule) > 0;
    session_.edit(pinned ? tr("Unpin") : tr("Pin"), [&](ThresholdWork& work) {
      if (std::erase(work.pinned, rule) == 0) work.pinned.push_back(rule);
    });
    if (!pinned) emit done(tr("Pinned. The Compare tab shows pinned rules side by side."));
  });

  use_->menuAction()->setIconText(tr("Use this rule"));
  use_->menuAction()->setToolTip(tr("Copy the alternative, or apply it to a file"));
  addCopy(tr("Copy as &Text"), formatRule);
  addCopy(tr("Copy as &SQL"), [this](const Rule& rule) { return ruleAsSql(rule, session_.work().data); });
  addCopy(tr("Copy as Spreadsheet &Formula"),
          [this](const Rule& rule) { return ruleAsFormula(rule, session_.work().data, *session_.loader().table()); });
  use_->addSeparator();
  use_->addAction(tr("&Apply Rule to a File…"), this,
                  [this, page] { applyRuleToFile(page, *editor_.shown().alternative, session_.work().data); });

  connect(&session, &ThresholdSession::figuresChanged, this, &RuleActions::refresh);
  refresh();
}

void RuleActions::addCopy(const QString& text, const std::function<std::string(const Rule&)>& translate) {
  use_->addAction(text, this, [this, translate] {
    try {
      QGuiApplication::clipboard()->setText(toQt(translate(*editor_.shown().alternative)));
      emit done(tr("Copied the rule."));
    } catch (const Error& error) {
      showError(use_->parentWidget(), tr("The rule was not copied."), toQt(error.what()));
    }
  });
}

void RuleActions::refresh() {
  const std::optional<Rule> rule = editor_.shown().alternative;
  const bool pinned = rule && std::ranges::count(session_.work().pinned, *rule) > 0;
  pin_.setText(pinned ? tr("Un&pin Alternative") : tr("&Pin Alternative"));
  pin_.setIconText(pinned ? tr("Unpin") : tr("Pin to compare"));
  pin_.setEnabled(rule.has_value());
  use_->menuAction()->setEnabled(rule.has_value());
  for (QAction* action : use_->actions()) action->setEnabled(rule.has_value());
}

}  // namespace greenline
