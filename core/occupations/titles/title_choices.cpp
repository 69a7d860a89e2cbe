#include "core/occupations/titles/title_choices.h"

#include <algorithm>

#include "core/occupations/titles/title_fit.h"

namespace greenline {
namespace {

constexpr double kLeastSureScore = 0.65;
constexpr double kClosestRival = 0.85;
constexpr double kWorthOfAlternate = 0.85;
constexpr double kBonusOfSecondList = 0.3;
constexpr double kLeastScore = 0.15;
constexpr double kWeakestChoice = 0.6;
constexpr std::size_t kMostGuesses = 10;

// Returns the leading fits that are the typed title equally well.
std::span<const TitleFit> bestWholeFits(std::span<const TitleFit> fits) {
  const auto isBest = [&](const TitleFit& fit) { return fit.whole && fit.whole == fits.front().whole; };
  return {fits.begin(), std::ranges::find_if_not(fits, isBest)};
}

bool standsOut(std::span<const TitleFit> fits) {
  if (fits.empty()) return false;
  if (fits.size() == 1 && fits.front().hasEveryWord) return true;
  const TitleFit& best = fits.front();
  const auto isRival = [&](const TitleFit& other) {
    return other.score > kClosestRival * best.score && (other.holdsName || !best.holdsName);
  };
  return (best.holdsName || (best.sameHead && best.score >= kLeastSureScore)) &&
         std::ranges::none_of(fits.subspan(1), isRival);
}

// Returns the occupation that can be taken without asking. Alternate titles have a say only where no other is whole.
std::optional<int> sureOccupation(const TypedTitle& typed, const TitleFits& fits) {
  if (const auto whole = bestWholeFits(fits.ordinary); !whole.empty()) {
    const bool doubtful = whole.size() > 1 || (typed.vague && whole.front().whole->typos > 0);
    return doubtful ? std::nullopt : std::optional(whole.front().occupation);
  }
  if (typed.vague) return std::nullopt;
  const auto whole = bestWholeFits(fits.alternate);
  if (standsOut(fits.ordinary)) {
    const int best = fits.ordinary.front().occupation;
    if (whole.empty() || std::ranges::find(whole, best, &TitleFit::occupation) != whole.end()) return best;
  }
  return whole.size() == 1 && whole.front().whole->typos == 0 ? std::optional(whole.front().occupation) : std::nullopt;
}

// Returns one fit for each occupation. The best whole titles lead, and one that both lists speak for gains by it.
std::vector<TitleFit> mergedFits(const TypedTitle& typed, const TitleFits& fits, std::size_t occupations) {
  const bool ordinaryLeads = typed.vague || !bestWholeFits(fits.ordinary).empty();
  std::vector<TitleFit> merged(occupations);
  for (const TitleFit& fit : fits.ordinary) merged[fit.occupation] = fit;
  for (TitleFit fit : fits.alternate) {
    TitleFit& best = merged[fit.occupation];
    fit.score *= kWorthOfAlternate;
    if (ordinaryLeads && best.score > 0) continue;
    if (ordinaryLeads) fit.score *= kWeakestChoice;
    const double score = std::max(best.score, fit.score) + kBonusOfSecondList * std::min(best.score, fit.score);
    if (fit.whole || fit.score > best.score) best = fit;
    best.score = score;
  }
  const auto leaders = bestWholeFits(ordinaryLeads ? fits.ordinary : fits.alternate);
  for (TitleFit& fit : merged) fit.whole.reset();
  for (const TitleFit& leader : leaders) merged[leader.occupation].whole = leader.whole;
  std::erase_if(merged, [](const TitleFit& fit) { return !fit.whole && fit.score < kLeastScore; });
  std::ranges::stable_sort(merged, {}, [](const TitleFit& fit) { return std::pair(!fit.whole, -fit.score); });
  return merged;
}

std::size_t countOfPlausible(std::span<const TitleFit> fits) {
  std::size_t count = 0;
  for (const TitleFit& fit : fits) {
    const bool close = fit.score >= kWeakestChoice * fits.front().score && (count < kMostGuesses || fit.hasEveryWord);
    if (!fit.whole && !close) break;
    ++count;
  }
  return count;
}

}  // namespace

TitleChoices choicesForTitle(std::string_view text, const TitleList& list) {
  const TypedTitle typed(text, list);
  const TitleFits fits = fitTitles(typed, list);
  std::vector<TitleFit> ranked = mergedFits(typed, fits, list.workers().size());
  const std::optional<int> sure = sureOccupation(typed, fits);
  if (sure) std::ranges::stable_partition(ranked, [&](const TitleFit& fit) { return fit.occupation == *sure; });

  TitleChoices choices;
  for (const TitleFit& fit : ranked) {
    choices.matches.push_back({fit.occupation, list[fit.title].text, fit.occupation == sure});
  }
  choices.meanings = sure ? std::min<std::size_t>(1, ranked.size()) : countOfPlausible(ranked);
  return choices;
}

}  // namespace greenline
