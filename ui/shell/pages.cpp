#include "ui/shell/pages.h"

#include "ui/occupations/occupations_page.h"
#include "ui/queries/queries_page.h"

namespace greenline {

QList<WorkspacePage*> makePages([[maybe_unused]] Document& document) {
  QList<WorkspacePage*> pages;
  // Thresholds

  pages.append(new OccupationsPage(document));
  pages.append(new QueriesPage(document));

  return pages;
}

}  // namespace greenline
