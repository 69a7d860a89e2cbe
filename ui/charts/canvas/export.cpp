#include "ui/charts/canvas/export.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPdfWriter>
#include <QSaveFile>
#include <QSvgGenerator>
#include <algorithm>

#include "core/base/chart_format.h"
#include "core/base/error.h"
#include "ui/charts/canvas/chart.h"

namespace greenline {
namespace {

// The figure's own size, grown one way to the shape asked for, so that no shape leaves the plot short of room.
QSize layoutSize(const Chart& chart, QSize pixels) {
  return pixels.isEmpty() ? chart.figureSize() : pixels.scaled(chart.figureSize(), Qt::KeepAspectRatioByExpanding);
}

void paintOn(QPaintDevice& device, QSize size, const Chart& chart, QSize pixels) {
  QPainter painter(&device);
  chart.paintFigure(painter, QRect(QPoint(), size), layoutSize(chart, pixels).width());
}

void writeSvg(QIODevice& out, const Chart& chart, QSize pixels) {
  const QSize size = layoutSize(chart, pixels);
  QSvgGenerator generator;
  generator.setOutputDevice(&out);
  generator.setSize(size);
  generator.setViewBox(QRect(QPoint(), size));
  generator.setResolution(chart.logicalDpiX());  // Any other shifts and shrinks the text.
  // Qt 6.4 writes these two into the file as they are, and later versions escape them.
  generator.setTitle(chart.title().remove(u'<').remove(u'>').remove(u'&'));
  generator.setDescription(QStringLiteral("Greenline"));
  paintOn(generator, size, chart, pixels);
}

void writePdf(QIODevice& out, const Chart& chart, QSize pixels) {
  const QSize size = layoutSize(chart, pixels);
  QPdfWriter writer(&out);
  writer.setTitle(chart.title());
  writer.setCreator(QStringLiteral("Greenline"));
  writer.setResolution(72);
  writer.setPageSize(QPageSize(size, QPageSize::Point, {}, QPageSize::ExactMatch));
  writer.setPageMargins({0, 0, 0, 0});
  paintOn(writer, size, chart, pixels);
}

}  // namespace

QImage chartImage(const Chart& chart, QSize pixels) {
  QImage image(pixels.isEmpty() ? 2 * chart.figureSize() : pixels, QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::white);
  paintOn(image, image.size(), chart, pixels);
  return image;
}

void saveChart(const Chart& chart, const QString& path, QSize pixels) {
  const QString ending = QString::fromStdString(chartFormatOf(path.toStdString()));
  QSaveFile file(path);
  bool written = file.open(QIODevice::WriteOnly);
  if (written && ending == u"png") written = chartImage(chart, pixels).save(&file, "PNG");
  if (written && ending == u"svg") writeSvg(file, chart, pixels);
  if (written && ending == u"pdf") writePdf(file, chart, pixels);
  if (!written || !file.commit()) {
    throw DataError(Chart::tr("Cannot write %1: %2.").arg(path, file.errorString()).toStdString());
  }
}

void copyChart(const Chart& chart, QSize pixels) {
  QBuffer svg;
  svg.open(QIODevice::WriteOnly);
  writeSvg(svg, chart, pixels);
  auto* contents = new QMimeData;
  contents->setImageData(chartImage(chart, pixels));
  contents->setData(QStringLiteral("image/svg+xml"), svg.data());
  QGuiApplication::clipboard()->setMimeData(contents);
}

}  // namespace greenline
