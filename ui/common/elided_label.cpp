#include "ui/common/elided_label.h"

#include <QHelpEvent>
#include <QPainter>
#include <QTextLayout>
#include <QToolTip>

#include "ui/common/text.h"

namespace greenline {

ElidedLabel::ElidedLabel(Look look, int lines, QWidget* parent) : QWidget(parent), lines_(lines) {
  QFont shown = font();
  shown.setBold(look == Look::Bold);
  if (look == Look::Quiet) shown.setPointSizeF(0.9 * fontInfo().pointSizeF());
  setFont(shown);
  setForegroundRole(look == Look::Quiet ? QPalette::PlaceholderText : QPalette::WindowText);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setFixedHeight(lines * fontMetrics().height());
}

void ElidedLabel::setText(const QString& text) {
  if (std::exchange(text_, text) == text) return;
  setAccessibleDescription(text);
  update();
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setPen(colour());
  const QString text = text_.simplified();
  QTextLayout breaks(text, font());
  breaks.beginLayout();
  QRect box(0, 0, width(), fontMetrics().height());
  for (int number = 1; number <= lines_; ++number, box.translate(0, box.height())) {
    QTextLine line = breaks.createLine();
    if (!line.isValid()) break;
    line.setLineWidth(width());
    const QString rest = text.mid(line.textStart(), number < lines_ ? line.textLength() : -1).trimmed();
    painter.drawText(box, static_cast<int>(alignment_.toInt()),
                     fontMetrics().elidedText(rest, Qt::ElideRight, width()));
  }
  breaks.endLayout();
}

bool ElidedLabel::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                     plainToolTip((text_ + u'\n' + explanation_).trimmed()), this);
  return true;
}

}  // namespace greenline
