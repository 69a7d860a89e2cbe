#pragma once

#include <QPicture>
#include <vector>

#include "core/report/report.h"

namespace greenline {

// A chart, recorded as vectors. Unlike the widget that drew it, it may be played on any thread.
struct Drawing {
  QPicture picture;
  QSizeF size;
};

// One for each figure of the report, in order. GUI thread only.
std::vector<Drawing> drawFigures(const Report& report);

}  // namespace greenline
