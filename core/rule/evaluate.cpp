#include "core/rule/evaluate.h"

#include <algorithm>
#include <cmath>

#include "core/table/cells/column_values.h"

namespace greenline {

Decisions decide(const Table& table, const Rule& rule, const Monitor& monitor) {
  enum Standing : std::uint8_t { Passes, LacksScore, Fails };
  std::vector<Standing> standings(table.rowCount(), Passes);
  Decisions decisions;
  for (const Condition& condition : rule.conditions) {
    const Numbers scores = readNumbers(table, table.column(condition.score), monitor);
    decisions.notices.insert(decisions.notices.end(), scores.notices.begin(), scores.notices.end());
    for (std::size_t row = 0; row < standings.size(); ++row) {
      const Standing standing = std::isnan(scores[row]) ? LacksScore : condition.passes(scores[row]) ? Passes : Fails;
      standings[row] = std::max(standings[row], standing);
    }
  }
  for (const Standing standing : standings) decisions.selected.push_back(standing == Passes ? 1 : 0);
  decisions.counts.rows = standings.size();
  decisions.counts.selected = std::count(standings.begin(), standings.end(), Passes);
  decisions.counts.missingOnly = std::count(standings.begin(), standings.end(), LacksScore);
  return decisions;
}

Rule withNamesOf(const Table& table, Rule rule) {
  for (Condition& condition : rule.conditions) condition.score = table.columnNames()[table.column(condition.score)];
  return rule;
}

}  // namespace greenline
