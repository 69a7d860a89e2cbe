#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "core/occupations/titles/typed_title.h"

namespace greenline {

// Describes a title that is the typed one but for clutter, typing errors and the order of words. Less is better.
struct WholeMatch {
  int typos = 0;
  int clutterLeftOut = 0;
  TitleKind kind = TitleKind::Occupation;

  auto operator<=>(const WholeMatch&) const = default;
};

// Says how well one title of one occupation fits what was typed.
struct TitleFit {
  int occupation = 0;
  TitleId title{};
  double score = 0;  // This is about 1 for the same words, and 0 for none in common.
  std::optional<WholeMatch> whole;
  bool hasEveryWord = false;
  bool sameHead = false;
  // The job's name is a title of this occupation, whatever stands beside it: "Server" in "Server - Olive Garden".
  bool holdsName = false;
};

// Holds the best fit of each occupation that has any, with the best first.
struct TitleFits {
  std::vector<TitleFit> ordinary;
  std::vector<TitleFit> alternate;
};

TitleFits fitTitles(const TypedTitle& typed, const TitleList& list);

}  // namespace greenline
