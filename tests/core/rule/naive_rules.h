#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/random_rules.h"

namespace greenline {

// Works a rule out from its definition, one row at a time and straight from the text of the cells.
class NaiveRules {
 public:
  // A row with no weight does not compete for places. With no weights at all, each counts once.
  explicit NaiveRules(RandomRules::Rows rows, std::vector<std::optional<double>> weights = {});

  bool passes(const RuleNode& test, std::size_t row) const;
  std::vector<std::uint8_t> selected(const Rule& rule) const;
  const std::string& cell(const std::string& column, std::size_t row) const;

 private:
  std::optional<double> amount(const RuleNode& formula, std::size_t row) const;
  std::optional<double> result(const RuleNode& formula, std::size_t row) const;
  std::optional<std::string> value(const std::string& column, std::size_t row) const;
  bool competes(const RuleNode& top, std::size_t row) const;
  bool isAhead(const RuleNode& top, std::size_t rival, std::size_t row) const;
  bool isPlaced(const RuleNode& top, std::size_t row) const;

  RandomRules::Rows rows_;
  std::vector<std::optional<double>> weights_;
  // A ranking inside a ranking would otherwise take too long.
  mutable std::map<std::pair<const RuleNode*, std::size_t>, bool> placed_;
};

}  // namespace greenline
