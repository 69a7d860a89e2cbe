#pragma once

#include <QCoreApplication>

#include "core/analysis/analysis.h"
#include "core/analysis/wording.h"
#include "ui/common/text.h"

namespace greenline {

// Names the current rule, and the alternative if there is one.
inline QString rulesCaption(const Request& request, const Assessment* alternative) {
  const QString current = toQt(currentName(request));
  if (!alternative) return QCoreApplication::translate("RulesCaption", "Current: %1.").arg(current);
  return QCoreApplication::translate("RulesCaption", "Current: %1. Alternative: %2.")
      .arg(current, toQt(displayRule(alternative->figures.rule)));
}

}  // namespace greenline
