#pragma once

#include <QMenu>

namespace greenline {

// The projects and tables opened last, shared by every window.
class RecentMenu : public QMenu {
  Q_OBJECT

 public:
  explicit RecentMenu(QWidget* parent);

  void remember(const QString& path);

 signals:
  void chosen(const QString& path);

 private:
  void rebuild();
};

}  // namespace greenline
