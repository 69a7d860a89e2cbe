#pragma once

#include <QMenu>

namespace greenline {

// Lists the projects and tables opened last. Every window shares the list.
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
