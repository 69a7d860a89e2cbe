#include "ui/import/apply_dialog.h"

#include <QDir>
#include <QFileInfo>

#include "core/request/names.h"
#include "core/rule/derive.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/import/apply_rule.h"

namespace greenline {

ApplyDialog::ApplyDialog(const DataSource& source, Rule rule, QWidget* parent)
    : TableDialog(source, parent), rule_(std::move(rule)) {
  setWindowTitle(tr("Apply the rule to %1").arg(QFileInfo(toQt(source.path)).fileName()));
  mainButton()->setText(tr("&Save decisions…"));
  body()->addWidget(
      hintLabel(tr("The decisions are saved as a new CSV file: every cell of this one, and a column with 1 for "
                   "selected and 0 for not.")));
}

void ApplyDialog::addCaution(const QString& text) {
  auto* caution = new Notice;
  body()->addWidget(caution);
  caution->setMessage(Notice::Kind::Warning, text);
}

QString ApplyDialog::summary(const DecisionCounts& counts) const {
  QString text =
      tr("%1 selects %2 of %3 rows.").arg(toQt(displayRule(rule_)), countText(counts.selected), countText(counts.rows));
  if (counts.missingOnly == 0) return text;
  return text + ' ' +
         tr("Of those turned away, %1 might have passed but for a missing score.").arg(countText(counts.missingOnly));
}

void ApplyDialog::previewChanged() {
  if (!preview()) return;
  job().start([table = preview()->table, rule = rule_](const Monitor& monitor) { return decide(table, rule, monitor); },
              [this](const Decisions& decisions) {
                showStatus(Notice::Kind::Information, summary(decisions.counts));
                showNotes(decisions.notices);
                mainButton()->setEnabled(true);
              },
              [this](const std::exception_ptr& failure) { showFailure(failure); });
}

void ApplyDialog::accept() {
  const QString suggested = tr("%1 decisions.csv").arg(QFileInfo(toQt(source().path)).completeBaseName());
  const QString path = askFileToSave(this, tr("Save decisions"), tr("CSV (*.csv)"), suggested);
  if (!path.isEmpty()) saveTo(path);
}

void ApplyDialog::saveTo(const QString& path) {
  mainButton()->setEnabled(false);
  showStatus(Notice::Kind::Information, tr("Writing %1…").arg(QFileInfo(path).fileName()));
  job().start(
      [loaded = preview(), rule = rule_, guard = OpenFiles::guardForExport(),
       out = toStd(path)](const Monitor& monitor) mutable {
        return writeDecisionsTo(loaded->table, rule, claimDecisionsFile(guard, out), monitor);
      },
      [this, path](const Applied& applied) {
        const QString saved = tr("The decisions are in the column \"%1\" of %2.")
                                  .arg(toQt(applied.column), QDir::toNativeSeparators(path));
        showStatus(Notice::Kind::Information, summary(applied.counts) + ' ' + saved);
        showNotes(applied.notices);
        buttons()->button(QDialogButtonBox::Cancel)->setText(tr("Close"));
        buttons()->button(QDialogButtonBox::Cancel)->setFocus();
        mainButton()->setEnabled(true);
      },
      [this](const std::exception_ptr& failure) {
        showFailure(failure);
        mainButton()->setEnabled(true);
      });
}

void applyRuleToFile(QWidget* parent, const Rule& rule, const ThresholdWork& work, const Table& table) {
  const QString path = askFileToOpen(parent, ApplyDialog::tr("Apply the rule to a file"), tableFileFilters());
  if (path.isEmpty()) return;
  const DataSource source{.path = toStd(path), .options = {.missingCodes = work.data.options.missingCodes}};
  ApplyDialog dialog(withStepsOf(trimmedToRule(work.data, rule, table.columnNames()), source), rule, parent);
  if (const auto caution = placesCaution(rule, work.request.pool)) dialog.addCaution(toQt(*caution));
  dialog.exec();
}

}  // namespace greenline
