#include "ui/common/elided_label.h"

#include <QHelpEvent>
#include <QPainter>
#include <QTextLayout>
#include <QToolTip>
#include <algorithm>

#include "ui/common/text.h"

namespace greenline {

void drawElidedLines(QPainter& painter, const QRect& box, const QString& text, Qt::Alignment alignment) {
  const QFontMetrics metrics = painter.fontMetrics();
  const QString plain = text.simplified();
  QStringList lines;
  QTextLayout breaks(plain, painter.font());
  breaks.beginLayout();
  for (int left = std::max(1, box.height() / metrics.height()); left > 0; --left) {
    QTextLine line = breaks.createLine();
    if (!line.isValid()) break;
    line.setLineWidth(box.width());
    lines << metrics.elidedText(plain.mid(line.textStart(), left > 1 ? line.textLength() : -1).trimmed(),
                                Qt::ElideRight, box.width());
  }
  breaks.endLayout();
  painter.drawText(box, static_cast<int>(alignment.toInt()), lines.join(u'\n'));
}

ElidedLabel::ElidedLabel(Look look, int lines, QWidget* parent) : QWidget(parent) {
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
  drawElidedLines(painter, rect(), text_, alignment_);
}

bool ElidedLabel::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                     plainToolTip((text_ + u'\n' + explanation_).trimmed()), this);
  return true;
}

}  // namespace greenline
