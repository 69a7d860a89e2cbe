#include "core/model/substitute_table.h"

#include <fmt/format.h>

#include <set>

#include "core/base/format.h"
#include "core/model/occupation_wording.h"
#include "core/model/substitute_wording.h"

namespace greenline {
namespace {

std::string orDash(std::string text) {
  return text.empty() ? "–" : std::move(text);
}

std::string orDash(std::optional<int> number) {
  return number ? std::to_string(*number) : "–";
}

std::string similarityExplained(const Substitutes& answer) {
  if (answer.kind == CandidateKind::Query) return "1 minus the position divided by the length of the list.";
  if (answer.nearness == Nearness::Path) return "1 minus the steps divided by the longest path in the hierarchy.";
  return fmt::format("1 minus the O*NET place divided by {}.", answer.longestDistance);
}

std::string cautionsExplained(const Substitutes& answer) {
  Candidate usual;
  usual.noisy = true;
  usual.catchAll = usual.occupation.distant = answer.kind == CandidateKind::Occupation;
  std::string text = cautionExplained(answer, usual);
  std::set<Doubt> explained{Doubt::None};
  for (const Candidate& listed : answer.nearest) {
    Candidate doubted;
    doubted.occupation.doubt = listed.occupation.doubt;
    if (explained.insert(listed.occupation.doubt).second) text += " " + cautionExplained(answer, doubted);
  }
  return text;
}

}  // namespace

std::vector<SubstituteColumn> substituteColumns(const Substitutes& answer) {
  const bool query = answer.kind == CandidateKind::Query;
  std::vector<SubstituteColumn> columns{
      {query ? "Query" : "Occupation", "The most similar come first.", false},
      {"Standing", "Whether it meets the target, or at least comes closer to it than the current one.", false},
      {"Share " + answer.focus, query ? "The focus group's share of the labelled results."
                                      : "The focus group's share of the workers, with any published margin of error."}};
  if (answer.hasPay)
    columns.push_back({"Pay difference", "Its median pay for a year, less that of the current occupation."});
  if (answer.hasOnet) {
    columns.push_back({"Job zone", "O*NET's grade of the preparation needed, from 1 (little) to 5 (extensive)."});
    columns.push_back({"O*NET place", "Its place among the 20 occupations that O*NET relates to the current one."});
  }
  if (query) {
    columns.push_back({"95% interval", "Where the share would lie among many more results of the same kind."});
    columns.push_back({"Position", "Its place among the current query's related searches."});
    columns.push_back({"Results", "Labelled results behind the share. Of ranked results the first 50 count."});
  } else {
    columns.push_back({"Steps", "The length of the path between the two occupations in the hierarchy."});
    columns.push_back({"Workers", "People employed in the occupation."});
  }
  columns.push_back(
      {"Diversity", "1 at the target, and 0.01 less for each percentage point that the share misses it."});
  columns.push_back({"Similarity", similarityExplained(answer)});
  columns.push_back({"Caution", cautionsExplained(answer), false});
  return columns;
}

std::vector<std::string> substituteCells(const Substitutes& answer, const Candidate& candidate) {
  const OccupationDetail& detail = candidate.occupation;
  const bool isCurrent = candidate.name == answer.current.name;
  const bool ranked = isCurrent || !distanceText(answer, candidate).empty();
  std::vector<std::string> cells{candidate.name, verdictText(answer, candidate), shareText(answer, candidate)};
  if (answer.hasPay) cells.push_back(orDash(isCurrent ? "" : payDifferenceText(answer, candidate)));
  if (answer.hasOnet) cells.insert(cells.end(), {orDash(detail.jobZone), orDash(detail.place)});
  if (answer.kind == CandidateKind::Query) cells.push_back(orDash(intervalText(candidate)));
  const int steps = answer.nearness == Nearness::Related ? detail.steps : candidate.distance;
  cells.push_back(ranked || answer.kind == CandidateKind::Occupation ? std::to_string(steps) : "–");
  cells.push_back(candidate.size ? formatCount(*candidate.size) : "–");
  cells.push_back(candidate.diversity ? fmt::format("{:.3f}", *candidate.diversity) : "–");
  cells.push_back(ranked ? fmt::format("{:.3f}", candidate.similarity) : "–");
  cells.push_back(cautionText(candidate));
  return cells;
}

}  // namespace greenline
