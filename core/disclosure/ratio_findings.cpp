#include "core/disclosure/ratio_findings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/format.h"
#include "core/base/grade.h"
#include "core/pool/selection_sums.h"
#include "core/request/aim.h"

namespace greenline {
namespace {

constexpr double kRatioSteps = 10;

SelectionSums groupSumsOf(const Pool& pool, const Selection& selection) {
  SelectionSums sums(pool);
  for (std::size_t row = 0; row < pool.size(); ++row) {
    if (selection[row] != 0) SelectionSums::addRow(pool, row, 1, sums.parts);
  }
  return sums;
}

double ratioBenchmarkOf(const Request& request) {
  return leastImpactRatio(request).value_or(kImpactBenchmark);
}

}  // namespace

std::string coarseRatio(const Pool& pool, const Request& request, const Selection& selection, int smallest) {
  const SelectionSums sums = groupSumsOf(pool, selection);
  const std::optional<WidestGap> gap = ComparedGroups(pool, request.limits).widestGap(sums.parts);
  if (!gap) return {};
  // A step of the ratio is this part of those whom the lower group would have selected at the higher one's rate.
  const double peoplePerMass = pool.weightKind == WeightKind::Count
                                   ? 1 / pool.massPerWeight
                                   : static_cast<double>(pool.size()) / pool.totalMass.all;
  const double atHigherRate = std::min(gap->lowest.mass / gap->highest.mass, 1.0) * sums.parts[gap->highest.slot];
  if (atHigherRate * peoplePerMass < kRatioSteps * smallest) {
    const double benchmark = ratioBenchmarkOf(request);
    return (gradeOf(gap->ratio) < gradeOf(benchmark) ? "under " : "at least ") + formatNumber(benchmark);
  }
  const double step = std::min(kRatioSteps - 1, std::floor(kRatioSteps * gap->ratio + 1e-9));
  return fmt::format("{:.1f} to {:.1f}", step / kRatioSteps, (step + 1) / kRatioSteps);
}

RatioFindings ratioFindingsOf(const Analysis& analysis, const Selection& selection,
                              const std::optional<Estimate>& estimate, GroupTabulator& tabulator, int smallest) {
  const Pool& pool = *analysis.searched;
  const ComparedGroups compared(pool, analysis.request.limits);
  const std::optional<WidestGap> gap = compared.widestGap(groupSumsOf(pool, selection).parts);
  if (!gap) return {};
  const DisclosureGuard::Id id = tabulator.guard().enter(selection);
  const auto allow = [&](const ComparedGroup& group) { return tabulator.allowGroup(id, group); };
  if (!allow(gap->lowest) || !allow(gap->highest)) return {coarseRatio(pool, analysis.request, selection, smallest)};
  const auto allowAll = [&](const std::vector<ComparedGroup>& groups) { return std::ranges::all_of(groups, allow); };
  return {formatRatio(gap->ratio, ratioBenchmarkOf(analysis.request)), true,
          estimate && std::ranges::all_of(compared.columns(), allowAll) ? estimate : std::nullopt};
}

}  // namespace greenline
