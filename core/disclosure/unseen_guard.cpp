#include "core/disclosure/unseen_guard.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/wording.h"
#include "core/disclosure/coarse_figures.h"
#include "core/disclosure/ratio_findings.h"
#include "core/pool/compared_groups.h"

namespace greenline {

UnseenGuard::UnseenGuard(const Analysis& analysis, int smallest)
    : analysis_(analysis), smallest_(smallest), rows_(*analysis.unseen, smallest) {
  // The guard measures overlaps against the selection that was entered first.
  rows_.guard().enter(currentSelection(*analysis.unseen, analysis.request));
}

// The ratio's interval rests on every group that is compared.
bool UnseenGuard::allowRatio(DisclosureGuard::Id id) {
  const ComparedGroups compared(*analysis_.unseen, analysis_.request.limits);
  const auto allow = [&](const ComparedGroup& it) {
    return rows_.guard().allowSelected(id, rows_.cellsOf(it.column, {&it.group, 1}));
  };
  return smallest_ < 2 || std::ranges::all_of(compared.columns(),
                                              [&](const auto& groups) { return std::ranges::all_of(groups, allow); });
}

std::string UnseenGuard::sentenceOn(Assessment rule, const Selection& selection) {
  DisclosureGuard& guard = rows_.guard();
  const DisclosureGuard::Id id = guard.enter(selection);
  const bool tellsCounts = guard.allowSelected(id, guard.focusCells());
  const bool hasRatio = rule.unseen->ratioInterval.has_value();
  const bool tellsRatio = tellsCounts && (!hasRatio || (toldFirstRatio_.value_or(true) && allowRatio(id)));
  if (!toldFirstRatio_) toldFirstRatio_ = tellsRatio;
  if (tellsRatio) return unseenSentence(analysis_, rule);

  rule.unseen->ratioInterval.reset();
  std::string text = tellsCounts ? unseenSentence(analysis_, rule)
                                 : fmt::format("{}, its counts are withheld.", unseenPlace(analysis_));
  const auto addCoarse = [&](std::string_view figure, const std::string& range) {
    if (!range.empty()) text += fmt::format(" Its {} there is {}; the exact figure is withheld.", figure, range);
  };
  const Pool& pool = *analysis_.unseen;
  if (!tellsCounts) addCoarse("share", coarseShare(pool, analysis_.answer.goal, rule.unseen->figures, smallest_));
  if (hasRatio) addCoarse("lowest impact ratio", coarseRatio(pool, analysis_.request, selection, smallest_));
  return text;
}

}  // namespace greenline
