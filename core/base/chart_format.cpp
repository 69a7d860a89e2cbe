#include "core/base/chart_format.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace greenline {

std::string chartFormatOf(const std::string& path) {
  for (const char* format : {"png", "svg", "pdf"}) {
    if (folded(path).ends_with(std::string(".") + format)) return format;
  }
  throw UsageError("A chart's file name must end in .png, .svg or .pdf, and \"" + path + "\" does not.");
}

}  // namespace greenline
