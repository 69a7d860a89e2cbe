#pragma once

#include "core/model/goal.h"
#include "core/search/tally_measure.h"

namespace greenline {

// Grades a tally by the diversity of the focus group's share.
class ShareGoal : public TallyMeasure {
 public:
  explicit ShareGoal(const Goal& goal) : goal_(goal) {}

  Grade grade(Tally tally) const override;
  Grade bestWithin(const TallyRange& range) const override;
  void addInequalities(Grade least, std::vector<Inequality>& inequalities) const override;
  // Appends what keeps a share this far inside the band that qualifies. An end at 0 or 1 needs no margin.
  void addMargin(double margin, std::vector<Inequality>& inequalities) const;

 private:
  Goal goal_;
};

}  // namespace greenline
