#pragma once

#include <optional>

#include "core/pool/pool.h"

namespace greenline {

// meanOutcome() for many rules, such as a whole frontier: one pass over the rows, and then each is as quick as a count.
class OutcomeMeans {
 public:
  explicit OutcomeMeans(const Pool& pool);

  // Unset with no outcome column, and when none of the selected has an outcome.
  std::optional<double> of(const Rule& rule) const;

 private:
  // The pool's layout. A row's mass is 0 if it has no outcome, and its focus mass is that times the outcome.
  Pool sums_;
};

}  // namespace greenline
