#include "ui/thresholds/data/data_actions.h"

#include "core/import/step_edits.h"
#include "core/table/prepare/skipped_lines.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/import/formula_dialog.h"
#include "ui/import/import.h"
#include "ui/import/steps/bands_dialog.h"
#include "ui/import/steps/display_names_dialog.h"
#include "ui/import/steps/recode_dialog.h"

namespace greenline {

DataActions::DataActions(ThresholdSession& session, QWidget* parent)
    : QObject(parent), session_(session), window_(parent) {}

void DataActions::take(const QString& label, const ThresholdWork& changed) {
  session_.edit(label, [&](ThresholdWork& work) { work = changed; });
}

void DataActions::recode(const std::string& column) {
  const std::shared_ptr<const Preview> preview = session_.loader().preview();
  RecodeDialog dialog(preview, column, useOf(session_.work().request, column), window_);
  if (dialog.exec() == QDialog::Accepted)
    take(tr("Recode"), withRecodes(session_.work(), *preview, column, dialog.recodes()));
}

void DataActions::name(const std::string& column) {
  DisplayNamesDialog dialog(session_.work(), session_.loader().preview(), column, window_);
  if (dialog.exec() == QDialog::Accepted) take(tr("Change Display Names"), dialog.work());
}

void DataActions::leaveOut(std::span<const std::size_t> rows) {
  session_.edit(tr("Leave Out Lines"),
                [&](ThresholdWork& work) { work.data = withoutRows(work.data, *session_.loader().table(), rows); });
}

void DataActions::addColumn(const QString& label, const DefinedColumn& definition) {
  emit columnChosen(definition.name);
  session_.edit(label, [&](ThresholdWork& work) { work.data.definitions.push_back(definition); });
}

void DataActions::addFormula() {
  const std::shared_ptr<const Preview> preview = session_.loader().preview();
  FormulaDialog dialog(*preview, window_);
  if (dialog.exec() == QDialog::Accepted) addColumn(tr("Add Computed Column"), dialog.definition());
}

void DataActions::addBands(const std::string& column) {
  BandsDialog dialog(session_.loader().preview(), column, window_);
  if (dialog.exec() == QDialog::Accepted) addColumn(tr("Add Bands"), dialog.definition());
}

void DataActions::addFile() {
  const std::shared_ptr<const Preview> preview = session_.loader().preview();
  const QString path = askFileToOpen(window_, tr("Add the Rows of Another File"), tableFileFilters());
  if (path.isEmpty()) return;
  const ReadOptions options = withRepeatedLines({}, session_.work().data.options.skippedLines);
  const std::optional<DataSource> file = importTable(window_, {.path = toStd(path), .options = options});
  if (file) take(tr("Add Rows"), withFileAppended(session_.work(), *preview, *file));
}

}  // namespace greenline
