#include "ui/charts/canvas/chart_dialogs.h"

#include <QtWidgets>

#include "ui/charts/canvas/chart.h"
#include "ui/common/text_table.h"

namespace greenline {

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
