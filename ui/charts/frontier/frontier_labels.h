#pragma once

#include <vector>

#include "ui/charts/frontier/frontier_plot.h"

namespace greenline {

// Paints each point's name in a box, with a line to the point. The first points get the best places, and a label with
// no room is left out. Labels that the user chose for an export may cover curves instead.
void paintPointLabels(QPainter& painter, const std::vector<const FrontierPoint*>& labelled, const FrontierData& data,
                      const PlotFrame& frame, const ChartStyle& style);

}  // namespace greenline
