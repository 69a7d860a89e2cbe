#pragma once

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QTextLayout>
#include <memory>

namespace greenline {

struct TextStyle {
  int pixels = 12;
  bool bold = false;
  QColor colour = 0x1b1f1d;

  QFont font() const;
  double widthOf(const QString& text) const;
};

// Holds plain text wrapped to a width, which measures the same on every device. Any thread may make one. Copies are
// cheap because they share a layout, so keep them on one thread.
class TextBox {
 public:
  TextBox(const QString& text, const TextStyle& style, double width, Qt::Alignment alignment = Qt::AlignLeft);

  double height() const { return height_; }
  void paint(QPainter& painter, QPointF topLeft) const;

 private:
  std::shared_ptr<QTextLayout> layout_;
  QColor colour_;
  double height_ = 0;
};

}  // namespace greenline
