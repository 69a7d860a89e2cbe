#pragma once

#include <random>
#include <string>
#include <vector>

#include "core/rule/rule.h"
#include "core/table/data_source.h"

namespace greenline {

// Makes small tables with awkward names and values, and rules of every shape on them.
class RandomRules {
 public:
  using Rows = std::vector<std::vector<std::string>>;
  // These columns come after `id`, in this order, and then `group` and `weight`. The numbers include NA and the
  // code 99.
  static const std::vector<std::string> kNumberColumns;
  static const std::vector<std::string> kWordColumns;

  explicit RandomRules(unsigned seed) : random_(seed) {}

  // The names are in the first row.
  Rows rows(int count);
  static std::string csvOf(const Rows& rows);
  static DataSource plainSource() { return {.options = {.missingCodes = {"99"}}}; }
  // Gives a source with ranks and computed columns, which the rules made after this may use.
  DataSource derivingSource();
  // Gives one with recodes, bands and display names as well.
  DataSource preparingSource();
  // Takes the three kinds in turn.
  DataSource sourceNumber(unsigned turn) {
    return turn % 2 == 0 ? derivingSource() : turn % 4 == 1 ? preparingSource() : plainSource();
  }

  Rule rule(int depth) { return ruleOf(test(depth)); }
  RuleNode test(int depth);
  RuleNode formula(int depth);

 private:
  int below(int limit) { return static_cast<int>(random_() % limit); }
  template <typename Item>
  Item anyOf(const std::vector<Item>& items) {
    return items[random_() % items.size()];
  }
  std::vector<RuleNode> several(RuleNode (RandomRules::*make)(int), int depth);
  RuleNode valueTest();
  RuleNode places(int depth);

  std::mt19937 random_;
  std::vector<std::string> scores_ = kNumberColumns;
  std::vector<std::string> categories_ = kWordColumns;
};

}  // namespace greenline
