#pragma once

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QWidget>
#include <functional>

namespace greenline {

// Shows a banner of plain text with optional buttons. It is hidden while it has nothing to say.
class Notice : public QWidget {
  Q_OBJECT

 public:
  enum class Kind { Information, Warning, Error };

  explicit Notice(QWidget* parent = nullptr);

  // Replaces the text and removes the buttons. Empty text hides the banner.
  void setMessage(Kind kind, const QString& text);
  void clear() { setMessage(Kind::Information, {}); }
  // Offers a remedy beside the present message.
  QPushButton* addButton(const QString& text, const std::function<void()>& action);

  QString text() const { return label_->text(); }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Kind kind_ = Kind::Information;
  QHBoxLayout* row_;
  QLabel* icon_;
  QLabel* label_;
};

}  // namespace greenline
