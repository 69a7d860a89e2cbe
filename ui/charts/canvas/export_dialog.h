#pragma once

namespace greenline {

class Chart;

// Opens the dialog in which a chart is made ready for a slide, and saved or copied. Returns at once.
void askToExport(Chart& chart);

}  // namespace greenline
