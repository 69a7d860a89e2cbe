#pragma once

#include <QImage>
#include <QLabel>
#include <QScrollArea>
#include <functional>

#include "core/report/report.h"
#include "ui/common/job.h"
#include "ui/common/notice.h"

namespace greenline {

// Shows a report's pages as they would be printed, and what it would withhold. It makes them in the background.
class ReportPreview : public QWidget {
  Q_OBJECT

 public:
  // This is called on another thread, so it must own whatever it reads.
  using Composer = std::function<Report(const Monitor&)>;

  explicit ReportPreview(QWidget* parent = nullptr);

  // The earlier pages stay until the new ones are ready.
  void preview(Composer compose);
  // Shows a message in place of the pages.
  void explain(const QString& whyNoPages);

 private:
  void paintPages(Report report);
  void showPages(const std::vector<QImage>& images);

  Notice* withheld_;
  QScrollArea* scroll_;
  QLabel* status_;
  Job job_;
};

}  // namespace greenline
