#pragma once

#include <QImage>
#include <QSize>
#include <QString>

#include "core/base/output/output_guard.h"

namespace greenline {

class Chart;

// An invalid size stands for twice the chart's figureSize().
QImage chartImage(const Chart& chart, QSize pixels = {});

// Writes PNG, SVG or PDF, by the path's ending; the last two take only their shape from `pixels`. Throws UsageError for
// another ending, and DataError if the file cannot be written.
void saveChart(const Chart& chart, const OutputFile& file, QSize pixels = {});

// Puts the chart on the clipboard as an image and as SVG.
void copyChart(const Chart& chart, QSize pixels = {});

}  // namespace greenline
