#include "core/rule/evaluate.h"

#include <algorithm>
#include <cmath>

#include "core/table/cells/column_values.h"

namespace greenline {

Decisions decide(const Table& table, const Rule& rule, const Monitor& monitor) {
  enum RowResult : std::uint8_t { Passes, LacksScore, Fails };
  std::vector<RowResult> results(table.rowCount(), Passes);
  Decisions decisions;
  for (const Condition& condition : rule.conditions) {
    const Numbers scores = readNumbers(table, table.column(condition.score), monitor);
    decisions.notices.insert(decisions.notices.end(), scores.notices.begin(), scores.notices.end());
    for (std::size_t row = 0; row < results.size(); ++row) {
      const RowResult result = std::isnan(scores[row]) ? LacksScore : condition.passes(scores[row]) ? Passes : Fails;
      results[row] = std::max(results[row], result);
    }
  }
  for (const RowResult result : results) decisions.selected.push_back(result == Passes ? 1 : 0);
  decisions.counts.rows = results.size();
  decisions.counts.selected = std::count(results.begin(), results.end(), Passes);
  decisions.counts.missingOnly = std::count(results.begin(), results.end(), LacksScore);
  return decisions;
}

Rule withNamesOf(const Table& table, Rule rule) {
  for (Condition& condition : rule.conditions) condition.score = table.columnNames()[table.column(condition.score)];
  return rule;
}

}  // namespace greenline
