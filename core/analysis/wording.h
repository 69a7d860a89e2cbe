#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/analysis.h"
#include "core/request/names.h"

// The window, the commands and the report share these sentences. They are plain text, and may hold a user's text.
namespace greenline {

// Gives text such as "0.031" or "<0.001".
std::string formatPValue(double p);
// Gives a number of people to one decimal, which is negative if the group has more than its part.
std::string formatShortfall(double people);

// Gives, for example, "school_rank ≤ 10 selects 661, 28.1% Black (now 601, 11.6%). Keeps 438, drops 163, adds 223."
std::string answerSentence(const Request& request, const RuleFigures& current, const RuleFigures& alternative);
// Gives, for example, "math ≥ 670 selects 601, 11.6% Black."
std::string routeSentence(const Request& request, const RouteFigures& route);
std::string wrongSizeSentence();
std::string currentSentence(const Request& request, const RuleFigures& current);
// Gives, for example, "Target: 28.0% to 38.0% Black among those selected."
std::string targetSentence(const Request& request, const Goal& goal);
// Says what the search found: the optimum, that the current rule will do, that nothing does, or that time ran out.
std::string statusSentence(const Analysis& analysis);
// Gives "the fewest changes", or for example "the lowest mean denied".
std::string bestPhrase(const Request& request);
// Gives, for example, "6,110 rows read: 6,098 used, 12 with no group."
std::string rowsSentence(const RowTally& rows);
// Says that so many fail only conditions whose score they lack. Whether they would have passed is not known.
std::string missingScoreSentence(const std::string& howMany);
// Says who is turned away for want of a score, and which conditions do nothing else. The list is often empty.
std::vector<std::string> missingScoreSentences(const MissingScores& missing);

// Says that group data guided the search, and that choosing a rule this way is a question for counsel.
std::string_view counselNote();

// These say whether the rule will hold. Each is empty when the analysis has nothing to say on that point.
std::string intervalSentence(const Analysis& analysis, const Assessment& rule);
std::string fragilitySentence(const Analysis& analysis, const Assessment& rule);
std::string outlookSentence(const Goal& goal, const Fragility& fragility);  // This says the same with no figure.
std::string robustSentence(const Analysis& analysis);
std::string unseenPlace(const Analysis& analysis);  // This opens a sentence, and needs unseen rows.
std::string unseenSentence(const Analysis& analysis, const Assessment& rule);
// Gives, for example, "It misses the target in 1 of the 2 cohorts by year." It speaks only of a few cohorts, since
// among many small ones some miss by chance.
std::string cohortVerdict(const Analysis& analysis, const Assessment& rule);
// Counts those that it misses in, where there is such a verdict.
std::size_t cohortsMissed(const Analysis& analysis, const Assessment& rule);
// Gives the verdict with each cohort's share.
std::string eachCohortSentence(const Analysis& analysis, const Assessment& rule);
std::string cohortSentence(const Analysis& analysis, const Assessment& rule);
// Says what the intervals take for granted, given the kind of weights and of membership.
std::string assumptionsSentence(const Analysis& analysis);

}  // namespace greenline
