#pragma once

#include <QPicture>
#include <vector>

#include "core/report/report.h"

namespace greenline {

// Holds a chart recorded as vectors. Unlike the widget that drew it, it may be played on any thread, by one at a time.
struct Drawing {
  QPicture picture;
  QSizeF size;
};

// Draws each figure of the report, in order. Only the GUI thread may call this, because charts are widgets.
std::vector<Drawing> drawFigures(const Report& report);

}  // namespace greenline
