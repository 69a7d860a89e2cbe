#pragma once

#include <QString>
#include <optional>
#include <string>
#include <vector>

#include "core/base/output/output_guard.h"
#include "core/base/range.h"

namespace greenline {

// All strings are plain text.
struct FrontierPoint {
  double x = 0;
  double diversity = 0;
  QString name;                // Beside the point where there is room, and in its tooltip.
  QString detail;              // Further lines of the tooltip.
  int id = -1;                 // What a click on it reports. A point with none cannot be chosen.
  std::optional<Range> error;  // Of the diversity.
  bool labelled = true;

  bool operator==(const FrontierPoint&) const = default;
};

enum class FrontierAxis {
  Similarity,  // From 0 to 1; higher is nearer.
  Distance,    // Whole numbers, such as a path's length or a place in a list; lower is nearer.
};

struct FrontierData {
  QString title;
  QString subtitle;
  FrontierAxis axis = FrontierAxis::Similarity;
  QString xTitle;
  double minDiversity = 0.95;  // The target band runs from here to 1.

  std::optional<FrontierPoint> current;
  std::vector<FrontierPoint> frontier;     // From nearest to farthest.
  std::vector<FrontierPoint> suggestions;  // Marked out, whether or not they are on the frontier.
  std::vector<FrontierPoint> others;

  // For the legend; each has a default.
  QString currentName;
  QString suggestionsName;
  QString othersName;

  bool operator==(const FrontierData&) const = default;
};

// Writes a .png, .svg or .pdf. With no display, call prepareOffscreenDrawing() first. Throws as saveChart() does.
void writeFrontierChart(const FrontierData& data, const OutputFile& file);

}  // namespace greenline
