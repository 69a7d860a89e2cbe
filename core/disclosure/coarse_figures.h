#pragma once

#include <optional>
#include <string>

#include "core/analysis/analysis.h"
#include "core/disclosure/disclosure_guard.h"
#include "core/distribution/histogram.h"

// These functions blur figures that would otherwise show a small cell.
namespace greenline {

// Rounds a count down, as "At least 20" or "Fewer than 10", to open a sentence.
std::string coarseCount(double count, int smallest);

std::string coarseRowsSentence(const RowTally& rows, int smallest);

// Says whether the share is under, within or over the goal's band. It says nothing if that would leave the focus
// group's count a range of fewer than `smallest` people.
std::string coarseShare(const Pool& pool, const Goal& goal, const RuleFigures& figures, int smallest);

// Says how many people a missing score turns away, rounded down, since two rules' counts could be subtracted.
std::vector<std::string> coarseMissingSentences(MissingScores missing, int smallest);

// Returns the rule as a histogram draws it. The last place's score is one person's own, so it is rounded.
Rule withRoundedCutoffsForPlaces(const Rule& rule, std::vector<LastPlace> lastPlaces);

// Bins are averaged between the edges that the guard allows, and the outermost bars hold the tails. If the score is
// ever missing, its worse tail is left out, since that would tell for how many. Returns nothing if too little is left.
std::optional<Histogram> coarseHistogram(Histogram histogram, const Pool& pool, const std::vector<Rule>& rules,
                                         DisclosureGuard& guard, const Monitor& monitor);

}  // namespace greenline
