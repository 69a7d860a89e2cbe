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
  double diversity = 0;        // This is the point's height, which may be a share or a ratio: see FrontierHeight.
  QString name;                // The name appears in the tooltip, and beside the point where there is room.
  QString detail;              // These lines follow the name in the tooltip.
  int id = -1;                 // A click on the point reports this id. A point with none cannot be chosen.
  std::optional<Range> error;  // The error bar spans these heights.
  bool labelled = true;

  bool operator==(const FrontierPoint&) const = default;
};

struct FrontierCurve {
  std::vector<FrontierPoint> points;  // These run from nearest to farthest.
  QString name{};                     // The legend uses this, or a default if it is empty.
  int look = 0;                       // Each of 0, 1 and 2 has its own colour, dash and mark.
  bool joined = true;                 // If false, the points are no frontier on these axes, and have no line.

  bool operator==(const FrontierCurve&) const = default;
};

enum class FrontierUnits {
  People,  // The height is a share or an impact ratio, and a rule is placed by the decisions that it changes.
  Paper,   // The height is the diversity, and a rule is placed by its similarity.
};

enum class FrontierAxis {
  Similarity,  // It runs from 0 to 1, and higher is nearer.
  Distance,    // It is a whole number, such as a path's length or a place in a list, and lower is nearer.
  Outcome,     // It is a mean, on any scale.
  People,      // It counts changed decisions, and lower is nearer.
};

enum class FrontierHeight {
  Diversity,  // The axis runs up to 1.
  Figure,     // The axis runs just past the points and the start of the band.
  // With these two, the axis fits the points, and takes in the band only if that leaves them room.
  Percent,
  Ratio,
};

struct FrontierData {
  QString title;
  QString subtitle;
  FrontierAxis axis = FrontierAxis::Similarity;
  QString xTitle;
  FrontierHeight height = FrontierHeight::Diversity;
  Range band{0.95, 1};  // These heights meet the goal.

  std::optional<FrontierPoint> current;
  std::vector<FrontierCurve> curves;
  std::vector<FrontierPoint> suggestions;  // These are marked out, whether or not they are on a curve.
  std::vector<FrontierPoint> others;

  // The legend uses these names, or a default for any that is empty.
  QString currentName;
  QString suggestionsName;
  QString othersName;
  QString heightName{};
  QString bandName{};

  bool fitsPoints() const { return height == FrontierHeight::Percent || height == FrontierHeight::Ratio; }

  bool operator==(const FrontierData&) const = default;
};

// Writes a .png, .svg or .pdf. With no display, call prepareOffscreenDrawing() first. Throws as saveChart() does.
void writeFrontierChart(const FrontierData& data, const OutputFile& file);

}  // namespace greenline
