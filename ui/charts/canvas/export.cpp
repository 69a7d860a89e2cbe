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
QSize layoutSize(const Chart& chart, const FigureOptions& options) {
  const QSize least = chart.figureSize() / options.magnification;
  return options.pixels.isEmpty() ? least : options.pixels.scaled(least, Qt::KeepAspectRatioByExpanding);
}

void paintOn(QPaintDevice& device, QSize size, const Chart& chart, const FigureOptions& options) {
  QPainter painter(&device);
  chart.paintFigure(painter, QRect(QPoint(), size), layoutSize(chart, options).width(), options);
}

void paintSvg(QIODevice& out, const Chart& chart, const FigureOptions& options) {
  const QSize size = layoutSize(chart, options);
  QSvgGenerator generator;
  generator.setOutputDevice(&out);
  generator.setSize(size);
  generator.setViewBox(QRect(QPoint(), size));
  generator.setResolution(chart.logicalDpiX());  // Any other resolution shifts and shrinks the text.
  // Qt 6.4 writes the title and description into the file as they are, and later versions escape them.
  generator.setTitle(options.title.value_or(chart.title()).remove(u'<').remove(u'>').remove(u'&'));
  generator.setDescription(QStringLiteral("Greenline"));
  paintOn(generator, size, chart, options);
}

void paintPdf(QIODevice& out, const Chart& chart, const FigureOptions& options) {
  const QSize size = layoutSize(chart, options);
  QPdfWriter writer(&out);
  writer.setTitle(options.title.value_or(chart.title()));
  writer.setCreator(QStringLiteral("Greenline"));
  writer.setResolution(72);
  writer.setPageSize(QPageSize(size, QPageSize::Point, {}, QPageSize::ExactMatch));
  writer.setPageMargins({0, 0, 0, 0});
  paintOn(writer, size, chart, options);
}

// Qt's writers do not say why a write failed, so they write to memory.
std::string chartBytes(const Chart& chart, std::string_view format, const FigureOptions& options) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  if (format == "svg") {
    paintSvg(buffer, chart, options);
    // Qt passes control characters in users' text straight through, and XML forbids them.
    return withoutControls(buffer.data().toStdString(), "\n");
  }
  if (format == "pdf") {
    paintPdf(buffer, chart, options);
  } else if (!chartImage(chart, options).save(&buffer, "PNG")) {
    throw DataError(Chart::tr("The image could not be made. Choose a smaller size.").toStdString());
  }
  return buffer.data().toStdString();
}

}  // namespace

QImage chartImage(const Chart& chart, const FigureOptions& options) {
  QImage image(options.pixels.isEmpty() ? 2 * chart.figureSize() : options.pixels, QImage::Format_ARGB32_Premultiplied);
  image.fill(ChartStyle::forExport(options).background);
  paintOn(image, image.size(), chart, options);
  return image;
}

void saveChart(const Chart& chart, const OutputFile& file, const FigureOptions& options) {
  file.write(chartBytes(chart, chartFormatOf(file.path()), options));
}

void copyChart(const Chart& chart, const FigureOptions& options) {
  auto* contents = new QMimeData;
  contents->setImageData(chartImage(chart, options));
  contents->setData(QStringLiteral("image/svg+xml"), QByteArray::fromStdString(chartBytes(chart, "svg", options)));
  QGuiApplication::clipboard()->setMimeData(contents);
}

}  // namespace greenline
