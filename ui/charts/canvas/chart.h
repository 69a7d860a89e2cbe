#pragma once

#include <QPixmap>
#include <QStringList>
#include <QWidget>
#include <vector>

#include "ui/charts/canvas/chart_style.h"
#include "ui/charts/canvas/legend.h"

class QMenu;

namespace greenline {

// Holds a chart's figures as text, for screen readers and spreadsheets.
struct ChartTable {
  QStringList headers;
  std::vector<QStringList> rows;
};

// Every chart derives from this class. A subclass paints its plot into a rectangle; the title, legend, caching,
// tooltips, menu and every kind of export come from here. All strings are plain text. A chart need not be shown to be
// exported, but it is a widget, so only the GUI thread may use it.
class Chart : public QWidget {
  Q_OBJECT

 public:
  explicit Chart(QWidget* parent = nullptr);

  // Both appear in exports only: in the window, the page around the chart says what it is.
  virtual QString title() const = 0;
  virtual QString subtitle() const { return {}; }
  virtual ChartTable figures() const = 0;
  // Lists the points that an export can label, the most important first.
  virtual std::vector<PointLabel> pointLabels() const { return {}; }
  // Returns the size that suits an export, in units in which text is 14 high.
  virtual QSize figureSize() const { return {960, 540}; }

  // Paints the whole figure, filling `target` on any paint device. It is laid out `layoutWidth` units wide (by
  // default that of figureSize) and then scaled, so a smaller number gives larger text.
  void paintFigure(QPainter& painter, const QRectF& target, double layoutWidth = 0,
                   const FigureOptions& options = {}) const;

  // Unless `text` is empty, it takes the place of the plot, to say why there is nothing to see.
  void setPlaceholder(const QString& text);
  bool hasPlot() const { return placeholder_.isEmpty(); }
  void setLegendShown(bool shown);

  // Adds the actions that export the chart, copy it and show it as a table.
  void addActionsTo(QMenu& menu);

  QSize sizeHint() const override { return {560, 340}; }
  QSize minimumSizeHint() const override { return {200, 130}; }

 protected:
  virtual std::vector<LegendEntry> legend(const ChartStyle& style) const = 0;
  // On screen the plot is kept as an image until plotChanged(). Do not rely on clipping: SVG ignores it.
  virtual void paintPlot(QPainter& painter, const QRectF& area, const ChartStyle& style) const = 0;
  // Paints whatever follows the mouse. It is drawn over the plot in every frame, so update() is enough to move it.
  virtual void paintOverlay(QPainter& /*painter*/, const QRectF& /*area*/, const ChartStyle& /*style*/) const {}
  virtual QString toolTipAt(QPointF /*position*/) const { return {}; }

  void plotChanged();
  const ChartStyle& screenStyle() const { return style_; }
  // Returns the area that paintPlot() gets on screen.
  QRectF screenArea() const;

  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;

 private:
  friend class ChartSheet;

  QRectF areaWithin(const QRectF& box, const ChartStyle& style) const;
  void paintBody(QPainter& painter, const QRectF& box, const ChartStyle& style) const;

  ChartStyle style_;
  QPixmap cache_;
  QString placeholder_;
  bool legendShown_ = true;
};

}  // namespace greenline
