#include "ui/shell/pages.h"

#include "ui/occupations/occupations_page.h"
#include "ui/queries/queries_page.h"
#include "ui/thresholds/thresholds_page.h"

namespace greenline {

QList<WorkspacePage*> makePages(Document& document) {
  QList<WorkspacePage*> pages;
  pages.append(new ThresholdsPage(document));
  pages.append(new OccupationsPage(document));
  pages.append(new QueriesPage(document));
  return pages;
}

}  // namespace greenline
