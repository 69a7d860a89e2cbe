#include "core/model/ranking.h"

#include <algorithm>
#include <span>
#include <tuple>

namespace greenline {
namespace {

constexpr double kTie = 1e-9;
constexpr std::size_t kMostHeadliners = 3;
// A gain of less than a point is within the error of any survey.
constexpr double kClearGain = 0.01;

// A missing figure sorts after every real one.
double diversityOf(const Candidate& candidate) {
  return candidate.diversity.value_or(-1);
}

bool beats(const Candidate& candidate, const Candidate& than) {
  return diversityOf(candidate) > diversityOf(than) + kTie;
}

// Sorts by falling `key` and hands each run of ties to `breakTie`. A comparison with a tolerance would not be the
// strict weak order that std::sort needs.
template <typename Key, typename BreakTie>
void sortWithTies(std::span<Candidate> candidates, Key key, BreakTie breakTie) {
  std::ranges::sort(candidates, std::greater(), key);
  for (auto first = candidates.begin(); first != candidates.end();) {
    const auto last = std::find_if(first, candidates.end(), [&](const auto& c) { return key(c) < key(*first) - kTie; });
    breakTie(std::span(first, last));
    first = last;
  }
}

void sortByRank(std::span<Candidate> candidates) {
  const auto similarityOf = [](const Candidate& candidate) { return candidate.similarity; };
  sortWithTies(candidates, similarityOf, [](std::span<Candidate> equallySimilar) {
    sortWithTies(equallySimilar, diversityOf,
                 [](std::span<Candidate> tied) { std::ranges::sort(tied, {}, &Candidate::name); });
  });
}

std::vector<Candidate> frontierOf(const std::vector<Candidate>& ranked) {
  std::vector<Candidate> frontier;
  for (const Candidate& candidate : ranked) {
    if (!candidate.diversity || (!frontier.empty() && !beats(candidate, frontier.back()))) continue;
    // The current criterion leads whatever its diversity, so an equally similar one can dominate it.
    if (!frontier.empty() && frontier.back().similarity <= candidate.similarity + kTie) frontier.pop_back();
    frontier.push_back(candidate);
  }
  return frontier;
}

}  // namespace

bool isCloselyRelated(const Candidate& candidate) {
  const OccupationDetail& detail = candidate.occupation;
  return detail.place && *detail.place <= kLastPrimaryPlace && detail.doubt == Doubt::None;
}

bool isNear(const Candidate& candidate) {
  if (candidate.occupation.doubt != Doubt::None) return false;
  return isCloselyRelated(candidate) || !(candidate.occupation.distant || candidate.unrelated);
}

bool isPlausible(const Candidate& candidate) {
  return !candidate.catchAll && isNear(candidate);
}

const Candidate* Ranking::find(std::string_view name) const {
  const auto found = std::ranges::find(candidates, name, &Candidate::name);
  return found == candidates.end() ? nullptr : &*found;
}

const Candidate& Ranking::featured(std::string_view name) const {
  if (const Candidate* named = find(name)) return *named;
  if (!suggestions.empty()) return suggestions.front();
  return closest ? *closest : current;
}

Merit Ranking::meritOf(const Candidate& candidate) const {
  if (!candidate.diversity) return Merit::NoFigure;
  if (candidate.unrelated && !isCloselyRelated(candidate)) return Merit::Unrelated;
  if (goal.isMetBy(*candidate.diversity)) return Merit::MeetsTarget;
  return isMoreDiverse(candidate) ? Merit::MoreDiverse : Merit::NoMoreDiverse;
}

bool Ranking::isMoreDiverse(const Candidate& candidate) const {
  return beats(candidate, current);
}

const Candidate* Substitutes::findAny(std::string_view name) const {
  for (const std::vector<Candidate>* list : {&candidates, &excluded, &unranked}) {
    if (const auto found = std::ranges::find(*list, name, &Candidate::name); found != list->end()) return &*found;
  }
  return nullptr;
}

std::vector<Candidate> Substitutes::comparison(const std::vector<std::string>& pinned) const {
  std::vector<Candidate> compared{current};
  for (const std::string& name : pinned) {
    const Candidate* found = findAny(name);
    if (found && std::ranges::count(compared, name, &Candidate::name) == 0) compared.push_back(*found);
  }
  return compared;
}

std::vector<Candidate> Substitutes::forReview() const {
  if (!nearest.empty()) return nearest;
  std::vector<Candidate> shown = unranked;
  shown.insert(shown.end(), listed.begin(), listed.end());
  return shown;
}

std::vector<Candidate> Substitutes::shortlist(std::size_t most) const {
  std::vector<Candidate> shown = forReview();
  const std::vector<Candidate> leading = headliners();
  std::vector<const Candidate*> byClaim;
  byClaim.reserve(shown.size());
  for (const Candidate& candidate : shown) byClaim.push_back(&candidate);
  std::ranges::stable_sort(byClaim, std::greater(), [&](const Candidate* candidate) {
    return std::tuple(std::ranges::count(leading, candidate->name, &Candidate::name), isPlausible(*candidate),
                      meritOf(*candidate) == Merit::MeetsTarget);
  });
  byClaim.resize(std::min(byClaim.size(), most));
  std::ranges::sort(byClaim);
  std::vector<Candidate> kept;
  kept.reserve(byClaim.size());
  for (const Candidate* candidate : byClaim) kept.push_back(*candidate);
  return kept;
}

std::vector<Candidate> Substitutes::headliners() const {
  std::vector<Candidate> leading;
  if (meritOf(current) == Merit::MeetsTarget) return leading;
  std::ranges::copy_if(nearest, std::back_inserter(leading),
                       [&](const Candidate& candidate) { return isPlausible(candidate) && isMoreDiverse(candidate); });
  const auto gainsLittle = [&](const Candidate& candidate) {
    return meritOf(candidate) != Merit::MeetsTarget && diversityOf(candidate) < diversityOf(current) + kClearGain;
  };
  if (!std::ranges::all_of(leading, gainsLittle)) std::erase_if(leading, gainsLittle);
  leading.resize(std::min(leading.size(), kMostHeadliners));
  return leading;
}

Candidate Substitutes::inReview(std::string_view name) const {
  if (const Candidate* named = findAny(name)) return *named;
  if (!unranked.empty()) return isMoreDiverse(unranked.front()) ? unranked.front() : current;
  if (kind == CandidateKind::Query) return featured();
  const std::vector<Candidate> leading = headliners();
  return leading.empty() ? current : leading.front();
}

Ranking rankCandidates(Candidate current, std::vector<Candidate> others, const Goal& goal) {
  Ranking ranking;
  ranking.goal = goal;
  ranking.candidates = std::move(others);
  ranking.candidates.insert(ranking.candidates.begin(), std::move(current));
  for (Candidate& candidate : ranking.candidates) {
    candidate.diversity = candidate.share ? std::optional(goal.diversity(*candidate.share)) : std::nullopt;
  }
  sortByRank(std::span(ranking.candidates).subspan(1));
  ranking.current = ranking.candidates.front();
  ranking.frontier = frontierOf(ranking.candidates);

  const Candidate* mostDiverse = nullptr;
  for (const Candidate& candidate : ranking.candidates) {
    if (!candidate.diversity || candidate.unrelated) continue;
    if (goal.isMetBy(*candidate.diversity)) ranking.suggestions.push_back(candidate);
    if (!mostDiverse || beats(candidate, *mostDiverse)) mostDiverse = &candidate;
  }
  if (ranking.suggestions.empty()) {
    ranking.status = Status::Unreachable;
    if (mostDiverse) ranking.closest = *mostDiverse;
  }
  return ranking;
}

}  // namespace greenline
