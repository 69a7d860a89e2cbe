#pragma once

#include <string>

#include "core/analysis/analysis.h"
#include "core/disclosure/pool_guard.h"

namespace greenline {

// Decides what may be printed about the rows that the search never saw. Only one thread at a time may use it.
class UnseenGuard {
 public:
  // The analysis must have such rows, and outlive this object.
  UnseenGuard(const Analysis& analysis, int smallest);

  // `selection` is the rule's on those rows. Ask first about the rule under review: if its ratio is withheld, so are
  // those of the rest, which a reader would take for the result.
  std::string sentenceOn(Assessment rule, const Selection& selection);
  PoolGuard& rows() { return rows_; }

 private:
  bool allowRatio(DisclosureGuard::Id id);

  const Analysis& analysis_;
  int smallest_;
  PoolGuard rows_;
  std::optional<bool> toldFirstRatio_;
};

}  // namespace greenline
