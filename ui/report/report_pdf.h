#pragma once

#include <string>

#include "ui/report/drawings.h"

namespace greenline {

// Returns the PDF's bytes. Any thread may call it once the QApplication exists. Throws Cancelled.
std::string reportPdf(const Report& report, const std::vector<Drawing>& drawings, const Monitor& monitor = {});

}  // namespace greenline
