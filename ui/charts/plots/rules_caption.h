#pragma once

#include <QCoreApplication>
#include <cmath>

#include "core/analysis/analysis.h"
#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "ui/common/text.h"

namespace greenline {

// Names the current rule, and the alternative if there is one.
inline QString rulesCaption(const Request& request, const Assessment* alternative) {
  const QString current = toQt(currentName(request));
  if (!alternative) return QCoreApplication::translate("RulesCaption", "Current: %1.").arg(current);
  return QCoreApplication::translate("RulesCaption", "Current: %1. Alternative: %2.")
      .arg(current, toQt(displayRule(alternative->figures.rule)));
}

// Says for a tooltip how many a rule selects, and how many of them are in the focus group.
inline QString selectsText(const RuleFigures& figures, const PoolSpec& pool) {
  const QString selected = toQt(formatCount(std::round(figures.selected)));
  if (!figures.share) return QCoreApplication::translate("RulesCaption", "Selects %1").arg(selected);
  return QCoreApplication::translate("RulesCaption", "Selects %1, of whom %2 (%3) %4")
      .arg(selected, toQt(formatCount(std::round(figures.focus))), percentText(figures.share), toQt(focusPhrase(pool)));
}

}  // namespace greenline
