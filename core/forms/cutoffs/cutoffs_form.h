#pragma once

#include <vector>

#include "core/forms/cutoffs/searched_axis.h"
#include "core/forms/form.h"
#include "core/search/conjunctions/conjunctions.h"

namespace greenline {

// The paper's form joins cutoffs by "and", with at most one on each searched score.
class CutoffsForm : public Form {
 public:
  CutoffsForm(const Pool& pool, const Request& request, const Problem& problem);
  CutoffsForm(const CutoffsForm&) = delete;
  CutoffsForm& operator=(const CutoffsForm&) = delete;

  const Conjunctions& rules() const override { return rules_; }
  Rule ruleOf(const Cuts& cuts) const override;
  Rule preferOwn(const Rule& own, Rule found) const override;

 private:
  const Pool& pool_;
  std::vector<SearchedAxis> axes_;
  Conjunctions rules_;  // This refers to the ranks in axes_.
};

}  // namespace greenline
