#pragma once

#include <span>
#include <vector>

#include "core/search/conjunctions/box.h"
#include "core/search/rule_space.h"

namespace greenline {

// Holds the rules that select a row when its rank on every axis reaches that axis's cut.
class Conjunctions : public RuleSpace {
 public:
  // Each axis has a rank for every row of the problem, and both must outlive this object. Simpler rules are sought on
  // every smaller set of up to `mostAxesCombined` axes, and with more axes on single ones and pairs.
  Conjunctions(const Problem& problem, std::vector<std::span<const Rank>> axes, const Box& everyRule,
               int mostAxesCombined);

  const std::vector<std::span<const Rank>>& axes() const { return axes_; }
  const Box& everyRule() const { return everyRule_; }
  SearchOutcome searchBox(const Box& box, Collector& collector, const SearchBudget& budget) const;

  const Problem& problem() const override { return problem_; }
  double ruleCount() const override;
  SearchOutcome search(Collector& collector, const SearchBudget& budget) const override;
  SearchOutcome findBest(BestCollector& leader, const SearchBudget& budget) const override;
  SimplerBests findSimpler(const BestCollector& empty, const SearchBudget& budget) const override;

 private:
  const Problem& problem_;
  std::vector<std::span<const Rank>> axes_;
  Box everyRule_;
  int mostAxesCombined_;
};

}  // namespace greenline
