#include "ui/thresholds/building/condition_menu.h"

#include <QCoreApplication>

#include "core/base/format.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

struct MenuText {
  Q_DECLARE_TR_FUNCTIONS(ConditionMenu)
};

QMenu* emptyMenu(QWidget* parent) {
  auto* menu = new QMenu(parent);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  return menu;
}

void addDialog(QMenu& menu, const QString& text, const ConditionChosen& chosen,
               const std::function<ConditionDialog*()>& make) {
  menu.addAction(text, [chosen, make] {
    ConditionDialog* dialog = make();
    QObject::connect(dialog, &QDialog::accepted, dialog, [chosen, dialog] { chosen(*dialog->condition()); });
    dialog->open();
  });
}

void addChoice(QMenu& menu, const QString& text, const ConditionChosen& chosen, const RuleNode& condition,
               const RuleNode& now) {
  QAction* action = menu.addAction(text, [chosen, condition] { chosen(condition); });
  action->setCheckable(true);
  action->setChecked(condition == now);
}

void addCutoffChoices(QMenu& menu, const RuleNode& cutoff, const ConditionChosen& chosen) {
  const std::array texts{MenuText::tr("At least %1"), MenuText::tr("Above %1"), MenuText::tr("At most %1"),
                         MenuText::tr("Below %1")};
  for (std::size_t at = 0; at < texts.size(); ++at) {
    addChoice(menu, texts.at(at).arg(toQt(formatNumber(cutoff.number))), chosen,
              cutoffNode(cutoff.parts.front(), static_cast<Comparison>(at), cutoff.number), cutoff);
  }
  menu.addSeparator();
  const RuleNode optional{NodeKind::Any, {cutoff, {NodeKind::Missing, cutoff.parts}}};
  menu.addAction(MenuText::tr("Also pass those with &no score"), [chosen, optional] { chosen(optional); });
}

}  // namespace

QMenu* newConditionMenu(const ConditionChoices& choices, const ConditionChosen& chosen, QWidget* parent) {
  constexpr int kListedAtOnce = 8;
  QMenu* menu = emptyMenu(parent);
  QMenu* list = menu;
  const QStringList names = choices.numberColumns();
  for (int at = 0; at < names.size(); ++at) {
    if (at == kListedAtOnce) list = menu->addMenu(MenuText::tr("Cutoff on &another column"));
    const RuleNode cutoff = choices.cutoffOn(columnNode(toStd(names[at])));
    const QString name = withoutMnemonics(menu->fontMetrics().elidedText(names[at].simplified(), Qt::ElideMiddle, 300));
    list->addAction(list == menu ? MenuText::tr("Cutoff on %1").arg(name) : name, [chosen, cutoff] { chosen(cutoff); });
  }
  menu->addSeparator();
  addDialog(*menu, MenuText::tr("&Category, or missing…"), chosen, [=] { return valueDialog(choices, {}, parent); });
  addDialog(*menu, MenuText::tr("&Top 10%, or top places…"), chosen, [=] { return placesDialog(choices, {}, parent); });
  addDialog(*menu, MenuText::tr("&Weighted sum…"), chosen, [=] { return weightedSumDialog(choices, parent); });
  addDialog(*menu, MenuText::tr("&Some of several…"), chosen, [=] { return someOfSeveralDialog(choices, parent); });
  return menu;
}

QMenu* changeConditionMenu(const ConditionChoices& choices, const RuleNode& condition, const ConditionChosen& chosen,
                           QWidget* parent) {
  QMenu* menu = emptyMenu(parent);
  if (condition.kind == NodeKind::Cutoff) addCutoffChoices(*menu, condition, chosen);
  if (condition.testsCells())
    addDialog(*menu, MenuText::tr("&Change…"), chosen, [=] { return valueDialog(choices, condition, parent); });
  if (condition.kind == NodeKind::Top)
    addDialog(*menu, MenuText::tr("&Change…"), chosen, [=] { return placesDialog(choices, condition, parent); });
  for (std::size_t count = 1;
       condition.kind == NodeKind::AtLeast && count <= std::min(condition.parts.size(), kMaxScores); ++count) {
    addChoice(*menu, MenuText::tr("At least %1 of these").arg(count), chosen,
              {NodeKind::AtLeast, condition.parts, static_cast<double>(count)}, condition);
  }
  menu->addSeparator();
  menu->addAction(MenuText::tr("&Remove"), [chosen] { chosen({}); });
  return menu;
}

}  // namespace greenline
