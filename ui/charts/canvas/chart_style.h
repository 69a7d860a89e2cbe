#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>
#include <QPen>

#include "ui/charts/canvas/figure_options.h"

namespace greenline {

// Holds the colours and fonts of every chart. The hues stay apart for colour-blind readers and suggest no skin tone or
// sex. Fonts are sized in pixels, so text keeps its place in images, SVG and PDF whatever their resolution.
struct ChartStyle {
  static ChartStyle forScreen(const QPalette& palette, const QFont& font);
  // An export does not follow the window's theme.
  static ChartStyle forExport(const FigureOptions& options = {});

  bool exporting = false;
  std::optional<QStringList> chosenLabels{};  // If this is unset, the chart picks the points to label.
  QColor background;
  QColor ink;
  QColor muted;  // Tick labels and notes use this.
  QColor grid;
  QColor focus;   // This marks the focus group, and whatever meets the target.
  QColor others;  // This marks everyone outside the focus group.
  QColor current;
  QColor alternative;
  QColor band;  // This translucent colour shades where the target is met.
  QColor warning;
  QColor secondCurve;
  QFont font;
  QFont boldFont;
  QFont titleFont;

  // Rules differ by dash as well as by colour.
  QPen currentPen() const { return {current, 1.6, Qt::DashLine, Qt::FlatCap}; }
  QPen alternativePen() const { return {alternative, 2.2, Qt::SolidLine, Qt::FlatCap}; }
  double lineHeight() const;
  // Runs from the background at 0 to the strongest colour at 1, changing steadily in lightness.
  QColor ramp(double fraction) const;
};

QColor translucent(QColor colour, double opacity);

}  // namespace greenline
