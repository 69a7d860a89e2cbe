#pragma once

#include <QPainter>
#include <functional>
#include <vector>

#include "core/report/report.h"
#include "ui/report/drawings.h"

namespace greenline {

// A slice is a part of a page that is never split, such as a paragraph, a row of a table or a chart.
struct PageSlice {
  double height = 0;
  std::function<void(QPainter&)> paint;  // The painter's origin is at the slice's top left.
  double spaceAbove = 0;                 // This space is dropped at the top of a page.
  bool keepWithNext = false;
  bool startsPage = false;
  // A row of a table holds the index of the slice with its headings, which a new page repeats.
  std::optional<std::size_t> headings;
};

// Cuts the report into slices of this width. Any thread may call it, and that thread should also paint the slices.
std::vector<PageSlice> typeset(const Report& report, const std::vector<Drawing>& drawings, double width);

struct Placement {
  std::size_t slice = 0;
  double top = 0;
};
using PageOfSlices = std::vector<Placement>;

// Places the slices on pages of this height. Any thread may call it.
std::vector<PageOfSlices> paginate(const std::vector<PageSlice>& slices, double height);

}  // namespace greenline
