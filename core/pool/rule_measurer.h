#pragma once

#include "core/model/similarity.h"
#include "core/pool/figures.h"
#include "core/pool/pool_rule.h"

namespace greenline {

// Returns the least and most mass that a rule may select.
Range massOfSeats(const Pool& pool, Range seats);

// Measures rules against the current selection, by the two measures and the size range. The pool must outlive it. Once
// it is made, any thread may use it.
class RuleMeasurer {
 public:
  RuleMeasurer(const Pool& pool, const Request& request, const std::optional<Totals>& currentMass = {});

  const Goal& goal() const { return goal_; }
  const SimilarityMeasure& similarity() const { return *similarity_; }
  const Totals& currentMass() const { return currentMass_; }
  // Returns the least and most mass that an alternative may select.
  const Range& allowedMass() const { return allowedMass_; }

  RuleFigures measure(const Rule& rule) const;
  // Gives the figures of a rule whose masses are already known.
  RuleFigures figures(Rule rule, const Totals& selectedMass, double keptMass) const;

 private:
  const Pool* pool_;
  Goal goal_;
  const SimilarityMeasure* similarity_;
  Among among_;
  RuleNode current_;
  Totals currentMass_;
  Range allowedMass_;
};

}  // namespace greenline
