#include "ui/common/notice.h"

#include <QPainter>
#include <QStyle>

#include "ui/common/text.h"

namespace greenline {
namespace {

struct NoticeAppearance {
  QStyle::StandardPixmap icon;
  QColor colour;
};

NoticeAppearance appearanceOf(Notice::Kind kind) {
  if (kind == Notice::Kind::Error) return {QStyle::SP_MessageBoxCritical, 0xd55e00};
  if (kind == Notice::Kind::Warning) return {QStyle::SP_MessageBoxWarning, 0xe69f00};
  return {QStyle::SP_MessageBoxInformation, 0x7f8f8a};
}

}  // namespace

Notice::Notice(QWidget* parent)
    : QWidget(parent), row_(new QHBoxLayout(this)), icon_(new QLabel), label_(plainLabel()) {
  label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  row_->setContentsMargins(8, 6, 8, 6);
  row_->addWidget(icon_);
  row_->addWidget(label_, 1);
  hide();
}

void Notice::setMessage(Kind kind, const QString& text) {
  kind_ = kind;
  // The buttons are deleted later, because one of them may be the caller.
  for (QPushButton* button : findChildren<QPushButton*>()) {
    button->setParent(nullptr);
    button->deleteLater();
  }
  icon_->setPixmap(style()->standardIcon(appearanceOf(kind).icon).pixmap(QSize(16, 16), devicePixelRatioF()));
  label_->setText(messageText(toStd(text)));
  setAccessibleName(label_->text());
  setVisible(!text.isEmpty());
  update();
}

QPushButton* Notice::addButton(const QString& text, const std::function<void()>& action) {
  auto* button = new QPushButton(text);
  connect(button, &QPushButton::clicked, this, action);
  row_->addWidget(button);
  return button;
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
  QColor colour = appearanceOf(kind_).colour;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(colour);
  colour.setAlpha(36);
  painter.setBrush(colour);
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

}  // namespace greenline
