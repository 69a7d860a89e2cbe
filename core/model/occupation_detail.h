#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace greenline {

// Says how the similarity of two occupations is measured.
enum class Nearness {
  Path,     // This counts the steps between them in the hierarchy, as the paper does.
  Related,  // This takes the place of one among the occupations that O*NET relates to the other.
};

// O*NET lists 20 related occupations for each, and calls those after this place supplemental.
inline constexpr int kLastPrimaryPlace = 10;
inline constexpr int kHighestJobZone = 5;

// Flags, JSON and project files use these names. The second throws UsageError.
std::string_view nearnessName(Nearness nearness);
Nearness nearnessNamed(std::string_view name);

// Holds an occupation's median pay for a year, in dollars.
struct Pay {
  std::optional<double> median;  // This is unset when the source only says that it is above the range it publishes.
  bool approximate = false;      // The figure is a mean of several medians, or that of a wider group.

  bool operator==(const Pay&) const = default;
};

// Names what one occupation calls for more or less of than another, with the largest differences first.
struct NeedsContrast {
  std::vector<std::string> more;
  std::vector<std::string> less;

  bool operator==(const NeedsContrast&) const = default;
};

// Says which limit keeps an occupation from being a candidate.
enum class LeftOut { No, NotRelated, TooFar, TooFewWorkers, MorePreparation };

// Says what O*NET or the wage table has against an occupation that would otherwise count as near.
enum class Doubt { None, NotRelated, RelatedInPart, FarLessPreparation, FarLowerPay };

// Holds what is known of an occupation beside its share, as seen from the current one.
struct OccupationDetail {
  std::vector<std::string> codes;
  std::vector<std::string> searchTitles;  // People in the occupation go by these titles.
  int steps = 0;
  std::optional<int> place;    // O*NET lists it at this place among those related to the current occupation.
  bool distant = false;        // It is so far away that it is seldom a substitute.
  std::optional<int> jobZone;  // This is O*NET's grade of the preparation needed, from 1 to 5.
  std::optional<Pay> pay;
  std::optional<NeedsContrast> skills;
  std::optional<NeedsContrast> knowledge;
  LeftOut leftOut = LeftOut::No;
  Doubt doubt = Doubt::None;

  bool operator==(const OccupationDetail&) const = default;
};

}  // namespace greenline
