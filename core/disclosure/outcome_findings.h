#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/analysis.h"
#include "core/disclosure/disclosure_guard.h"

namespace greenline {

// Holds what may be printed about an alternative's outcome, or about the current rule's if there is none.
struct OutcomeFindings {
  struct Row {
    std::string name;
    std::optional<double> mean;
    std::optional<double> meanNow;
    bool hasMeanNow = true;  // The kept, dropped and added have none to withhold.
  };
  std::vector<Row> rows;
  std::vector<std::string> sentences;
  std::string reading;  // This one of the sentences says whether the change could be chance.
  bool isYesOrNo = false;
};

// Decides which mean outcomes may be printed. A mean of yes and no gives away a count of each. Only one thread at a
// time may use it.
class OutcomeGuard {
 public:
  // The pool must have outcomes.
  OutcomeGuard(const Pool& pool, int smallest);

  bool allowMean(const Selection& selection);
  // `group` is a place among the groups that have applicants.
  bool allowMeanOfGroup(const Selection& selection, std::size_t group);
  // Asks to print the means of the kept, dropped and added, and the change with its interval.
  bool allowChange(const Selection& selection, const Selection& current);

 private:
  DisclosureGuard::Cells cellsOf(std::size_t firstGroup, std::size_t groups, bool yesAlone) const;

  std::size_t groups_;
  DisclosureGuard guard_;
};

OutcomeFindings outcomeFindingsOf(const Analysis& analysis, const Assessment* alternative, OutcomeGuard& guard,
                                  int smallest);

}  // namespace greenline
