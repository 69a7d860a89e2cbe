#include "ui/charts/frontier/substitute_frontier.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "core/model/substitute_wording.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr std::size_t kMostSuggestionsNamed = 2;
// Past so many candidates, one point stands for all that would be drawn on top of it.
constexpr std::size_t kMostDrawnSingly = 2000;
constexpr double kHeightsToldApart = 200;

// This type only lends tr() to the free functions below.
struct FrontierText {
  Q_DECLARE_TR_FUNCTIONS(FrontierText)
};

FrontierPoint pointAt(const Substitutes& answer, const std::vector<SubstituteColumn>& columns, int id) {
  const Candidate& candidate = answer.candidates[id];
  const std::vector<std::string> cells = substituteCells(answer, candidate);
  QStringList lines;
  for (std::size_t column = 1; column < cells.size(); ++column) {
    if (!cells[column].empty()) lines.append(toQt(columns[column].heading + ": " + cells[column]));
  }
  FrontierPoint point;
  point.x = candidate.distance;
  point.diversity = *candidate.diversity;
  point.name = toQt(candidate.name);
  if (candidate.noisy && answer.kind != CandidateKind::Query)
    point.name = FrontierText::tr("%1 (noisy)").arg(point.name);
  point.detail = lines.join('\n');
  point.id = id;
  // Hundreds of unrelated occupations stand in one column, where their bars would merge.
  if (candidate.margin && !candidate.unrelated)
    point.error = answer.goal.diversitiesAround(*candidate.share, *candidate.margin);
  return point;
}

}  // namespace

FrontierData substituteFrontier(const Substitutes& answer) {
  const bool query = answer.kind == CandidateKind::Query;
  FrontierData data;
  data.title = (query ? FrontierText::tr("Alternatives to the search “%1”") : FrontierText::tr("Substitutes for %1"))
                   .arg(toQt(answer.current.name));
  data.subtitle = toQt(outcomeSentence(answer)) + '\n' + toQt(answer.credits).join(' ');
  data.axis = FrontierAxis::Distance;
  data.xTitle = query ? FrontierText::tr("Position among the related searches")
                      : FrontierText::tr("Steps from the current occupation (path length; %1 is unrelated)")
                            .arg(answer.longestDistance);
  data.band = {answer.goal.minDiversity(), 1};
  data.currentName = query ? FrontierText::tr("Current query") : FrontierText::tr("Current occupation");
  data.suggestionsName = FrontierText::tr("Suggestions");
  data.othersName = query ? FrontierText::tr("Other queries") : FrontierText::tr("Other occupations");

  const std::vector<SubstituteColumn> columns = substituteColumns(answer);
  FrontierCurve frontier;
  std::set<std::tuple<int, long, bool>> taken;
  for (int id = 0; id < std::ssize(answer.candidates); ++id) {
    const Candidate& candidate = answer.candidates[id];
    if (!candidate.diversity) continue;
    const bool onFrontier = std::ranges::count(answer.frontier, candidate.name, &Candidate::name) > 0;
    const bool suggested = answer.meritOf(candidate) == Merit::MeetsTarget;
    const bool firstThere =
        taken.emplace(candidate.distance, std::lround(kHeightsToldApart * *candidate.diversity), suggested).second;
    if (answer.candidates.size() > kMostDrawnSingly && !firstThere && !onFrontier) continue;
    FrontierPoint point = pointAt(answer, columns, id);
    // There is room to name a handful of queries, but not hundreds of occupations.
    point.labelled = query || onFrontier || id == 0 || (suggested && data.suggestions.size() < kMostSuggestionsNamed);
    if (onFrontier) frontier.points.push_back(point);
    if (id == 0) {
      data.current = point;
    } else if (suggested) {
      data.suggestions.push_back(point);
    } else if (!onFrontier) {
      data.others.push_back(point);
    }
  }
  if (!frontier.points.empty()) data.curves.push_back(std::move(frontier));
  return data;
}

std::optional<FrontierPoint> pointOfCandidate(const Substitutes& answer, const Candidate& candidate) {
  const Candidate* found = answer.find(candidate.name);
  if (!found || !found->diversity) return std::nullopt;
  return pointAt(answer, substituteColumns(answer), static_cast<int>(found - answer.candidates.data()));
}

}  // namespace greenline
