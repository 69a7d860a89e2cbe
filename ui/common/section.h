#pragma once

#include <QToolButton>
#include <QWidget>

namespace greenline {

// Shows a heading that folds its content away. Give it an object name, and the window remembers whether it was open.
class Section : public QWidget {
  Q_OBJECT

 public:
  Section(const QString& title, QWidget* content, bool expanded = true, QWidget* parent = nullptr);

  void setTitle(const QString& title);
  bool isExpanded() const { return heading_->isChecked(); }
  void setExpanded(bool expanded) { heading_->setChecked(expanded); }

 signals:
  void opened();

 private:
  QToolButton* heading_;
};

}  // namespace greenline
