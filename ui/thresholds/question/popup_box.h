#pragma once

#include <QComboBox>
#include <QMenu>

namespace greenline {

// Looks like a drop-down list and sums a choice up in one line, but opens a menu, which may hold a whole form.
class PopupBox : public QComboBox {
  Q_OBJECT

 public:
  explicit PopupBox(QWidget* parent = nullptr);

  QMenu& menu() const { return *menu_; }
  void addForm(QWidget* form);
  void setSummary(const QString& text);

  void showPopup() override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QMenu* menu_;
};

}  // namespace greenline
