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

// Plain text wrapped to a width. It measures the same on every device. Copies are cheap.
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
