#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <string>
#include <vector>

#include "core/rule/evaluator/bound_rule.h"
#include "core/rule/evaluator/places.h"
#include "core/table/table.h"

namespace greenline {

// Binds tests and formulas to every row of a table and evaluates them. It reads each column once. Every call throws
// DataError for an unknown column or a bad cell, and Cancelled.
class TableEvaluator {
 public:
  TableEvaluator(const Table& table, const Monitor& monitor, Competition competition = {});

  std::vector<std::uint8_t> passes(const RuleNode& test);
  std::vector<double> amounts(const RuleNode& formula);

  // These warn of doubtful cells, and of values that no row has.
  const std::vector<std::string>& notices() const { return notices_; }
  // Says how many are taken, by each Top so far, beyond its places.
  double addedByTies() const { return addedByTies_; }
  // Says where the last place fell, in the Top that was finished last.
  std::optional<double> lastScore() const { return lastScore_; }

 private:
  BoundRule bind(const RuleNode& tree);
  const std::vector<double>& column(const std::string& name);
  const std::vector<std::uint8_t>& leafTest(const RuleNode& test);
  std::vector<std::uint8_t> testCells(const RuleNode& test);
  std::vector<std::uint8_t> rank(const RuleNode& top);
  void note(const std::vector<std::string>& notices);

  const Table& table_;
  const Monitor& monitor_;
  Competition competition_;
  std::map<std::size_t, std::vector<double>> columns_;
  std::list<std::pair<RuleNode, std::vector<std::uint8_t>>> tests_;
  std::vector<std::string> notices_;
  double addedByTies_ = 0;
  std::optional<double> lastScore_;
};

// Returns the rule that also passes a row wherever only a missing score would fail it.
RuleNode forgivingMissingScores(RuleNode rule);

// Says what ties add to the places.
std::string tiesSentence(double added);

}  // namespace greenline
