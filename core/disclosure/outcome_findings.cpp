#include "core/disclosure/outcome_findings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/analysis/outcome_wording.h"
#include "core/analysis/shortlist.h"
#include "core/disclosure/coarse_figures.h"

namespace greenline {
namespace {

std::size_t groupsWithApplicants(const Pool& pool) {
  return std::ranges::count_if(pool.groups, [](const Group& group) { return group.applicants > 0; });
}

// Each group has two parts, for no and yes. Any other outcome uses only the first, and a row with none is not counted.
std::vector<std::uint32_t> outcomeParts(const Pool& pool) {
  std::vector<std::uint32_t> firstOfGroup;
  firstOfGroup.reserve(pool.groups.size());
  std::uint32_t next = 0;
  for (const Group& group : pool.groups)
    firstOfGroup.push_back(std::exchange(next, next + (group.applicants > 0 ? 2 : 0)));
  std::vector<std::uint32_t> parts(pool.size());
  for (std::size_t row = 0; row < pool.size(); ++row) {
    const bool counts = !std::isnan(pool.outcomes[row]) && pool.mass(row) > 0;
    parts[row] =
        counts ? firstOfGroup[pool.groupOfRow[row]] + (pool.outcomeIsYesOrNo && pool.outcomes[row] == 1 ? 1 : 0) : next;
  }
  return parts;
}

// The count is rounded down, since those of two rules could be subtracted.
std::string coarseMissingOutcome(const Request& request, const OutcomeEvidence& evidence, int smallest) {
  if (smallest < 2 || evidence.selected.withoutOutcome <= 0) return missingOutcomeSentence(request, evidence);
  return fmt::format("{} of the selected have no {}, and the mean leaves them out.",
                     coarseCount(evidence.selected.withoutOutcome, smallest), request.pool.outcome);
}

std::string unseenChange(const Analysis& analysis, const Assessment& alternative, int smallest) {
  if (!analysis.unseen) return {};
  const Pool& pool = *analysis.unseen;
  const bool allowed =
      OutcomeGuard(pool, smallest)
          .allowChange(selectionOf(pool, alternative.figures.rule), currentSelection(pool, analysis.request));
  return allowed ? unseenOutcomeSentence(analysis, alternative)
                 : "The change on the rows that the search never saw is withheld.";
}

}  // namespace

OutcomeGuard::OutcomeGuard(const Pool& pool, int smallest)
    : groups_(groupsWithApplicants(pool)), guard_(pool, outcomeParts(pool), 2 * groups_, smallest) {}

DisclosureGuard::Cells OutcomeGuard::cellsOf(std::size_t firstGroup, std::size_t groups, bool yesAlone) const {
  DisclosureGuard::Cells cells;
  for (std::size_t part = 2 * firstGroup; part < 2 * (firstGroup + groups); ++part) {
    if (!yesAlone || part % 2 == 1)
      cells.insert(cells.end(), {CellCounter::cellOf(part, false), CellCounter::cellOf(part, true)});
  }
  return cells;
}

bool OutcomeGuard::allowMean(const Selection& selection) {
  return guard_.allowSelected(guard_.enter(selection), cellsOf(0, groups_, true));
}

bool OutcomeGuard::allowMeanOfGroup(const Selection& selection, std::size_t group) {
  const DisclosureGuard::Id id = guard_.enter(selection);
  return allowMean(selection) && guard_.allowSelected(id, cellsOf(group, 1, false)) &&
         guard_.allowSelected(id, cellsOf(group, 1, true));
}

// Each of the three is asked for as a selection of its own, unless nobody is in it.
bool OutcomeGuard::allowChange(const Selection& selection, const Selection& current) {
  if (!allowMean(current) || !allowMean(selection)) return false;
  for (const auto& [isSelected, isCurrent] : {std::pair(1, 1), std::pair(0, 1), std::pair(1, 0)}) {
    Selection part(selection.size());
    for (std::size_t row = 0; row < part.size(); ++row)
      part[row] = selection[row] == isSelected && current[row] == isCurrent;
    if (std::ranges::count(part, 1) > 0 && !allowMean(part)) return false;
  }
  return true;
}

OutcomeFindings outcomeFindingsOf(const Analysis& analysis, const Assessment* alternative, OutcomeGuard& guard,
                                  int smallest) {
  const Request& request = analysis.request;
  const Selection current = currentSelection(*analysis.searched, request);
  const Selection chosen = alternative ? selectionOf(*analysis.searched, alternative->figures.rule) : current;
  const bool showsChange = alternative && guard.allowChange(chosen, current);
  const std::vector<std::size_t> groups = shortlistOf(analysis.current.groups).places;
  const std::vector<OutcomeRow> rows = outcomeRowsOf(analysis, alternative);
  const std::size_t firstGroup = alternative ? 4 : 1;

  OutcomeFindings findings;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const auto allow = [&](const Selection& selection) {
      if (at >= firstGroup) return guard.allowMeanOfGroup(selection, groups[at - firstGroup]);
      return at == 0 ? guard.allowMean(selection) : showsChange;
    };
    const auto& [line, meanNow] = rows[at];
    findings.rows.push_back({line.name, allow(chosen) ? line.mean : std::nullopt,
                             allow(current) ? meanNow : std::nullopt, at == 0 || at >= firstGroup});
  }
  const OutcomeEvidence& evidence = *(alternative ? *alternative : analysis.current).outcome;
  if (showsChange)
    findings.sentences = {outcomeChangeSentence(request, evidence), outcomeChangeReading(analysis, evidence)};
  // The change follows from the two means. Its interval would give away the outcomes of the dropped and the added.
  if (alternative && !showsChange && evidence.change && findings.rows[0].mean && findings.rows[0].meanNow) {
    findings.sentences = {
        fmt::format("Mean {} changes by {}.", request.pool.outcome, formatChange(evidence.change->value)),
        outcomeChangeReading(analysis, evidence),
        "The interval is withheld, with the means of the kept, dropped and added: one of them rests on too few "
        "people."};
  }
  if (!findings.sentences.empty()) findings.reading = outcomeChangeReading(analysis, evidence);
  findings.isYesOrNo = analysis.searched->outcomeIsYesOrNo;
  if (alternative) findings.sentences.push_back(unseenChange(analysis, *alternative, smallest));
  findings.sentences.push_back(coarseMissingOutcome(request, evidence, smallest));
  std::erase(findings.sentences, "");
  return findings;
}

}  // namespace greenline
