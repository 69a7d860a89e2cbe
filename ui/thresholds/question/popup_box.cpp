#include "ui/thresholds/question/popup_box.h"

#include <QStylePainter>
#include <QWidgetAction>

namespace greenline {

PopupBox::PopupBox(QWidget* parent) : QComboBox(parent), menu_(new QMenu(this)) {
  setFocusPolicy(Qt::StrongFocus);
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  setMinimumContentsLength(3);
  addItem({});
}

void PopupBox::addForm(QWidget* form) {
  form->setMinimumWidth(20 * fontMetrics().height());
  auto* holder = new QWidgetAction(menu_);
  holder->setDefaultWidget(form);
  menu_->addAction(holder);
  // A menu measures its entries only when they change, and the form grows and shrinks with the table.
  connect(menu_, &QMenu::aboutToShow, form, [this, holder] {
    menu_->removeAction(holder);
    menu_->addAction(holder);
  });
}

void PopupBox::setSummary(const QString& text) {
  setItemText(0, text.simplified());
}

void PopupBox::showPopup() {
  menu_->popup(mapToGlobal(rect().bottomLeft()));
  hidePopup();
}

void PopupBox::paintEvent(QPaintEvent* /*event*/) {
  QStyleOptionComboBox option;
  initStyleOption(&option);
  const int room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
  option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room - 2);
  QStylePainter painter(this);
  painter.drawComplexControl(QStyle::CC_ComboBox, option);
  painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

}  // namespace greenline
