#include "core/rule/derive.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/evaluator/table_evaluator.h"
#include "core/rule/text/reading.h"
#include "core/table/cells/contents.h"
#include "core/table/prepare/banding.h"
#include "core/table/prepare/recoding.h"
#include "core/table/prepare/skipped_lines.h"
#include "core/table/prepare/steps.h"

namespace greenline {
namespace {

constexpr std::size_t kMaxDefinitions = 200;

template <typename Derived>
const Derived* findNamed(const std::vector<Derived>& list, std::string_view name) {
  const auto found = std::ranges::find_if(list, [name](const Derived& it) { return sameName(it.name, name); });
  return found == list.end() ? nullptr : &*found;
}

Column columnOf(const RuleNode& formula, TableEvaluator& evaluator, const Monitor& monitor) {
  std::vector<double> values = evaluator.amounts(formula);
  if (const std::optional<RuleNode> missing = whenTestIsMissing(formula)) {
    const std::vector<std::uint8_t> unknown = evaluator.passes(*missing);
    for (std::size_t row = 0; row < values.size(); ++row) {
      if (unknown[row] != 0) values[row] = NAN;
    }
  }
  Column column;
  column.origin = formula.isTest() ? ColumnOrigin::Test : ColumnOrigin::Formula;
  column.writtenByProgram = true;
  column.entryOfRow.resize(values.size());
  std::unordered_map<double, std::uint32_t> entryOfValue;
  for (std::size_t row = 0; row < values.size(); ++row) {
    monitor.throwIfCancelled();
    const double value = values[row];
    if (!std::isfinite(value)) continue;
    std::uint32_t& entry = entryOfValue[value];
    if (entry == 0) entry = column.entries.add(!formula.isTest() ? formatNumber(value) : value == 1 ? "yes" : "no");
    column.entryOfRow[row] = entry;
  }
  return column;
}

Column bandsOf(const RuleNode& formula, const std::vector<double>& starts, TableEvaluator& evaluator) {
  const std::vector<std::string> names = bandNames(starts);
  Column column;
  column.origin = ColumnOrigin::Bands;
  std::vector<std::uint32_t> entryOfBand(names.size());
  for (const double value : evaluator.amounts(formula)) {
    const std::size_t band = std::ranges::upper_bound(starts, value) - starts.begin();
    if (std::isfinite(value) && entryOfBand[band] == 0) entryOfBand[band] = column.entries.add(names[band]);
    column.entryOfRow.push_back(std::isfinite(value) ? entryOfBand[band] : 0);
  }
  return column;
}

Table withDefinition(const Table& table, const DefinedColumn& definition, const std::vector<std::string>& names,
                     const Monitor& monitor) {
  const RuleNode formula = readFormula(definition.formula, names).tree;
  std::vector<std::size_t> inputs;
  try {
    std::ranges::transform(columnsOf(formula), std::back_inserter(inputs),
                           [&](const std::string& name) { return table.column(name); });
  } catch (const DataError& error) {
    throw DataError(fmt::format("\"{}\" cannot be computed: {}", definition.name, error.what()));
  }
  TableEvaluator evaluator(table, monitor);
  Column column = definition.bandStarts.empty() ? columnOf(formula, evaluator, monitor)
                                                : bandsOf(formula, definition.bandStarts, evaluator);
  column.inputs = std::move(inputs);
  auto noted = std::make_shared<Table::Contents>(table.contents());
  for (const std::string& notice : evaluator.notices()) {
    if (std::ranges::count(noted->notices, notice) == 0) noted->notices.push_back(notice);
  }
  return withDerivedColumn(Table(std::move(noted)), definition.name, std::move(column));
}

}  // namespace

const RankColumn* findRank(const DataSource& source, std::string_view name) {
  return findNamed(source.ranks, name);
}

const DefinedColumn* findDefinition(const DataSource& source, std::string_view name) {
  return findNamed(source.definitions, name);
}

std::vector<std::string> inputsOf(const DataSource& source, std::string_view name,
                                  const std::vector<std::string>& columns) {
  if (const RankColumn* rank = findRank(source, name)) return {rank->score, rank->within};
  const DefinedColumn* definition = findDefinition(source, name);
  return definition ? columnsOf(readFormula(definition->formula, columns).tree) : std::vector<std::string>();
}

std::optional<RuleNode> whenTestIsMissing(const RuleNode& test) {
  if (test.kind == NodeKind::Cutoff) return RuleNode{NodeKind::Missing, {test.parts.front()}};
  if (test.kind == NodeKind::Top) return RuleNode{NodeKind::Missing, {test.topScores().front()}};
  if (!test.values.empty()) return RuleNode{NodeKind::Missing, {columnNode(test.column)}};
  return std::nullopt;
}

std::vector<std::string> namesWithDerived(const std::vector<std::string>& columns, const DataSource& source) {
  std::vector<std::string> names = columns;
  const auto add = [&](const auto& derived) {
    if (!isListed(columns, derived.name)) names.push_back(derived.name);
  };
  std::ranges::for_each(source.ranks, add);
  std::ranges::for_each(source.definitions, add);
  return names;
}

std::vector<std::string> derivationOrder(const DataSource& source, const std::vector<std::string>& columns) {
  if (source.definitions.size() > kMaxDefinitions)
    throw UsageError(fmt::format("At most {} columns can be computed.", kMaxDefinitions));
  const std::vector<std::string> names = namesWithDerived(columns, source);
  std::vector<std::string> waiting = namesWithDerived({}, source);
  std::map<std::string, std::vector<std::string>> inputs;
  for (const std::string& name : waiting) {
    if (std::ranges::count_if(waiting, [&](const std::string& other) { return sameName(other, name); }) > 1)
      throw DataError(fmt::format("Two derived columns are called \"{}\". Give one of them another name.", name));
    inputs[name] = inputsOf(source, name, names);
  }
  const auto isAwaited = [&](const std::string& input) {
    return isListed(waiting, input) && !isListed(columns, input);
  };
  std::vector<std::string> order;
  while (!waiting.empty()) {
    const auto next = std::ranges::find_if(
        waiting, [&](const std::string& name) { return std::ranges::none_of(inputs[name], isAwaited); });
    if (next == waiting.end()) {
      throw DataError(
          fmt::format("These derived columns rest on themselves or on one another: {}. Make one of them "
                      "from the file's own columns.",
                      quotedList(waiting)));
    }
    order.push_back(*next);
    waiting.erase(next);
  }
  return order;
}

Table withDerived(const Table& table, const DataSource& source, const Monitor& monitor) {
  const std::vector<std::string> names = namesWithDerived(table.columnNames(), source);
  Table result = table;
  for (const std::string& name : derivationOrder(source, table.columnNames())) {
    const RankColumn* rank = findRank(source, name);
    result = rank ? withRanks(result, {rank, 1}, monitor)
                  : withDefinition(result, *findDefinition(source, name), names, monitor);
    result = withValueNames(result, result.columnNames().size() - 1, source, monitor);
  }
  return result;
}

Table prepared(const Table& cells, const DataSource& source, const Monitor& monitor) {
  return withDerived(withValueSteps(cells, source, monitor), source, monitor);
}

DataSource withoutDerived(DataSource source) {
  source.ranks.clear();
  source.definitions.clear();
  return source;
}

DataSource withStepsOf(const DataSource& from, DataSource source) {
  source.options = withRepeatedLines(std::move(source.options), from.options.skippedLines);
  source.ranks = from.ranks;
  source.definitions = from.definitions;
  source.columnNames = from.columnNames;
  source.recodes = from.recodes;
  source.valueNames = from.valueNames;
  return source;
}

DataSource withValueStepsFitting(DataSource source, const std::vector<std::string>& namesInFile) {
  std::erase_if(source.columnNames, [&](const ColumnName& name) { return !isListed(namesInFile, name.inFile); });
  const std::vector<std::string> shown = shownNames(source, namesInFile);
  std::erase_if(source.recodes, [&](const Recode& recode) { return !isListed(shown, recode.column); });
  return source;
}

DataSource trimmedToRule(DataSource source, const Rule& rule, const std::vector<std::string>& columns) {
  const std::vector<std::string> names = namesWithDerived(columns, source);
  std::vector<std::string> needed = columnsOf(treeOf(rule));
  for (std::size_t at = 0; at < needed.size(); ++at) {
    for (std::string& input : inputsOf(source, needed[at], names)) {
      if (!isListed(needed, input)) needed.push_back(std::move(input));
    }
  }
  const auto isNeedless = [&](const auto& derived) { return !isListed(needed, derived.name); };
  std::erase_if(source.ranks, isNeedless);
  std::erase_if(source.definitions, isNeedless);
  std::erase_if(source.columnNames, [&](const ColumnName& name) { return !isListed(needed, name.shown); });
  for (std::vector<Recode>* changes : {&source.recodes, &source.valueNames})
    std::erase_if(*changes, [&](const Recode& change) { return !isListed(needed, change.column); });
  return source;
}

}  // namespace greenline
