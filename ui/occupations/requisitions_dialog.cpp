#include "ui/occupations/requisitions_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>

#include "core/occupations/requisitions/requisition_list.h"
#include "core/occupations/requisitions/requisition_sheet.h"
#include "core/table/plain_list.h"
#include "ui/common/dialogs.h"
#include "ui/common/notice.h"
#include "ui/common/text.h"
#include "ui/common/text_table.h"

namespace greenline {
namespace {

constexpr int kTypedLinesInView = 5;
constexpr int kWidestSheetColumn = 340;

struct AnsweredList {
  Requisitions requisitions;
  std::shared_ptr<const RequisitionSheet> sheet;
};

}  // namespace

RequisitionsDialog::RequisitionsDialog(QWidget* parent)
    : QDialog(parent),
      openFiles_(
          OpenFiles::Kind::Data,
          [this] { return list_ && !list_->path().empty() ? std::vector{list_->path()} : std::vector<std::string>(); }),
      typed_(new QPlainTextEdit),
      columnLabel_(new QLabel(tr("The &titles are in"))),
      column_(new QComboBox),
      notice_(new Notice),
      sheet_(new TextTableView(tr("Requisitions"))),
      credits_(smallPrint()),
      export_(new QPushButton(tr("&Export as CSV…"))) {
  setWindowTitle(tr("List of Requisitions"));
  resize(1100, 620);
  typed_->setAccessibleName(tr("Job titles"));
  typed_->setPlaceholderText(tr("Type or paste job titles, one on each line, or paste cells from a spreadsheet."));
  typed_->setTabChangesFocus(true);
  typed_->setFixedHeight((kTypedLinesInView + 1) * fontMetrics().lineSpacing());
  column_->setPlaceholderText(tr("Choose a column"));
  column_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  columnLabel_->setBuddy(column_);
  sheet_->setEmptyText(
      tr("Each title gets its occupation, its code, and the nearest occupations that are more diverse.\n"
         "The goal and the limits are those of the main window."));
  sheet_->horizontalHeader()->setMaximumSectionSize(kWidestSheetColumn);
  sheet_->setWordWrap(false);

  auto* open = new QPushButton(tr("&Open File…"));
  connect(open, &QPushButton::clicked, this, [this] {
    const QString path = askFileToOpen(this, tr("Open Requisitions"), tableFileFilters());
    if (!path.isEmpty()) openFile(path);
  });
  connect(typed_, &QPlainTextEdit::textChanged, this, &RequisitionsDialog::readTyped);
  connect(column_, &QComboBox::activated, this, &RequisitionsDialog::answer);
  connect(&reading_, &Job::failed, this, [this](const QString& problem) {
    list_.reset();
    showNothing(problem);
  });
  connect(&answering_, &Job::failed, this, &RequisitionsDialog::showNothing);
  connect(export_, &QPushButton::clicked, sheet_, &TextTableView::exportCsv);
  connect(sheet_, &QTableView::activated, this, [this](const QModelIndex& index) {
    if (const auto& advice = rows_.at(index.row()).advice) emit occupationChosen(toQt(advice->answer.current.name));
  });

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  buttons->addButton(export_, QDialogButtonBox::ActionRole);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  auto* beside = new QVBoxLayout;
  beside->addWidget(open);
  beside->addWidget(columnLabel_);
  beside->addWidget(column_);
  beside->addStretch();
  auto* input = new QHBoxLayout;
  input->addWidget(typed_, 5);
  input->addLayout(beside, 1);
  auto* foot = new QHBoxLayout;
  foot->addWidget(credits_, 1);
  foot->addWidget(buttons, 0, Qt::AlignBottom);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(input);
  layout->addWidget(notice_);
  layout->addWidget(sheet_, 1);
  layout->addLayout(foot);
  for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
  showNothing();
}

void RequisitionsDialog::setBasis(std::shared_ptr<const OccupationData> tables, const OccupationRequest& request) {
  OccupationRequest forAnyTitle = request;
  forAnyTitle.occupation.clear();
  if (tables == data_ && forAnyTitle == request_) return;
  data_ = std::move(tables);
  request_ = std::move(forAnyTitle);
  credits_->setText(toQt(data_->credits).join(' '));
  answer();
}

void RequisitionsDialog::openFile(const QString& path) {
  reading_.start(
      [source = DataSource{.path = toStd(path)}](const Monitor& monitor) { return loadRequisitions(source, monitor); },
      [this](const Table& list) {
        const QSignalBlocker quiet(typed_);
        typed_->clear();
        showList(list);
      });
}

void RequisitionsDialog::readTyped() {
  const QString text = typed_->toPlainText();
  if (!text.trimmed().isEmpty()) {
    reading_.start([pasted = toStd(text)](const Monitor&) { return parseRequisitions(pasted); },
                   [this](const Table& list) { showList(list); });
    return;
  }
  reading_.cancel();
  list_.reset();
  showNothing();
}

void RequisitionsDialog::showList(const Table& list) {
  const bool sameColumns = list_ && list_->columnNames() == list.columnNames();
  list_ = list;
  if (!sameColumns) {
    column_->clear();
    column_->addItems(toQt(list.columnNames()));
    try {
      const std::optional<std::size_t> column = findTitleColumn(list);
      column_->setCurrentIndex(column ? static_cast<int>(*column) : -1);
    } catch (const Error& error) {
      return showNothing(messageText(error.what()));
    }
  }
  answer();
}

void RequisitionsDialog::answer() {
  if (!list_ || !data_) return;
  if (column_->currentIndex() < 0) {
    showNothing();
    notice_->setMessage(Notice::Kind::Warning, tr("Choose the column that holds the job titles, on the right."));
    return;
  }
  answering_.start(
      [list = *list_, column = column_->currentIndex(), tables = data_, request = request_](const Monitor& monitor) {
        Requisitions requisitions = answerRequisitions(list, column, *tables, request, monitor);
        auto sheet = std::make_shared<const RequisitionSheet>(sheetOf(list, requisitions));
        return AnsweredList{std::move(requisitions), std::move(sheet)};
      },
      [this, list = *list_](AnsweredList answered) {
        QStringList lines = toQt(noticesOfList(list));
        const QString from = list.path().empty() ? QString() : toQt(list.name()) + ". ";
        lines.prepend(from + toQt(requisitionsSentence(answered.requisitions)) + ' ' +
                      tr("Double-click a row to see it in the main window."));
        notice_->setMessage(Notice::Kind::Information, lines.join('\n'));
        rows_ = std::move(answered.requisitions.rows);
        sheet_->table().setRows(
            toQt(answered.sheet->headings), static_cast<int>(rows_.size()),
            [sheet = answered.sheet](int row, int column) { return toQt(sheet->rows[row][column]); });
        sheet_->resizeColumnsToContents();
        showControls();
      });
}

void RequisitionsDialog::showNothing(const QString& problem) {
  answering_.cancel();
  rows_.clear();
  sheet_->table().setRows({}, {});
  notice_->setMessage(Notice::Kind::Error, problem);
  showControls();
}

void RequisitionsDialog::showControls() {
  const bool severalColumns = list_ && list_->columnNames().size() > 1;
  columnLabel_->setVisible(severalColumns);
  column_->setVisible(severalColumns);
  export_->setEnabled(!rows_.empty());
}

}  // namespace greenline
