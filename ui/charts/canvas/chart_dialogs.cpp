#include "ui/charts/canvas/chart_dialogs.h"

#include <QtWidgets>

#include "core/base/error.h"
#include "ui/charts/canvas/chart.h"
#include "ui/charts/canvas/export.h"
#include "ui/common/dialogs.h"
#include "ui/common/text_table.h"

namespace greenline {
namespace {

class ExportDialog : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(ExportDialog)

 public:
  explicit ExportDialog(Chart& chart) : QDialog(&chart), chart_(chart) {
    setWindowTitle(tr("Export chart"));
    setObjectName("exportDialog");
    preview_->setFixedSize(560, 330);
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setAccessibleName(tr("Preview"));
    format_->addItem(tr("PNG image"), "png");
    format_->addItem(tr("SVG, a vector image"), "svg");
    format_->addItem(tr("PDF, a vector page"), "pdf");

    auto* size = new QHBoxLayout;
    width_ = addSide(*size, tr("Width"), 2 * chart.figureSize().width());
    size->addWidget(new QLabel(QStringLiteral("×")));
    height_ = addSide(*size, tr("Height"), 2 * chart.figureSize().height());
    size->addStretch();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    connect(buttons->addButton(tr("C&opy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this, [this] {
      copyChart(chart_, pixels());
      accept();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { askForFile(); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(preview_);
    form->addRow(tr("&Format"), format_);
    form->addRow(tr("Size"), size);
    form->addRow(buttons);
    save->setDefault(true);
    showPreview();
  }

 private:
  QSize pixels() const { return {width_->value(), height_->value()}; }

  QSpinBox* addSide(QHBoxLayout& row, const QString& name, int value) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(200, 8000);
    box->setSingleStep(100);
    box->setSuffix(tr(" px"));
    box->setValue(value);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, [this] { showPreview(); });
    row.addWidget(box);
    return box;
  }

  void showPreview() {
    const double ratio = devicePixelRatioF();
    QImage image = chartImage(chart_, pixels().scaled(preview_->size() * ratio, Qt::KeepAspectRatio));
    image.setDevicePixelRatio(ratio);
    preview_->setPixmap(QPixmap::fromImage(image));
  }

  void askForFile() {
    const QString ending = format_->currentData().toString();
    const QString path =
        askFileToSave(this, windowTitle(), format_->currentText() + " (*." + ending + ")", tr("chart") + u'.' + ending);
    if (path.isEmpty()) return;
    try {
      saveChart(chart_, claimExport(path), pixels());
      accept();
    } catch (const Error& error) {
      showError(this, tr("The chart was not saved."), QString::fromUtf8(error.what()));
    }
  }

  Chart& chart_;
  QLabel* preview_ = new QLabel;
  QComboBox* format_ = new QComboBox;
  QSpinBox* width_ = nullptr;
  QSpinBox* height_ = nullptr;
};

}  // namespace

void askToExport(Chart& chart) {
  auto* dialog = new ExportDialog(chart);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->open();
}

void showFigures(Chart& chart) {
  auto* dialog = new QDialog(&chart);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(chart.title());
  const ChartTable figures = chart.figures();
  auto* view = new TextTableView(Chart::tr("Chart figures"));
  view->table().setRows(figures.headers, {figures.rows.begin(), figures.rows.end()});
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QObject::connect(buttons->addButton(Chart::tr("C&opy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, view,
                   &TextTableView::copy);
  QObject::connect(buttons->addButton(Chart::tr("&Export as CSV…"), QDialogButtonBox::ActionRole),
                   &QPushButton::clicked, view, &TextTableView::exportCsv);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  auto* column = new QVBoxLayout(dialog);
  column->addWidget(view);
  column->addWidget(buttons);
  dialog->resize(860, 480);
  dialog->open();
}

QToolButton* exportButton(std::function<Chart*()> chart, QWidget* parent) {
  auto* button = new QToolButton(parent);
  button->setText(Chart::tr("Export"));
  button->setToolTip(Chart::tr("Save or copy the chart, or see its figures as a table"));
  button->setAccessibleName(Chart::tr("Export chart"));
  button->setFocusPolicy(Qt::StrongFocus);
  button->setPopupMode(QToolButton::InstantPopup);
  auto* menu = new QMenu(button);
  QObject::connect(menu, &QMenu::aboutToShow, button, [menu, chart = std::move(chart)] {
    menu->clear();
    if (Chart* shown = chart()) shown->addActionsTo(*menu);
  });
  button->setMenu(menu);
  return button;
}

QToolButton* exportButton(Chart* chart, QWidget* parent) {
  return exportButton([chart] { return chart; }, parent);
}

}  // namespace greenline
