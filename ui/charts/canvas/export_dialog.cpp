#include "ui/charts/canvas/export_dialog.h"

#include <QtWidgets>
#include <array>

#include "core/base/error.h"
#include "ui/charts/canvas/chart.h"
#include "ui/charts/canvas/export.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

struct SizePreset {
  const char* name = nullptr;
  QSize pixels;
  double magnification = 1;
};

// Each magnification makes the text about as large on the slide as that of the first.
constexpr std::array<SizePreset, 3> kSizePresets{{
    {QT_TRANSLATE_NOOP("ExportDialog", "Wide slide (16:9)"), {1920, 1080}, 1},
    {QT_TRANSLATE_NOOP("ExportDialog", "Standard slide (4:3)"), {1600, 1200}, 1.2},
    {QT_TRANSLATE_NOOP("ExportDialog", "Half of a wide slide"), {1200, 1350}, 1.6},
}};

constexpr QSize kPreviewSize(720, 450);
constexpr int kFormWidth = 330;
constexpr int kTypingPauseMilliseconds = 120;

class ExportDialog : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(ExportDialog)

 public:
  explicit ExportDialog(Chart& chart) : QDialog(&chart), chart_(chart) {
    setWindowTitle(tr("Export Chart"));
    setObjectName("exportDialog");
    preview_->setFixedSize(kPreviewSize);
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setAccessibleName(tr("Preview"));
    pause_.setSingleShot(true);
    pause_.setInterval(kTypingPauseMilliseconds);
    pause_.callOnTimeout(this, [this] { showPreview(); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    save->setToolTip(tr("As a PNG image, an SVG drawing or a PDF page"));
    connect(buttons->addButton(tr("C&opy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this, [this] {
      copyChart(chart_, options());
      accept();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { askForFile(); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->setHorizontalSpacing(14);
    QWidget* form = makeForm();
    grid->addWidget(form, 0, 0, labels_ ? Qt::Alignment() : Qt::AlignTop);
    grid->addWidget(preview_, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    save->setDefault(true);
    showPreview();
  }

 private:
  QWidget* makeForm() {
    title_->setText(chart_.title());
    title_->setCursorPosition(0);
    title_->setAccessibleName(tr("Title"));
    caption_->setPlainText(chart_.subtitle().simplified());
    caption_->setAccessibleName(tr("Caption"));
    caption_->setTabChangesFocus(true);
    caption_->setFixedHeight(6 * fontMetrics().height());
    theme_->addItems({tr("Light"), tr("Dark")});
    theme_->setAccessibleName(tr("Background"));
    connect(title_, &QLineEdit::textChanged, this, [this] { pause_.start(); });
    connect(caption_, &QPlainTextEdit::textChanged, this, [this] { pause_.start(); });
    connect(theme_, &QComboBox::currentIndexChanged, this, [this] { showPreview(); });

    auto* panel = new QWidget;
    panel->setFixedWidth(kFormWidth);
    auto* form = new QFormLayout(panel);
    form->setContentsMargins(0, 0, 0, 0);
    form->addRow(tr("&Title"), title_);
    form->addRow(tr("C&aption"), caption_);
    addSizeRows(*form);
    form->addRow(tr("&Background"), theme_);
    addLabelRows(*form);
    return panel;
  }

  void addSizeRows(QFormLayout& form) {
    for (const SizePreset& preset : kSizePresets) size_->addItem(tr(preset.name));
    size_->addItem(tr("Another size"));
    size_->setAccessibleName(tr("Size"));
    auto* sides = new QHBoxLayout;
    width_ = addSide(*sides, tr("Width"), kSizePresets.front().pixels.width());
    sides->addWidget(new QLabel(QStringLiteral("×")));
    height_ = addSide(*sides, tr("Height"), kSizePresets.front().pixels.height());
    form.addRow(tr("Si&ze"), size_);
    form.addRow(QString(), sides);
    connect(size_, &QComboBox::currentIndexChanged, this, [this] {
      if (const SizePreset* chosen = preset()) {
        const QSignalBlocker quietWidth(width_);
        const QSignalBlocker quietHeight(height_);
        width_->setValue(chosen->pixels.width());
        height_->setValue(chosen->pixels.height());
      }
      showPreview();
    });
  }

  QSpinBox* addSide(QHBoxLayout& row, const QString& name, int value) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(200, 8000);
    box->setSingleStep(100);
    box->setSuffix(tr(" px"));
    box->setValue(value);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, [this] {
      size_->setCurrentIndex(static_cast<int>(kSizePresets.size()));
      pause_.start();
    });
    row.addWidget(box, 1);
    return box;
  }

  void addLabelRows(QFormLayout& form) {
    const std::vector<PointLabel> labels = chart_.pointLabels();
    if (labels.empty()) return;
    labels_ = new QListWidget;
    labels_->setAccessibleName(tr("Points to label"));
    labels_->setUniformItemSizes(true);
    labels_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const PointLabel& label : labels) {
      auto* item = new QListWidgetItem(label.name, labels_);
      item->setToolTip(plainToolTip(label.name + u'\n' + label.detail));
      item->setCheckState(label.byDefault ? Qt::Checked : Qt::Unchecked);
    }
    connect(labels_, &QListWidget::itemChanged, this, [this] { showPreview(); });
    auto* heading = new QLabel(tr("&Points to label"));
    heading->setBuddy(labels_);
    form.addRow(heading);
    form.addRow(labels_);
  }

  // Returns null for a size of the user's own.
  const SizePreset* preset() const {
    const auto index = static_cast<std::size_t>(size_->currentIndex());
    return index < kSizePresets.size() ? &kSizePresets.at(index) : nullptr;
  }

  FigureOptions options() const {
    FigureOptions chosen{.pixels = {width_->value(), height_->value()},
                         .magnification = preset() ? preset()->magnification : 1,
                         .theme = static_cast<FigureTheme>(theme_->currentIndex()),
                         .title = title_->text(),
                         .caption = caption_->toPlainText()};
    if (!labels_) return chosen;
    chosen.labels.emplace();
    for (int row = 0; row < labels_->count(); ++row) {
      if (labels_->item(row)->checkState() == Qt::Checked) chosen.labels->append(labels_->item(row)->text());
    }
    return chosen;
  }

  void showPreview() {
    const double ratio = devicePixelRatioF();
    FigureOptions small = options();
    small.pixels.scale(kPreviewSize * ratio, Qt::KeepAspectRatio);
    QImage image = chartImage(chart_, small);
    image.setDevicePixelRatio(ratio);
    preview_->setPixmap(QPixmap::fromImage(image));
  }

  void askForFile() {
    const QString path = askFileToSave(
        this, windowTitle(), tr("PNG images (*.png);;SVG drawings (*.svg);;PDF documents (*.pdf)"), tr("chart"));
    if (path.isEmpty()) return;
    try {
      saveChart(chart_, claimExport(path), options());
      accept();
    } catch (const Error& error) {
      showError(this, tr("The chart was not saved."), messageText(error.what()));
    }
  }

  Chart& chart_;
  QLabel* preview_ = new QLabel;
  QLineEdit* title_ = new QLineEdit;
  QPlainTextEdit* caption_ = new QPlainTextEdit;
  QComboBox* size_ = new QComboBox;
  QComboBox* theme_ = new QComboBox;
  QSpinBox* width_ = nullptr;
  QSpinBox* height_ = nullptr;
  QListWidget* labels_ = nullptr;  // A chart with no points to label has no list.
  QTimer pause_;
};

}  // namespace

void askToExport(Chart& chart) {
  auto* dialog = new ExportDialog(chart);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->open();
}

}  // namespace greenline
