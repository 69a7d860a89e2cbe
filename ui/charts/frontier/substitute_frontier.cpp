#include "ui/charts/frontier/substitute_frontier.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "core/model/substitute_wording.h"
#include "core/request/names.h"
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

double heightOfCandidate(const Candidate& candidate, FrontierUnits units) {
  return units == FrontierUnits::People ? 100 * *candidate.share : *candidate.diversity;
}

Range errorOfCandidate(const Candidate& candidate, const Goal& goal, FrontierUnits units) {
  const double share = *candidate.share;
  const double margin = *candidate.margin;
  if (units == FrontierUnits::Paper) return goal.diversitiesAround(share, margin);
  return {100 * std::max(0.0, share - margin), 100 * std::min(1.0, share + margin)};
}

FrontierPoint pointAt(const Substitutes& answer, const std::vector<SubstituteColumn>& columns, int id,
                      FrontierUnits units) {
  const Candidate& candidate = answer.candidates[id];
  const std::vector<std::string> cells = substituteCells(answer, candidate);
  QStringList lines;
  for (std::size_t column = 1; column < cells.size(); ++column) {
    if (!cells[column].empty()) lines.append(toQt(columns[column].heading + ": " + cells[column]));
  }
  FrontierPoint point;
  point.x = candidate.distance;
  point.diversity = heightOfCandidate(candidate, units);
  point.name = toQt(candidate.name);
  if (candidate.noisy && answer.kind != CandidateKind::Query)
    point.name = FrontierText::tr("%1 (noisy)").arg(point.name);
  point.detail = lines.join('\n');
  point.id = id;
  // Hundreds of unrelated occupations stand in one column, where their bars would merge.
  if (candidate.margin && !candidate.unrelated) point.error = errorOfCandidate(candidate, answer.goal, units);
  return point;
}

}  // namespace

FrontierData substituteFrontier(const Substitutes& answer, FrontierUnits units) {
  const bool query = answer.kind == CandidateKind::Query;
  FrontierData data;
  data.title = (query ? FrontierText::tr("Alternatives to the search “%1”") : FrontierText::tr("Substitutes for %1"))
                   .arg(toQt(answer.current.name));
  data.subtitle = toQt(outcomeSentence(answer)) + '\n' + toQt(answer.credits).join(' ');
  data.axis = FrontierAxis::Distance;
  data.xTitle =
      query ? FrontierText::tr("Position among the related searches")
            : FrontierText::tr("Steps from the current occupation (%1 is unrelated)").arg(answer.longestDistance);
  data.band = {answer.goal.minDiversity(), 1};
  if (units == FrontierUnits::People) {
    const Range shares = answer.goal.band();
    data.height = FrontierHeight::Percent;
    data.band = {100 * shares.low, 100 * shares.high};
    data.heightName = FrontierText::tr("Share %1").arg(toQt(answer.focus));
    data.bandName = FrontierText::tr("Target: %1").arg(toQt(formatBand(shares)));
  }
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
    const double height = units == FrontierUnits::People ? *candidate.share : *candidate.diversity;
    const bool firstThere =
        taken.emplace(candidate.distance, std::lround(kHeightsToldApart * height), suggested).second;
    if (answer.candidates.size() > kMostDrawnSingly && !firstThere && !onFrontier) continue;
    FrontierPoint point = pointAt(answer, columns, id, units);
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

std::optional<FrontierPoint> pointOfCandidate(const Substitutes& answer, const Candidate& candidate,
                                              FrontierUnits units) {
  const Candidate* found = answer.find(candidate.name);
  if (!found || !found->diversity) return std::nullopt;
  return pointAt(answer, substituteColumns(answer), static_cast<int>(found - answer.candidates.data()), units);
}

}  // namespace greenline
