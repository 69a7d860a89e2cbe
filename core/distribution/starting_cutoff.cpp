#include "core/distribution/starting_cutoff.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <list>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/evaluator/bound_rule.h"

namespace greenline {

RuleNode startingCutoff(const RuleNode& quantity, std::span<const ScoreAxis> scores,
                        std::span<const ColumnSummary> columns) {
  const auto scoreNamed = [&](const std::string& name) {
    return std::ranges::find_if(scores, [&](const ScoreAxis& axis) { return sameName(axis.name, name); });
  };
  if (const auto score = scoreNamed(quantity.column); quantity.isColumn() && score != scores.end())
    return cutoffNode(quantity, inclusiveComparison(score->direction), score->median);

  const auto middleOf = [&](const std::string& name) {
    if (const auto score = scoreNamed(name); score != scores.end()) return score->median;
    const auto column = std::ranges::find_if(columns, [&](const ColumnSummary& it) { return sameName(it.name, name); });
    return column != columns.end() && column->range ? column->range->low / 2 + column->range->high / 2 : 0;
  };
  static constexpr std::uint8_t kFails = 0;
  std::list<double> middles;
  const BoundRule typical(quantity, [&](const RuleNode& node) -> std::optional<LeafData> {
    if (node.isColumn()) return LeafData{.amounts = &middles.emplace_back(middleOf(node.column))};
    return needsLeaf(node) ? std::optional(LeafData{.passes = &kFails}) : std::nullopt;
  });
  const std::string rounded = fmt::format("{:.3g}", resultsOfFormula(typical, 1).front());
  return cutoffNode(quantity, Comparison::AtLeast, parseNumber(rounded).value_or(0));
}

}  // namespace greenline
