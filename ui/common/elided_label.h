#pragma once

#include <QWidget>

namespace greenline {

// Wraps plain text into as many lines as fit in the box, and ends the last with … if there is more.
void drawElidedLines(QPainter& painter, const QRect& box, const QString& text, Qt::Alignment alignment);

// Shows plain text in a fixed number of lines, so that a change of text moves nothing. Its tooltip has the whole.
class ElidedLabel : public QWidget {
  Q_OBJECT
  Q_PROPERTY(QString text READ text)

 public:
  enum class Look { Plain, Quiet, Bold };

  explicit ElidedLabel(Look look = Look::Plain, int lines = 1, QWidget* parent = nullptr);

  void setText(const QString& text);
  const QString& text() const { return text_; }
  void setAlignment(Qt::Alignment alignment) { alignment_ = alignment; }
  // The tooltip gives this after the text.
  void setExplanation(const QString& explanation) { explanation_ = explanation; }

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool event(QEvent* event) override;
  virtual QColor colour() const { return palette().color(foregroundRole()); }

 private:
  QString text_;
  QString explanation_;
  Qt::Alignment alignment_ = Qt::AlignLeft;
};

}  // namespace greenline
