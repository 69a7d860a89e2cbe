#pragma once

#include <QImage>
#include <QPageSize>
#include <QPainter>

#include "ui/report/typesetter.h"

namespace greenline {

// Holds a report laid out on A4, or on Letter where that is usual. Any thread may make one once the QApplication
// exists, and that thread should also paint it.
class ReportPages {
 public:
  ReportPages(const Report& report, const std::vector<Drawing>& drawings);

  const QPageSize& paper() const { return paper_; }
  std::size_t count() const { return pages_.size(); }
  // Fills a device that is this wide with one page. Its resolution must be resolution().
  void paint(QPainter& painter, std::size_t page, double deviceWidth) const;
  QImage image(std::size_t page, int width) const;

  // At any other resolution Qt rescales a recorded picture.
  static int resolution() { return QPicture().logicalDpiX(); }

 private:
  void paintMarking(QPainter& painter) const;
  void paintFooter(QPainter& painter, std::size_t page) const;

  QString byline_;
  QString marking_;
  QPageSize paper_;
  QRectF sheet_;
  QRectF body_;
  std::vector<PageSlice> slices_;
  std::vector<PageOfSlices> pages_;
};

}  // namespace greenline
