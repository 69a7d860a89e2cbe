#include "core/pool/rule_check.h"

#include <fmt/format.h>

#include <map>

#include "core/base/text.h"
#include "core/pool/group_columns.h"
#include "core/rule/advice.h"
#include "core/rule/evaluate.h"
#include "core/rule/text/words.h"

namespace greenline {

namespace {

void refuseWordsAsAmounts(const Table& table, std::span<const ColumnSummary> columns, const ColumnMention& mention) {
  const ColumnSummary& column = columns[columnMentioned(table, mention)];
  if (!mention.asAmounts || (column.type != ColumnType::Text && column.type != ColumnType::Date)) return;
  if (column.wordsAreAmounts) {
    throw RuleDataError(fmt::format("\"{}\" holds bands or grades. To set a cutoff on it, first recode "
                                    "them as numbers, on the Data tab.",
                                    column.name),
                        mention.place);
  }
  const std::string value = column.categories.empty() ? "Yes" : column.categories.front().name;
  throw RuleDataError(
      fmt::format("\"{0}\" holds {1}, not numbers. Test it like {2} = {3}, or in a formula like 20*({2} = {3}).",
                  column.name, column.type == ColumnType::Date ? "dates" : "words", nameText(column.name),
                  valueText(value)),
      mention.place);
}

}  // namespace

RuleNode readFormulaFor(const Table& table, std::span<const ColumnSummary> columns, std::string_view text) {
  ParsedText parsed = readFormula(text, table.columnNames());
  for (const ColumnMention& mention : parsed.columns) refuseWordsAsAmounts(table, columns, mention);
  return std::move(parsed.tree);
}

StatedRule readRuleFor(const Table& table, std::span<const ColumnSummary> columns, const PoolSpec& spec,
                       std::string_view text) {
  StatedRule stated = readRuleFor(table, text);
  const GroupColumns groups(table, spec);
  for (const ColumnMention& mention : stated.columns) {
    if (const auto why = groups.whyBarred(table.column(mention.name))) throw RuleDataError(*why, mention.place);
    refuseWordsAsAmounts(table, columns, mention);
  }
  stated.rule = withNamesOf(table, stated.rule);
  for (RuleNode& cutoff : stated.percentCutoffs) cutoff = treeOf(withNamesOf(table, ruleOf(cutoff)));
  return stated;
}

std::vector<ColumnSummary> columnsForRules(const Table& table, std::span<const ColumnSummary> columns,
                                           const PoolSpec& spec) {
  std::map<std::string, int> uses;
  for (const ColumnSummary& column : columns) ++uses[folded(column.name)];
  const GroupColumns groups(table, spec);
  std::vector<ColumnSummary> usable;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const ColumnSummary& column = columns[index];
    if (column.type != ColumnType::Empty && uses[folded(column.name)] == 1 && !groups.whyBarred(index))
      usable.push_back(column);
  }
  return usable;
}

}  // namespace greenline
