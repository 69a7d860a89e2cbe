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

std::optional<Range> errorOfCandidate(const Candidate& candidate, const Goal& goal, FrontierUnits units) {
  // Hundreds of unrelated occupations stand in one column, where their bars would merge.
  if (candidate.unrelated || !(candidate.margin || candidate.interval)) return std::nullopt;
  const double share = *candidate.share;
  const double margin = candidate.margin.value_or(0);
  const Range shares = candidate.interval.value_or(Range{share - margin, share + margin});
  if (units == FrontierUnits::Paper)
    return goal.diversitiesAround((shares.low + shares.high) / 2, (shares.high - shares.low) / 2);
  return Range{100 * std::max(0.0, shares.low), 100 * std::min(1.0, shares.high)};
}

// Queries that are on no related list stand side by side, in their order.
std::vector<Candidate> candidatesInChart(const Substitutes& answer) {
  if (answer.unranked.empty()) return answer.candidates;
  std::vector<Candidate> plotted{answer.current};
  plotted.insert(plotted.end(), answer.unranked.begin(), answer.unranked.end());
  return plotted;
}

QString titleAcross(const Substitutes& answer) {
  if (!answer.unranked.empty()) return FrontierText::tr("Other queries, from the most diverse to the least");
  if (answer.kind == CandidateKind::Query) return FrontierText::tr("Position among the related searches");
  if (answer.nearness == Nearness::Related) return FrontierText::tr("Place among O*NET's related occupations");
  if (answer.hasOnet) return FrontierText::tr("Steps from the current occupation");
  return FrontierText::tr("Steps from the current occupation (%1 is unrelated)").arg(answer.longestDistance);
}

FrontierPoint pointAt(const Substitutes& answer, const std::vector<SubstituteColumn>& columns,
                      const Candidate& candidate, int id, FrontierUnits units) {
  const std::vector<std::string> cells = substituteCells(answer, candidate);
  QStringList lines;
  for (std::size_t column = 1; column < cells.size(); ++column) {
    if (!cells[column].empty()) lines.append(toQt(columns[column].heading + ": " + cells[column]));
  }
  FrontierPoint point;
  point.x = answer.unranked.empty() ? candidate.distance : id;
  point.diversity = heightOfCandidate(candidate, units);
  point.name = toQt(candidate.name);
  if (candidate.noisy && answer.kind != CandidateKind::Query)
    point.name = FrontierText::tr("%1 (noisy)").arg(point.name);
  point.detail = lines.join('\n');
  point.id = id;
  point.error = errorOfCandidate(candidate, answer.goal, units);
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
  data.xTitle = titleAcross(answer);
  data.band = {answer.goal.minDiversity(), 1};
  if (units == FrontierUnits::People) {
    const Range shares = answer.goal.band();
    data.height = FrontierHeight::Percent;
    data.band = {100 * shares.low, 100 * shares.high};
    data.heightName = FrontierText::tr("Share %1").arg(toQt(answer.focus));
    data.bandName = FrontierText::tr("Target: %1").arg(toQt(formatBand(shares)));
  }
  data.currentName = query ? FrontierText::tr("Current query") : FrontierText::tr("Current occupation");
  data.suggestionsName = answer.unranked.empty() ? FrontierText::tr("Suggestions") : FrontierText::tr("Meets target");
  data.othersName = query ? FrontierText::tr("Other queries") : FrontierText::tr("Other occupations");

  const std::vector<SubstituteColumn> columns = substituteColumns(answer);
  FrontierCurve frontier;
  std::set<std::tuple<int, long, bool>> taken;
  const std::vector<Candidate> plotted = candidatesInChart(answer);
  const std::vector<Candidate> leading = answer.headliners();
  for (int id = 0; id < std::ssize(plotted); ++id) {
    const Candidate& candidate = plotted[id];
    if (!candidate.diversity) continue;
    const bool onFrontier = std::ranges::count(answer.frontier, candidate.name, &Candidate::name) > 0;
    const bool suggested = answer.meritOf(candidate) == Merit::MeetsTarget;
    const double height = units == FrontierUnits::People ? *candidate.share : *candidate.diversity;
    const bool firstThere =
        taken.emplace(candidate.distance, std::lround(kHeightsToldApart * height), suggested).second;
    if (plotted.size() > kMostDrawnSingly && !firstThere && !onFrontier) continue;
    FrontierPoint point = pointAt(answer, columns, candidate, id, units);
    // There is room to name a handful of queries, but not hundreds of occupations. A name draws the eye, so only an
    // occupation that could be a substitute gets one.
    const bool standsOut = onFrontier || (suggested && data.suggestions.size() < kMostSuggestionsNamed);
    const bool notable =
        query || (standsOut && !candidate.unrelated) || (!leading.empty() && leading.front().name == candidate.name);
    point.labelled = id == 0 || (notable && isPlausible(candidate));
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
  const std::vector<Candidate> plotted = candidatesInChart(answer);
  const auto found = std::ranges::find(plotted, candidate.name, &Candidate::name);
  if (found == plotted.end() || !found->diversity) return std::nullopt;
  return pointAt(answer, substituteColumns(answer), *found, static_cast<int>(found - plotted.begin()), units);
}

std::string nameOfPoint(const Substitutes& answer, int id) {
  return candidatesInChart(answer).at(id).name;
}

}  // namespace greenline
