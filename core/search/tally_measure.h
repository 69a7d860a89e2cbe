#pragma once

#include <vector>

#include "core/base/grade.h"
#include "core/search/tally.h"

namespace greenline {

// Grades a rule by its tally, from 0 to 1, where higher is better. Both the objective and the goal of a search are
// such measures. The search's threads call one measure at the same time.
class TallyMeasure {
 public:
  virtual ~TallyMeasure() = default;

  // The tally must select somebody.
  virtual Grade grade(Tally tally) const = 0;
  // No tally in the range that keeps to the problem's constraints has a higher grade than this.
  virtual Grade bestWithin(const TallyRange& range) const = 0;
  // Appends inequalities that hold for every tally with at least this grade. The tighter they are, the faster the
  // search. A measure always appends the same number of them.
  virtual void addInequalities(Grade least, std::vector<Inequality>& inequalities) const = 0;
};

// Every value that rounds to the grade or higher lies above this one.
inline double valueBelow(Grade grade) {
  return static_cast<double>(grade - 1) / kGradesPerUnit;
}

}  // namespace greenline
