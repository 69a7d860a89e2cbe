#include "ui/charts/canvas/chart_sheet.h"

#include <algorithm>
#include <cmath>

namespace greenline {

void ChartSheet::setCharts(const QString& title, const QList<const Chart*>& charts, int columns, QSize cell) {
  title_ = title;
  charts_ = charts;
  columns_ = std::max(1, columns);
  cell_ = cell;
  setPlaceholder(charts.isEmpty() ? tr("There is nothing to show yet.") : QString());
}

ChartTable ChartSheet::figures() const {
  ChartTable all;
  QStringList headers;
  for (const Chart* chart : charts_) {
    const ChartTable part = chart->figures();
    if (headers.isEmpty()) {
      all.headers = part.headers;
    } else if (part.headers != headers) {
      all.rows.push_back(part.headers);
    }
    headers = part.headers;
    all.headers.resize(std::max(all.headers.size(), headers.size()));
    all.rows.insert(all.rows.end(), part.rows.begin(), part.rows.end());
  }
  for (QStringList& row : all.rows) row.resize(all.headers.size());
  return all;
}

QSize ChartSheet::figureSize() const {
  constexpr QSize kAround(40, 125);
  const QSize size = kAround + QSize(columns_ * cell_.width(), rowsFor(columns_) * cell_.height());
  return size.expandedTo({960, 540});
}

std::vector<LegendEntry> ChartSheet::legend(const ChartStyle& style) const {
  return charts_.isEmpty() ? std::vector<LegendEntry>() : charts_.last()->legend(style);
}

int ChartSheet::columnsWithin(QSizeF room) const {
  const auto fit = [&](int columns) {
    return std::min(room.width() / columns / cell_.width(), room.height() / rowsFor(columns) / cell_.height());
  };
  int best = columns_;
  for (int columns = 1; columns <= charts_.size(); ++columns) {
    if (fit(columns) > fit(best)) best = columns;
  }
  return best;
}

void ChartSheet::paintPlot(QPainter& painter, const QRectF& area, const ChartStyle& style) const {
  constexpr double kGap = 12;
  const int columns = columnsWithin(area.size());
  const QSizeF pitch((area.width() + kGap) / columns, (area.height() + kGap) / std::max(1, rowsFor(columns)));
  for (int index = 0; index < charts_.size(); ++index) {
    const auto [row, column] = std::div(index, columns);
    const QRectF cell(area.topLeft() + QPointF(column * pitch.width(), row * pitch.height()),
                      pitch - QSizeF(kGap, kGap));
    painter.save();
    charts_[index]->paintPlot(painter, cell, style);
    charts_[index]->paintOverlay(painter, cell, style);
    painter.restore();
  }
}

LegendStrip::LegendStrip(Entries entries, QWidget* parent) : QWidget(parent), entries_(std::move(entries)) {}

int LegendStrip::heightForWidth(int width) const {
  const ChartStyle style = ChartStyle::forScreen(palette(), font());
  return static_cast<int>(std::ceil(legendHeight(entries_(style), width, style)));
}

void LegendStrip::paintEvent(QPaintEvent* /*event*/) {
  const ChartStyle style = ChartStyle::forScreen(palette(), font());
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  paintLegend(painter, rect(), entries_(style), style);
}

}  // namespace greenline
