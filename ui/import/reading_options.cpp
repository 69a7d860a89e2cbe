#include "ui/import/reading_options.h"

#include <QBoxLayout>
#include <QSignalBlocker>
#include <algorithm>

#include "core/table/option_names.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr int kDetectHeader = -1;

// The first item of each list leaves the choice to the file, and has no data.
void fillChoices(QComboBox* box, std::initializer_list<std::pair<QString, int>> choices) {
  box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  box->addItem(ReadingOptions::tr("Detect"));
  for (const auto& [text, value] : choices) box->addItem(text, value);
}

template <typename Value>
void showChoice(QComboBox* box, std::optional<Value> value) {
  box->setCurrentIndex(value ? box->findData(static_cast<int>(*value)) : 0);
}

template <typename Value>
void takeChoice(const QComboBox* box, std::optional<Value>& value) {
  // A project may hold a separator that the list lacks.
  if (box->currentIndex() < 0) return;
  value = box->currentIndex() == 0 ? std::nullopt : std::optional(static_cast<Value>(box->currentData().toInt()));
}

void nameDetected(QComboBox* box, int value) {
  const int index = box->findData(value);
  const bool known = box->currentIndex() == 0 && index > 0;
  box->setItemText(
      0, known ? ReadingOptions::tr("%1 (detected)").arg(box->itemText(index)) : ReadingOptions::tr("Detect"));
}

int encodingData(std::string_view name) {
  return static_cast<int>(parseEncoding(name));
}

// A file or a project may have an encoding that is not among the common ones.
void offerEncoding(QComboBox* box, Encoding encoding) {
  if (box->findData(static_cast<int>(encoding)) < 0)
    box->addItem(toQt(encodingName(encoding)).toUpper(), static_cast<int>(encoding));
}

}  // namespace

ReadingOptions::ReadingOptions(const QString& path, QWidget* parent) : QWidget(parent) {
  (new QHBoxLayout(this))->setContentsMargins({});
  fillChoices(separator_,
              {{tr("Comma"), ','}, {tr("Semicolon"), ';'}, {tr("Tab"), '\t'}, {tr("Bar"), '|'}, {tr("Space"), ' '}});
  fillChoices(encoding_, {{tr("UTF-8"), encodingData("utf-8")},
                          {tr("UTF-16 LE"), encodingData("utf-16le")},
                          {tr("UTF-16 BE"), encodingData("utf-16be")},
                          {tr("Windows-1252"), encodingData("windows-1252")},
                          {tr("Mac Roman"), encodingData("macintosh")},
                          {tr("Central European (1250)"), encodingData("windows-1250")},
                          {tr("Cyrillic (1251)"), encodingData("windows-1251")},
                          {tr("Greek (1253)"), encodingData("windows-1253")},
                          {tr("Turkish (1254)"), encodingData("windows-1254")},
                          {tr("Hebrew (1255)"), encodingData("windows-1255")},
                          {tr("Arabic (1256)"), encodingData("windows-1256")},
                          {tr("Baltic (1257)"), encodingData("windows-1257")},
                          {tr("Vietnamese (1258)"), encodingData("windows-1258")},
                          {tr("Japanese (Shift JIS)"), encodingData("shift_jis")},
                          {tr("Chinese (GB18030)"), encodingData("gb18030")},
                          {tr("Chinese (Big5)"), encodingData("big5")},
                          {tr("Korean (949)"), encodingData("windows-949")}});
  fillChoices(decimalMark_, {{tr("Point"), static_cast<int>(DecimalMark::Point)},
                             {tr("Comma"), static_cast<int>(DecimalMark::Comma)}});
  sheet_->setMinimumContentsLength(16);
  sheet_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  sheet_->setEditable(true);
  headerLine_->setRange(kDetectHeader, 1'000'000);
  headerLine_->setSpecialValueText(tr("Detect"));
  headerLine_->setKeyboardTracking(false);
  headerLine_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 (detected)").arg(10'000)));
  missingCodes_->setPlaceholderText(tr("such as -9; 999"));

  addField(sheet_, tr("Sheet"), tr("The worksheet, or the file in a zip archive, that holds the table."));
  if (!path.contains(".xls", Qt::CaseInsensitive) && !path.endsWith(".zip", Qt::CaseInsensitive))
    sheet_->parentWidget()->hide();
  addField(separator_, tr("Separator"), tr("The character between the cells of a row."));
  addField(encoding_, tr("Encoding"), tr("How letters are stored. Try another if accented letters look wrong."));
  addField(decimalMark_, tr("Decimal mark"), tr("Whether three and a half is written 3.5 or 3,5."));
  addField(headerLine_, tr("Names on line"),
           tr("The line that holds the column names, or 0 if there is none. Lines above it are skipped."));
  addField(missingCodes_, tr("Codes for a missing score"),
           tr("Blank, NA, N/A, a full stop, #NULL! and #N/A always count as missing. Add your own, with semicolons "
              "between them."),
           1);

  for (QComboBox* box : {separator_, encoding_, decimalMark_})
    connect(box, &QComboBox::activated, this, &ReadingOptions::takeEdits);
  connect(sheet_, &QComboBox::textActivated, this, [this](const QString& sheet) {
    options_.sheet = toStd(sheet);
    options_.headerLine.reset();
    emit edited(options_);
  });
  connect(headerLine_, &QSpinBox::valueChanged, this, &ReadingOptions::takeEdits);
  connect(missingCodes_, &QLineEdit::editingFinished, this, &ReadingOptions::takeEdits);
}

