#pragma once

#include <QImage>

#include "core/base/output/output_guard.h"
#include "ui/charts/canvas/figure_options.h"

namespace greenline {

class Chart;

QImage chartImage(const Chart& chart, const FigureOptions& options = {});

// Writes PNG, SVG or PDF, by the path's ending. Throws UsageError for another ending, and DataError if the file cannot
// be written.
void saveChart(const Chart& chart, const OutputFile& file, const FigureOptions& options = {});

// Puts the chart on the clipboard as an image and as SVG.
void copyChart(const Chart& chart, const FigureOptions& options = {});

}  // namespace greenline
