#include "ui/report/report_preview.h"

#include <QScrollBar>
#include <QVBoxLayout>

#include "ui/common/text.h"
#include "ui/report/report_pages.h"

namespace greenline {
namespace {

// At this width a table's text can still be read, and the dialog fits a small screen.
constexpr int kPreviewPageWidth = 720;
constexpr int kPreviewGap = 10;

}  // namespace

ReportPreview::ReportPreview(QWidget* parent)
    : QWidget(parent), withheld_(new Notice), scroll_(new QScrollArea), status_(hintLabel()) {
  withheld_->setObjectName("withheldNotice");
  scroll_->setAccessibleName(tr("Preview of the report's pages"));
  scroll_->setBackgroundRole(QPalette::Mid);
  scroll_->setAlignment(Qt::AlignHCenter);
  scroll_->setMinimumWidth(kPreviewPageWidth / 2);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addWidget(withheld_);
  column->addWidget(scroll_, 1);
  column->addWidget(status_);
  connect(&job_, &Job::failed, this, &ReportPreview::explain);
}

void ReportPreview::preview(Composer compose) {
  status_->setText(tr("Preparing the preview…"));
  job_.start(std::move(compose), [this](Report report) { paintPages(std::move(report)); });
}

void ReportPreview::explain(const QString& whyNoPages) {
  job_.cancel();
  withheld_->clear();
  delete scroll_->takeWidget();
  status_->setText(whyNoPages);
}

// Charts are widgets, so they are recorded on the GUI thread. The pages are set and painted in the job.
void ReportPreview::paintPages(Report report) {
  const bool withholds = !report.withheld.empty();
  const QString summary = withholds ? toQt(report.withheld)
                          : report.marking.empty()
                              ? tr("Nothing is withheld.")
                              : tr("Nothing is withheld, so small counts may identify people. Every "
                                   "page and table is marked as an internal copy.");
  const Notice::Kind kind = report.marking.empty() ? Notice::Kind::Information : Notice::Kind::Warning;
  std::vector<Drawing> drawings = drawFigures(report);
  job_.start(
      [report = std::move(report), drawings = std::move(drawings),
       ratio = devicePixelRatioF()](const Monitor& monitor) {
        const ReportPages pages(report, drawings);
        std::vector<QImage> images;
        for (std::size_t page = 0; page < pages.count(); ++page) {
          monitor.throwIfCancelled();
          images.emplace_back(pages.image(page, qRound(ratio * kPreviewPageWidth))).setDevicePixelRatio(ratio);
        }
        return images;
      },
      [this, summary, kind](const std::vector<QImage>& images) {
        withheld_->setMessage(kind, summary);
        showPages(images);
      });
}

void ReportPreview::showPages(const std::vector<QImage>& images) {
  auto* sheets = new QWidget;
  auto* column = new QVBoxLayout(sheets);
  column->setContentsMargins(kPreviewGap, kPreviewGap, kPreviewGap, kPreviewGap);
  column->setSpacing(kPreviewGap);
  for (const QImage& image : images) {
    auto* sheet = new QLabel;
    sheet->setObjectName("previewPage");
    sheet->setPixmap(QPixmap::fromImage(image));
    column->addWidget(sheet);
  }
  const int position = scroll_->verticalScrollBar()->value();
  scroll_->setWidget(sheets);
  scroll_->verticalScrollBar()->setValue(position);
  status_->setText(images.size() == 1 ? tr("Preview: 1 page") : tr("Preview: %1 pages").arg(images.size()));
}

}  // namespace greenline