void ReadingOptions::addField(QWidget* control, const QString& name, const QString& explanation, int stretch) {
  auto* field = new QWidget;
  auto* column = new QVBoxLayout(field);
  column->setContentsMargins({});
  column->setSpacing(2);
  auto* label = new QLabel(name);
  label->setBuddy(control);
  column->addWidget(label);
  column->addWidget(control);
  describe(control, name, explanation);
  static_cast<QHBoxLayout*>(layout())->addWidget(field, stretch);
}

void ReadingOptions::setOptions(const ReadOptions& options) {
  options_ = options;
  showChoice(separator_, options.separator);
  if (options.encoding) offerEncoding(encoding_, *options.encoding);
  showChoice(encoding_, options.encoding);
  showChoice(decimalMark_, options.decimalMark);
  const QSignalBlocker blocker(headerLine_);
  headerLine_->setValue(options.headerLine ? static_cast<int>(*options.headerLine) : kDetectHeader);
  missingCodes_->setText(toQt(options.missingCodes).join("; "));
}

void ReadingOptions::offerSheets(const std::vector<std::string>& names) {
  sheet_->setEditable(false);
  sheet_->clear();
  sheet_->setPlaceholderText(tr("Choose a file"));
  sheet_->addItems(toQt(names));
  sheet_->parentWidget()->show();
}

void ReadingOptions::showDetected(const Preview& preview) {
  const FileFormat& format = preview.table.format();
  const bool isText = format.kind == FileKind::Text;
  const bool isWorkbook = format.kind == FileKind::Workbook;
  sheet_->parentWidget()->setVisible(!format.sheets.empty());
  for (QComboBox* box : {separator_, encoding_}) box->parentWidget()->setVisible(isText);
  decimalMark_->parentWidget()->setVisible(isText || isWorkbook);
  headerLine_->parentWidget()->setVisible(isText || isWorkbook);

  sheet_->setEditable(false);
  sheet_->clear();
  sheet_->addItems(toQt(format.sheets));
  sheet_->setCurrentText(toQt(format.sheet));
  nameDetected(separator_, format.separator);
  offerEncoding(encoding_, format.encoding);
  nameDetected(encoding_, static_cast<int>(format.encoding));
  const auto marked = std::find_if(preview.columns.begin(), preview.columns.end(),
                                   [](const ColumnSummary& it) { return it.decimalMark; });
  nameDetected(decimalMark_, marked == preview.columns.end() ? -1 : static_cast<int>(*marked->decimalMark));
  const QString line = format.headerLine == 0 ? tr("None") : QString::number(format.headerLine);
  headerLine_->setSpecialValueText(options_.headerLine ? tr("Detect") : tr("%1 (detected)").arg(line));
}

void ReadingOptions::takeEdits() {
  ReadOptions options = options_;
  takeChoice(separator_, options.separator);
  takeChoice(encoding_, options.encoding);
  takeChoice(decimalMark_, options.decimalMark);
  options.headerLine =
      headerLine_->value() == kDetectHeader ? std::nullopt : std::optional<std::size_t>(headerLine_->value());
  if (missingCodes_->isModified()) {
    options.missingCodes.clear();
    for (const QString& code : missingCodes_->text().split(';')) {
      if (!code.trimmed().isEmpty()) options.missingCodes.push_back(toStd(code.trimmed()));
    }
  }
  if (options != options_) emit edited(options);
}

}  // namespace greenline
