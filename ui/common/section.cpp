#include "ui/common/section.h"

#include <QStyleOptionToolButton>
#include <QStylePainter>
#include <QVBoxLayout>

#include "ui/common/text.h"

namespace greenline {
namespace {

// Checked means open, which the arrow shows; the button should not look held down as well.
class HeadingButton : public QToolButton {
 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QStyleOptionToolButton option;
    initStyleOption(&option);
    option.state &= ~QStyle::State_On;
    option.arrowType = isChecked() ? Qt::DownArrow : Qt::RightArrow;
    QStylePainter(this).drawComplexControl(QStyle::CC_ToolButton, option);
  }
};

}  // namespace

Section::Section(const QString& title, QWidget* content, bool expanded, QWidget* parent)
    : QWidget(parent), heading_(new HeadingButton) {
  QFont bold;
  bold.setBold(true);
  heading_->setFont(bold);
  heading_->setAutoRaise(true);
  heading_->setCheckable(true);
  heading_->setChecked(expanded);
  heading_->setArrowType(Qt::RightArrow);
  heading_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  heading_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  setTitle(title);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(2);
  column->addWidget(heading_);
  column->addWidget(content);
  content->setVisible(expanded);
  connect(heading_, &QToolButton::toggled, content, &QWidget::setVisible);
  connect(heading_, &QToolButton::clicked, this, [this](bool open) {
    if (open) emit opened();
  });
}

void Section::setTitle(const QString& title) {
  heading_->setText(withoutMnemonics(title));
}

}  // namespace greenline
