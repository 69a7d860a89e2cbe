#pragma once

#include <QList>

#include "ui/workspace/workspace_page.h"

namespace greenline {

// Makes every workspace, in the order of the tabs. The caller owns them.
QList<WorkspacePage*> makePages(Document& document);

}  // namespace greenline
