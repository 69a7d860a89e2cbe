#pragma once

#include <optional>

#include "core/pool/pool.h"

namespace greenline {

// Computes meanOutcome() for many rules, such as a whole frontier. After one pass over the rows, each is as quick as a
// count. The pool must outlive it. Once it is made, any thread may use it.
class OutcomeMeans {
 public:
  explicit OutcomeMeans(const Pool& pool);

  // Returns nothing if there is no outcome column, or if none of the selected has an outcome.
  std::optional<double> of(const Rule& rule) const;

 private:
  const Pool& pool_;
  // This copy keeps the pool's layout. A row's mass is 0 if it has no outcome, and its focus mass is mass * outcome.
  Pool sums_;
};

}  // namespace greenline
