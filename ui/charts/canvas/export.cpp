#include "ui/charts/canvas/export.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <algorithm>

#include "core/base/chart_format.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "ui/charts/canvas/chart.h"

namespace greenline {
namespace {

// Grows the figure's own size in one direction to the shape asked for, so that no shape leaves the plot short of room.
QSize layoutSize(const Chart& chart, QSize pixels) {
  return pixels.isEmpty() ? chart.figureSize() : pixels.scaled(chart.figureSize(), Qt::KeepAspectRatioByExpanding);
}

void paintOn(QPaintDevice& device, QSize size, const Chart& chart, QSize pixels) {
  QPainter painter(&device);
  chart.paintFigure(painter, QRect(QPoint(), size), layoutSize(chart, pixels).width());
}

void paintSvg(QIODevice& out, const Chart& chart, QSize pixels) {
  const QSize size = layoutSize(chart, pixels);
  QSvgGenerator generator;
  generator.setOutputDevice(&out);
  generator.setSize(size);
  generator.setViewBox(QRect(QPoint(), size));
  generator.setResolution(chart.logicalDpiX());  // Any other resolution shifts and shrinks the text.
  // Qt 6.4 writes the title and description into the file as they are, and later versions escape them.
  generator.setTitle(chart.title().remove(u'<').remove(u'>').remove(u'&'));
  generator.setDescription(QStringLiteral("Greenline"));
  paintOn(generator, size, chart, pixels);
}

void paintPdf(QIODevice& out, const Chart& chart, QSize pixels) {
  const QSize size = layoutSize(chart, pixels);
  QPdfWriter writer(&out);
  writer.setTitle(chart.title());
  writer.setCreator(QStringLiteral("Greenline"));
  writer.setResolution(72);
  writer.setPageSize(QPageSize(size, QPageSize::Point, {}, QPageSize::ExactMatch));
  writer.setPageMargins({0, 0, 0, 0});
  paintOn(writer, size, chart, pixels);
}

// Qt's writers do not say why a write failed, so they write to memory.
std::string chartBytes(const Chart& chart, std::string_view format, QSize pixels) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  if (format == "svg") {
    paintSvg(buffer, chart, pixels);
    // Qt passes control characters in users' text straight through, and XML forbids them.
    return withoutControls(buffer.data().toStdString(), "\n");
  }
  if (format == "pdf") {
    paintPdf(buffer, chart, pixels);
  } else if (!chartImage(chart, pixels).save(&buffer, "PNG")) {
    throw DataError(Chart::tr("The image could not be made. Choose a smaller size.").toStdString());
  }
  return buffer.data().toStdString();
}

}  // namespace

QImage chartImage(const Chart& chart, QSize pixels) {
  QImage image(pixels.isEmpty() ? 2 * chart.figureSize() : pixels, QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::white);
  paintOn(image, image.size(), chart, pixels);
  return image;
}

void saveChart(const Chart& chart, const OutputFile& file, QSize pixels) {
  file.write(chartBytes(chart, chartFormatOf(file.path()), pixels));
}

void copyChart(const Chart& chart, QSize pixels) {
  auto* contents = new QMimeData;
  contents->setImageData(chartImage(chart, pixels));
  contents->setData(QStringLiteral("image/svg+xml"), QByteArray::fromStdString(chartBytes(chart, "svg", pixels)));
  QGuiApplication::clipboard()->setMimeData(contents);
}

}  // namespace greenline
