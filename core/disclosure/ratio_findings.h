#pragma once

#include <optional>
#include <string>

#include "core/disclosure/group_tabulator.h"

namespace greenline {

// Holds what may be printed about a rule's lowest impact ratio.
struct RatioFindings {
  std::string text;  // This is the ratio, or a range that holds it. It is empty if no groups can be compared.
  bool isExact = false;
  std::optional<Estimate> estimate{};  // This rests on every group that is compared, so all of them must be allowed.
};

// Tells the ratio as a band, which at least `smallest` people of either group would have to cross. With too few for
// that, it tells only on which side of the minimum, or else of the customary benchmark, the ratio lies.
std::string coarseRatio(const Pool& pool, const Request& request, const Selection& selection, int smallest);

// The ratio is told exactly if the counts of its two groups may be, and otherwise coarsely.
RatioFindings ratioFindingsOf(const Analysis& analysis, const Selection& selection,
                              const std::optional<Estimate>& estimate, GroupTabulator& tabulator, int smallest);

}  // namespace greenline
