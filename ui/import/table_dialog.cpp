#include "ui/import/table_dialog.h"

#include <QFileInfo>
#include <QScreen>
#include <algorithm>

#include "core/import/step_edits.h"
#include "core/rule/derive.h"
#include "core/table/packed/several_tables.h"
#include "ui/common/text.h"
#include "ui/import/shown_cell.h"
#include "ui/import/steps/recode_dialog.h"

namespace greenline {
namespace {

constexpr std::size_t kRowsShown = 100;
constexpr int kProgressSteps = 100;

QString shownName(const DataSource& source) {
  return source.path.empty() ? toQt(source.sample) : QFileInfo(toQt(source.path)).fileName();
}

}  // namespace

TableDialog::TableDialog(const DataSource& source, QWidget* parent)
    : QDialog(parent), options_(new ReadingOptions(toQt(source.path))), rows_(new TextTableView(tr("First rows"))) {
  setWindowTitle(tr("Open %1").arg(shownName(source)));
  resize(QSize(1100, 660).boundedTo(screen()->availableSize() - QSize(20, 50)));
  rows_->setEmptyText(tr("The first rows appear here once the file is read."));
  rows_->setShowGrid(true);
  rows_->setMinimumHeight(5 * fontMetrics().height());
  notes_->setReadOnly(true);
  notes_->setTabChangesFocus(true);
  notes_->setFixedHeight(4 * fontMetrics().lineSpacing());
  notes_->hide();
  describe(notes_, tr("Notes"), tr("What was skipped, merged or assumed while reading."));
  progress_->setAccessibleName(tr("Progress"));
  progress_->hide();
  mainButton()->setText(tr("Open"));

  auto* bottom = new QHBoxLayout;
  bottom->addWidget(progress_, 1);
  bottom->addWidget(buttons_);
  auto* column = new QVBoxLayout(this);
  column->addWidget(options_);
  column->addWidget(rows_, 1);
  column->addLayout(body_);
  column->addWidget(notes_);
  column->addWidget(status_);
  column->addLayout(bottom);

  connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(options_, &ReadingOptions::edited, this, [this](const ReadOptions& options) {
    DataSource changed = source_;
    changed.options = options;
    load(changed);
  });
  connect(&job_, &Job::busyChanged, progress_, &QWidget::hide);
  connect(&job_, &Job::progressed, this, [this](double fraction) {
    // Work that cannot say how far it is gets a bar that only moves.
    progress_->setMaximum(fraction > 0 && fraction < 1 ? kProgressSteps : 0);
    progress_->setValue(static_cast<int>(fraction * kProgressSteps));
    progress_->show();
  });
  load(source);
}

void TableDialog::done(int result) {
  job_.cancel();
  QDialog::done(result);
}

void TableDialog::load(const DataSource& source) {
  source_ = source;
  options_->setOptions(source.options);
  mainButton()->setEnabled(false);
  showStatus(Notice::Kind::Information, tr("Reading %1…").arg(shownName(source)));
  if (std::exchange(upToDate_, false)) previewChanged();
  job_.start(
      [source, earlier = preview_](const Monitor& monitor) { return loadPreview(source, earlier.get(), monitor); },
      [this](Preview preview) { showPreview(std::move(preview)); },
      [this](const std::exception_ptr& failure) {
        rows_->table().setRows({}, {});
        notes_->hide();
        showFailure(failure);
        if (source_ == withoutDerived(source_)) return;
        status_->addButton(tr("Remove the derived columns"), [this] { load(withoutDerived(source_)); });
      });
}

void TableDialog::showPreview(Preview preview) {
  preview_ = std::make_shared<const Preview>(std::move(preview));
  upToDate_ = true;
  const Table& table = preview_->table;
  options_->showDetected(*preview_);
  rows_->table().setRows(toQt(table.columnNames()), static_cast<int>(std::min(kRowsShown, table.rowCount())),
                         [table](int row, int column) { return shownCell(table, row, column); });
  showNotes({});
  previewChanged();
}

void TableDialog::previewChanged() {
  if (!preview()) return;
  showStatus(Notice::Kind::Information,
             tr("Rows read: %1. Columns: %2.")
                 .arg(countText(preview_->table.rowCount()), countText(preview_->columns.size())));
  mainButton()->setEnabled(true);
}

void TableDialog::showNotes(const std::vector<std::string>& notes) {
  QStringList lines = toQt(preview_->table.notices()) + toQt(notes);
  lines.removeDuplicates();
  notes_->setPlainText(messageText(toStd(lines.join('\n'))));
  notes_->setVisible(!lines.isEmpty());
}

void TableDialog::recode(const std::string& column) {
  RecodeDialog dialog(preview(), column, ColumnUse::Unsettled, this);
  if (dialog.exec() == QDialog::Accepted) load(withRecodes(source_, column, dialog.recodes()));
}

void TableDialog::showFailure(const std::exception_ptr& failure) {
  showStatus(Notice::Kind::Error, messageOf(failure));
  try {
    std::rethrow_exception(failure);
  } catch (const NotANumber& word) {
    if (!preview() || preview()->isDerived(word.column())) return;
    status_->addButton(tr("Recode…"), [this, column = word.column()] { recode(column); });
  } catch (const SeveralTables& archive) {
    options_->offerSheets(archive.names());
  } catch (const std::exception&) {
    return;
  }
}

}  // namespace greenline
