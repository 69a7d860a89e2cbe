#pragma once

#include <QPainter>
#include <functional>
#include <vector>

#include "core/report/report.h"
#include "ui/report/drawings.h"

namespace greenline {

// A slice of a page that is never split: a paragraph, a row of a table, a chart.
struct Strip {
  double height = 0;
  std::function<void(QPainter&)> paint;  // With the origin at its top left.
  double spaceAbove = 0;                 // Dropped at the top of a page.
  bool keepWithNext = false;
  bool startsPage = false;
  // For a row of a table: the index of the strip with its headings, which a new page repeats.
  std::optional<std::size_t> headings;
};

std::vector<Strip> typeset(const Report& report, const std::vector<Drawing>& drawings, double width);

struct Placement {
  std::size_t strip = 0;
  double top = 0;
};
using PageOfStrips = std::vector<Placement>;

std::vector<PageOfStrips> paginate(const std::vector<Strip>& strips, double height);

}  // namespace greenline
