#include <QCoreApplication>
#include <QMenu>
#include <algorithm>

#include "core/base/format.h"
#include "core/pool/rule_check.h"
#include "core/request/edits.h"
#include "core/request/forms.h"
#include "ui/common/text.h"
#include "ui/thresholds/question/forms.h"
#include "ui/thresholds/question/popup_box.h"

namespace greenline {
namespace {

// This type only lends tr() to the free functions below.
struct ChangeText {
  Q_DECLARE_TR_FUNCTIONS(ChangeForm)
};

// A column of numbers with more values than this is a score or a code.
constexpr std::size_t kMostNumbersOffered = 12;

void addFormTick(RequestForm& form, RuleForm ruleForm, const RequestForm::Caption& caption) {
  const auto write = [ruleForm](Request& request, bool searched) {
    Limits& limits = request.limits;
    std::erase(limits.forms, ruleForm);
    if (searched) limits.forms.push_back(ruleForm);
    limits.forms = searchedForms(limits);
  };
  QCheckBox* tick = form.addSwitch(
      caption, {[ruleForm](const Request& request) { return isSearched(request.limits, ruleForm); }, write});
  tick->setFixedHeight(tick->fontMetrics().height() + 2);
  form.follow(tick, [tick, ruleForm](const Request& request) {
    tick->setEnabled(searchedForms(request.limits) != std::vector{ruleForm});
  });
}

bool offersContext(const ColumnSummary& column, const Request& request) {
  const PoolSpec& spec = request.pool;
  // None of these is a fact about an applicant that is known when they are selected.
  if (isListed(std::vector{spec.outcome, spec.weight, spec.currentColumn, request.checks.cohort}, column.name))
    return false;
  if (sameName(request.checks.secondGroup, column.name)) return false;  // It gives groups too.
  const std::size_t values = column.categories.size();
  return values > 1 && !isListed(searchedScores(request), column.name) &&
         (!column.holdsNumbers() || column.labelled || values <= kMostNumbersOffered);
}

QString contextText(const Filter& test) {
  return toQt(test.column + " = " + test.value).simplified();
}

void offerContext(QMenu& menu, RequestForm& form) {
  qDeleteAll(menu.findChildren<QMenu*>());
  menu.clear();
  const DataLoader& loader = form.session().loader();
  const Request& request = form.session().work().request;
  for (const Filter& test : request.limits.context) {
    QAction* allowed = menu.addAction(withoutMnemonics(contextText(test)), &form, [&form, test] {
      form.edit(ChangeText::tr("Context"), [&](Request& edited) { setContext(edited, test, false); });
    });
    allowed->setCheckable(true);
    allowed->setChecked(true);
  }
  if (!menu.isEmpty()) menu.addSeparator();
  for (const ColumnSummary& column : columnsForRules(*loader.table(), loader.columns(), request.pool)) {
    if (!offersContext(column, request)) continue;
    QMenu* values = menu.addMenu(withoutMnemonics(toQt(column.name).simplified()));
    for (const auto& [value, rows] : column.categories) {
      const QString text =
          ChangeText::tr("%1 (%2)").arg(toQt(value).simplified(), toQt(formatCount(static_cast<double>(rows))));
      values->addAction(withoutMnemonics(text), &form, [&form, test = Filter{column.name, value}] {
        form.edit(ChangeText::tr("Context"), [&](Request& edited) { setContext(edited, test, true); });
      });
    }
  }
  if (menu.isEmpty()) menu.addAction(ChangeText::tr("No other column holds categories"))->setEnabled(false);
}

void addContext(RequestForm& form) {
  const RequestForm::Caption caption{
      ChangeText::tr("Context"),
      ChangeText::tr("A fact, such as free_lunch = Yes, that an alternative may ask for or give points for. "
                     "It never asks for the opposite. The groups cannot be used.")};
  auto* box = new PopupBox;
  describe(box, caption.name, caption.explanation);
  QObject::connect(&box->menu(), &QMenu::aboutToShow, &form, [box, &form] { offerContext(box->menu(), form); });
  form.follow(box, [box, &form](const Request& request) {
    QStringList allowed;
    for (const Filter& test : request.limits.context) allowed << contextText(test);
    box->setSummary(allowed.isEmpty() ? ChangeText::tr("None") : allowed.join(QStringLiteral(", ")));
    box->setEnabled(form.session().loader().table() != nullptr);
  });
  form.addRow(caption, box);
}

}  // namespace

QWidget* changeStep(ThresholdSession& session) {
  auto* form = new RequestForm(session);
  addFormTick(*form, RuleForm::Cutoffs,
              {ChangeText::tr("Other cutoffs"),
               ChangeText::tr("Search rules whose conditions must all be met, such as math ≥ 620 and rank ≤ 10.")});
  addFormTick(*form, RuleForm::Routes,
              {ChangeText::tr("A second route"),
               ChangeText::tr("Search rules with two ways in, such as math ≥ 670 or rank ≤ 5.")});
  addFormTick(
      *form, RuleForm::Composite,
      {ChangeText::tr("A weighted sum"), ChangeText::tr("Search rules that add the scores up, so that one can make up "
                                                        "for another, such as math + 2 × reading ≥ 1950.")});
  addScores(*form);
  addContext(*form);
  addSeats(*form);
  return form;
}

}  // namespace greenline
