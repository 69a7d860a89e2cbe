#include "core/model/ranking.h"

#include <algorithm>
#include <span>

namespace greenline {
namespace {

constexpr double kTie = 1e-9;

// A missing figure sorts after every real one.
double diversityOf(const Candidate& candidate) {
  return candidate.diversity.value_or(-1);
}

bool isMoreDiverse(const Candidate& candidate, const Candidate& than) {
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
    if (!candidate.diversity || (!frontier.empty() && !isMoreDiverse(candidate, frontier.back()))) continue;
    // The current criterion leads whatever its diversity, so an equally similar one can dominate it.
    if (!frontier.empty() && frontier.back().similarity <= candidate.similarity + kTie) frontier.pop_back();
    frontier.push_back(candidate);
  }
  return frontier;
}

}  // namespace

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
  if (candidate.unrelated) return Merit::Unrelated;
  if (goal.isMetBy(*candidate.diversity)) return Merit::MeetsTarget;
  return isMoreDiverse(candidate, current) ? Merit::MoreDiverse : Merit::NoMoreDiverse;
}

std::vector<Candidate> Substitutes::comparison(const std::vector<std::string>& pinned) const {
  std::vector<Candidate> compared{current};
  for (const std::string& name : pinned) {
    for (const std::vector<Candidate>* list : {&candidates, &excluded}) {
      const auto found = std::ranges::find(*list, name, &Candidate::name);
      if (found != list->end() && name != current.name) compared.push_back(*found);
    }
  }
  return compared;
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
    if (!mostDiverse || isMoreDiverse(candidate, *mostDiverse)) mostDiverse = &candidate;
  }
  if (ranking.suggestions.empty()) {
    ranking.status = Status::Unreachable;
    if (mostDiverse) ranking.closest = *mostDiverse;
  }
  return ranking;
}

}  // namespace greenline
