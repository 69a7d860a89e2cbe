#include "core/occupations/titles/title_fit.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace greenline {
namespace {

constexpr double kWeightOfListedClutter = 0.5;
constexpr double kWeightOfClutterLeftOut = 0.05;
constexpr double kWeightOfClutterFound = 0.5;
constexpr double kCreditFromOtherTitles = 0.6;
constexpr double kUsesForHalfCredit = 1.0;
constexpr double kImportanceOfTitleWords = 0.5;
constexpr double kOtherHead = 0.7;
constexpr double kImportanceOfSize = 0.02;
constexpr double kImportanceOfUses = 0.1;
constexpr int kOccupationsOfCommonRole = 20;
constexpr double kTypicalWorkers = 200e3;
constexpr double kFewestWorkers = 20e3;

bool fitsBetter(const TitleFit& first, const TitleFit& second) {
  if (first.whole != second.whole) return first.whole && (!second.whole || *first.whole < *second.whole);
  return first.score != second.score ? first.score > second.score : first.title < second.title;
}

class TitleScorer {
 public:
  TitleScorer(const TypedTitle& typed, const TitleList& list)
      : typed_(typed), list_(list), sourceOfWord_(list.words().size()), support_(list.workers().size()) {
    for (std::size_t at = 0; at < typed.words.size(); ++at) {
      for (const WordReading& reading : typed.words[at].readings) {
        Source& source = sourceOfWord_[static_cast<std::size_t>(reading.word)];
        if (!source.reading || reading.credit > source.reading->credit) source = {at, &reading};
        countUses(at, reading);
      }
    }
    for (PerWord& support : support_) {
      for (double& uses : support) uses /= uses + kUsesForHalfCredit;
    }
  }

  TitleFit fit(TitleId id, int occupation) const {
    const ListedTitle& title = list_[id];
    PerWord credits{};
    std::array<const WordReading*, TypedTitle::kMostWords> readings{};
    PerWord weights{};
    double titleWeight = 0;
    double headCredit = 0;
    for (const ListedTitle::Word& word : title.words) {
      const double weight = list_[word.id].weight * (word.clutter && !word.head ? kWeightOfListedClutter : 1);
      titleWeight += weight;
      const auto [at, reading] = sourceOfWord_[static_cast<std::size_t>(word.id)];
      if (!reading || reading->credit <= credits[at]) continue;
      credits[at] = reading->credit;
      readings[at] = reading;
      weights[at] = weight;
      if (typed_.words[at].head) headCredit = word.head ? 1 : 0;
    }

    TitleFit fit{.occupation = occupation, .title = id, .hasEveryWord = true};
    WholeMatch whole{.kind = title.kind};
    std::size_t wordsFound = 0;
    bool isWhole = true;
    bool hasName = true;
    double typedWeight = 0, typedFound = 0, titleFound = 0, supported = 0;
    for (std::size_t at = 0; at < typed_.words.size(); ++at) {
      const TypedWord& word = typed_.words[at];
      const WordReading* reading = readings[at];
      const double weight = word.weight * (!word.clutter ? 1
                                           : reading     ? kWeightOfClutterFound
                                                         : kWeightOfClutterLeftOut);
      const double support = support_[occupation][at];
      typedWeight += weight;
      typedFound += weight * (credits[at] + (1 - credits[at]) * kCreditFromOtherTitles * support);
      supported += weight * support;
      titleFound += weights[at] * credits[at];
      if (reading && reading->likeness <= WordLikeness::Misspelt) {
        ++wordsFound;
        whole.typos += reading->likeness == WordLikeness::Misspelt ? 1 : 0;
      } else if (word.clutter) {
        ++whole.clutterLeftOut;
      } else {
        isWhole = false;
        hasName &= word.aside;
        fit.hasEveryWord &= reading && reading->likeness == WordLikeness::Unfinished;
      }
      if (word.head) fit.sameHead = headCredit > 0;
    }
    if (isWhole && wordsFound == title.words.size() && (fit.sameHead || inTypedOrder(title))) fit.whole = whole;
    fit.holdsName = hasName && wordsFound == title.words.size() && fit.sameHead && whole.typos == 0;
    fit.score = typedFound / typedWeight * std::pow(titleFound / titleWeight, kImportanceOfTitleWords) *
                (fit.sameHead ? 1 : kOtherHead) * (1 - kImportanceOfUses * (1 - supported / typedWeight));
    return fit;
  }

 private:
  using PerWord = std::array<double, TypedTitle::kMostWords>;
  struct Source {
    std::size_t typedWord = 0;
    const WordReading* reading = nullptr;
  };

  // A word that one title lacks still speaks for an occupation whose other titles have it.
  void countUses(std::size_t typedWord, const WordReading& reading) {
    for (const TitleId id : list_[reading.word].titles) {
      if (list_[id].kind > TitleKind::Common) continue;
      for (const int occupation : list_[id].occupations)
        support_[occupation][typedWord] += reading.credit * reading.credit;
    }
  }

  bool inTypedOrder(const ListedTitle& title) const {
    return std::ranges::is_sorted(title.words, {}, [this](const ListedTitle::Word& word) {
      return sourceOfWord_[static_cast<std::size_t>(word.id)].typedWord;
    });
  }

  const TypedTitle& typed_;
  const TitleList& list_;
  std::vector<Source> sourceOfWord_;
  std::vector<PerWord> support_;  // For each occupation, this nears 1 as more of its titles have the typed word.
};

// Other things being equal, the larger occupation is the likelier.
void rankFits(std::vector<TitleFit>& fits, const TitleList& list) {
  std::erase_if(fits, [](const TitleFit& fit) { return fit.score == 0; });
  for (TitleFit& fit : fits) {
    fit.score *= std::pow((list.workers()[fit.occupation] + kFewestWorkers) / kTypicalWorkers, kImportanceOfSize);
  }
  std::ranges::stable_sort(fits, fitsBetter);
}

}  // namespace

TitleFits fitTitles(const TypedTitle& typed, const TitleList& list) {
  const TitleScorer scorer(typed, list);
  TitleFits fits{std::vector<TitleFit>(list.workers().size()), std::vector<TitleFit>(list.workers().size())};
  std::vector<bool> isCandidate(list.titleCount());
  for (const TypedWord& word : typed.words) {
    if (word.clutter) continue;
    for (const WordReading& reading : word.readings) {
      // A similar role alone is nothing in common.
      if (word.head && reading.likeness == WordLikeness::Related &&
          list[reading.word].occupations > kOccupationsOfCommonRole)
        continue;
      for (const TitleId id : list[reading.word].titles) isCandidate[static_cast<std::size_t>(id)] = true;
    }
  }
  for (std::size_t at = 0; at < isCandidate.size(); ++at) {
    if (!isCandidate[at]) continue;
    const auto id = static_cast<TitleId>(at);
    const ListedTitle& title = list[id];
    for (const int occupation : title.occupations) {
      const TitleFit fit = scorer.fit(id, occupation);
      // One word of a group's title would otherwise bring in every job under it.
      if (title.kind == TitleKind::Group && !fit.whole) break;
      TitleFit& best = (title.kind == TitleKind::Alternate ? fits.alternate : fits.ordinary)[occupation];
      const bool holdsName = best.holdsName || fit.holdsName;
      if (fitsBetter(fit, best)) best = fit;
      best.holdsName = holdsName;
    }
  }
  rankFits(fits.ordinary, list);
  rankFits(fits.alternate, list);
  return fits;
}

}  // namespace greenline
