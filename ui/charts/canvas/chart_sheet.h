#pragma once

#include <QList>
#include <functional>

#include "ui/charts/canvas/chart.h"

namespace greenline {

// Joins several charts into one figure for export. The last of them gives the subtitle and the legend.
class ChartSheet : public Chart {
  Q_OBJECT

 public:
  using Chart::Chart;

  // The charts must live until the next call. `cell` is the room for each, in the units of figureSize().
  void setCharts(const QString& title, const QList<const Chart*>& charts, int columns, QSize cell);

  QString title() const override { return title_; }
  QString subtitle() const override { return charts_.isEmpty() ? QString() : charts_.last()->subtitle(); }
  // Stacks the charts' tables, and repeats the headings where they differ.
  ChartTable figures() const override;
  QSize figureSize() const override;

 protected:
  std::vector<LegendEntry> legend(const ChartStyle& style) const override;
  void paintPlot(QPainter& painter, const QRectF& area, const ChartStyle& style) const override;

 private:
  int rowsFor(int columns) const { return (static_cast<int>(charts_.size()) + columns - 1) / columns; }
  // An export can have any shape, and gets the columns that leave each chart the most of the room that it asked for.
  int columnsWithin(QSizeF room) const;

  QString title_;
  QList<const Chart*> charts_;
  int columns_ = 1;
  QSize cell_;
};

// Shows a legend on its own, for a page whose charts share one.
class LegendStrip : public QWidget {
 public:
  using Entries = std::function<std::vector<LegendEntry>(const ChartStyle&)>;

  explicit LegendStrip(Entries entries, QWidget* parent = nullptr);

  bool hasHeightForWidth() const override { return true; }
  int heightForWidth(int width) const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Entries entries_;
};

}  // namespace greenline
