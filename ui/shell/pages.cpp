#include "ui/shell/pages.h"

namespace greenline {

QList<WorkspacePage*> makePages([[maybe_unused]] Document& document) {
  QList<WorkspacePage*> pages;
  // Thresholds

  // Occupations, then queries

  return pages;
}

}  // namespace greenline
