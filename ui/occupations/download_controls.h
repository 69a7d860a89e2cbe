#pragma once

#include <QLabel>
#include <QPushButton>
#include <QWidget>
#include <map>

#include "ui/occupations/remembered_downloads.h"

namespace greenline {

// Opens O*NET and the wage table, and says where to get whichever is missing.
class DownloadControls : public QWidget {
  Q_OBJECT

 public:
  explicit DownloadControls(QWidget* parent = nullptr);

  void setWork(const OccupationWork& work);
  const QList<QAction*>& openActions() const { return openActions_; }

 signals:
  // An empty source means to do without.
  void chosen(greenline::Download download, const greenline::DataSource& source);

 private:
  struct Row {
    QPushButton* button;
    QLabel* whereFrom;
    QAction* remembered;
    QAction* without;
  };

  void addRow(Download download, const QString& label, const QString& whereFrom, const QList<QAction*>& opening);
  void choose(Download download, const QString& path);

  std::map<Download, Row> rows_;
  QList<QAction*> openActions_;
};

}  // namespace greenline
