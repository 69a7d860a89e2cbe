#pragma once

#include <optional>
#include <vector>

#include "core/pool/pool.h"

namespace greenline {

// Lists the cutoffs that a search may try on one score. Cut 0 is no condition; cut c passes the rows whose rank on this
// axis is at least c. With a step or a range there are fewer cuts than values.
class SearchedAxis {
 public:
  // Throws UsageError for a step or range that allows no cutoff.
  SearchedAxis(const Pool& pool, std::size_t score, const CutoffLimit& limit);

  std::size_t score() const { return score_; }
  std::span<const Rank> ranks() const { return isLimited() ? ranks_ : pool_->scores[score_].ranks; }
  Rank cuts() const;
  bool isLimited() const { return limit_.step || limit_.range; }
  bool isRequired() const { return limit_.range.has_value(); }

  // Returns the lowest rank in the pool that a cut above 0 passes.
  Rank poolRank(Rank cut) const { return isLimited() ? poolRanks_[cut - 1] : cut; }

  // Returns the shortest allowed cutoff that passes the pool's rank `passing` and fails `failing`, which is lower or 0.
  std::optional<double> between(Rank failing, Rank passing) const;

 private:
  const Pool* pool_;
  std::size_t score_;
  CutoffLimit limit_;
  std::vector<Rank> poolRanks_;
  std::vector<Rank> ranks_;
};

}  // namespace greenline
