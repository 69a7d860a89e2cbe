#include "core/import/step_edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "core/base/text.h"
#include "core/import/guess.h"
#include "core/request/edits.h"
#include "core/rule/derive.h"
#include "core/rule/text/printer.h"
#include "core/rule/text/reading.h"
#include "core/table/cells/column_values.h"
#include "core/table/cells/decimal_mark.h"
#include "core/table/prepare/recoding.h"
#include "core/table/prepare/stacking.h"

namespace greenline {
namespace {

using NodeEdit = std::function<void(RuleNode&)>;

// Edits every node of every rule and formula. A formula that does not change keeps its wording.
void editRules(ThresholdWork& work, const std::vector<std::string>& columns, const NodeEdit& edit) {
  const auto editRule = [&](Rule& rule) {
    RuleNode tree = treeOf(rule);
    forEachNode(tree, edit);
    if (tree != treeOf(rule)) rule = ruleOf(std::move(tree));
  };
  editRule(work.request.current);
  editRule(work.request.limits.requirement);
  if (work.alternative) editRule(*work.alternative);
  std::ranges::for_each(work.pinned, editRule);
  for (DefinedColumn& definition : work.data.definitions) {
    const RuleNode before = readFormula(definition.formula, columns).tree;
    RuleNode tree = before;
    forEachNode(tree, edit);
    if (tree != before) definition.formula = exactText(tree);
  }
}

// A unit is kept under the name of its score or context test, so it follows that by its place in the list.
void followUnits(const Request& before, Request& request) {
  const std::vector<std::string> was = termsOfComposite(before);
  const std::vector<std::string> now = termsOfComposite(request);
  if (was == now) return;
  request.limits.units.clear();
  for (std::size_t at = 0; at < was.size(); ++at) {
    if (was.size() == now.size() || isListed(now, was[at]))
      setUnit(request.limits, was.size() == now.size() ? now[at] : was[at], unitGivenFor(before.limits, was[at]));
  }
}

// Says what becomes of a column's values when its recodes or display names change.
class ValueMoves {
 public:
  ValueMoves(const Preview& preview, const std::string& column, const DataSource& after) {
    // No question names single values of a column that has more than this.
    constexpr std::size_t kMostEntries = 100'000;
    const std::size_t index = preview.table.column(column);
    const bool derived = index >= preview.underived.columnNames().size();
    const Table::Contents& contents = (derived ? preview.table : preview.underived).contents();
    const Column& cells = *contents.columns[index];
    if (cells.entries.size() > kMostEntries) return;
    const DecimalMark mark = chooseDecimalMark(contents, cells).mark;
    const auto readerOf = [&](const DataSource& source) {
      return [&, recodes = RecodeLookup(source.recodes, column),
              names = RecodeLookup(source.valueNames, column)](std::size_t entry) {
        const auto recode = recodes.find(cells, entry, mark);
        const std::string value(trimmed(recode ? recodes.recodes()[*recode].to : cells.entries[entry]));
        const std::string label(derived ? "" : trimmed(cells.labelOf(value)));
        auto name = names.find(value, mark);
        if (!name && !label.empty()) name = names.find(label);
        return std::pair(value, name && !value.empty() ? names.recodes()[*name].to : label.empty() ? value : label);
      };
    };
    const auto readBefore = readerOf(preview.source);
    const auto readAfter = readerOf(after);
    for (std::size_t entry = 0; entry < cells.entries.size(); ++entry) {
      const auto [valueBefore, nameBefore] = readBefore(entry);
      const std::string name = readAfter(entry).second;
      if (valueBefore.empty()) continue;
      for (const std::string& known : {valueBefore, nameBefore}) {
        std::vector<std::string>& names = moves_[categoryKey(known)];
        if (!name.empty() && !isListed(names, name)) names.push_back(name);
      }
    }
  }

  // A value that has become missing is dropped, and one that has been split gives each of its parts.
  std::vector<std::string> followed(const std::vector<std::string>& values) const {
    std::vector<std::string> result;
    for (const std::string& value : values) {
      const auto move = moves_.find(categoryKey(value));
      for (const std::string& name : move == moves_.end() ? std::vector{value} : move->second)
        setListed(result, name, true);
    }
    return result;
  }

  void follow(std::vector<Filter>& filters, const std::string& column) const {
    std::vector<Filter> result;
    for (const Filter& filter : filters) {
      for (const std::string& value :
           sameName(filter.column, column) ? followed({filter.value}) : std::vector{filter.value}) {
        if (std::ranges::count(result, Filter{filter.column, value}) == 0) result.push_back({filter.column, value});
      }
    }
    filters = result;
  }

 private:
  std::map<std::string, std::vector<std::string>> moves_;
};

ThresholdWork withValuesFollowed(ThresholdWork work, const Preview& preview, const std::string& column) {
  const ValueMoves moves(preview, column, work.data);
  const Request before = work.request;
  PoolSpec& pool = work.request.pool;
  if (sameName(pool.group, column)) {
    pool.focus = moves.followed(pool.focus);
    pool.compare = moves.followed(pool.compare);
    std::erase_if(pool.compare, [&](const std::string& group) { return isListed(pool.focus, group); });
    const std::vector<std::string> reference = moves.followed({work.request.checks.reference});
    work.request.checks.reference = reference.size() == 1 ? reference.front() : "";
  }
  moves.follow(pool.filters, column);
  moves.follow(work.request.limits.context, column);
  followUnits(before, work.request);
  editRules(work, preview.table.columnNames(), [&](RuleNode& node) {
    if ((node.kind != NodeKind::In && node.kind != NodeKind::NotIn) || !sameName(node.column, column)) return;
    if (const auto values = moves.followed(node.values); !values.empty()) node.values = values;
  });
  return work;
}

void replaceChanges(std::vector<Recode>& all, const std::string& column, const std::vector<Recode>& changes) {
  std::erase_if(all, [&](const Recode& change) { return sameName(change.column, column); });
  all.insert(all.end(), changes.begin(), changes.end());
}

void renameInRequest(Request& request, const std::function<void(std::string&)>& rename) {
  PoolSpec& pool = request.pool;
  Checks& checks = request.checks;
  for (std::string* role : {&pool.group, &pool.weight, &pool.probability, &pool.outcome, &pool.currentColumn,
                            &checks.cohort, &checks.secondGroup, &checks.strata})
    rename(*role);
  for (std::vector<std::string>* columns : {&pool.scores, &pool.lowerIsBetter, &pool.alsoGroups})
    std::ranges::for_each(*columns, rename);
  for (std::vector<Filter>* tests : {&pool.filters, &request.limits.context})
    std::ranges::for_each(*tests, rename, &Filter::column);
  std::ranges::for_each(request.limits.cutoffs, rename, &CutoffLimit::score);
}

ThresholdWork withColumnGone(ThresholdWork work, const std::vector<std::string>& columns, const std::string& column) {
  DataSource& data = work.data;
  for (const std::string& derived : namesWithDerived({}, data)) {
    if (!isListed(inputsOf(data, derived, columns), column)) continue;
    throw UsageError(fmt::format("\"{}\" is made from \"{}\". Remove that step first.", derived, column));
  }
  const auto isIt = [&](const std::string& name) { return sameName(name, column); };
  std::erase_if(data.ranks, [&](const RankColumn& rank) { return isIt(rank.name); });
  std::erase_if(data.definitions, [&](const DefinedColumn& definition) { return isIt(definition.name); });
  std::erase_if(data.columnNames, [&](const ColumnName& name) { return isIt(name.shown); });
  replaceChanges(data.recodes, column, {});
  replaceChanges(data.valueNames, column, {});
  work.request = withoutColumns(work.request, isIt);
  const auto needsIt = [&](const Rule& rule) { return mentions(treeOf(rule), column); };
  if (work.alternative && needsIt(*work.alternative)) work.alternative.reset();
  std::erase_if(work.pinned, needsIt);
  return work;
}

}  // namespace

DataSource withRecodes(DataSource source, const std::string& column, const std::vector<Recode>& recodes) {
  replaceChanges(source.recodes, column, recodes);
  return source;
}

ThresholdWork withRecodes(ThresholdWork work, const Preview& preview, const std::string& column,
                          const std::vector<Recode>& recodes) {
  replaceChanges(work.data.recodes, column, recodes);
  return withValuesFollowed(std::move(work), preview, column);
}

ThresholdWork withDisplayNames(ThresholdWork work, const Preview& preview, const std::string& column,
                               const std::vector<Recode>& names) {
  replaceChanges(work.data.valueNames, column, names);
  return withValuesFollowed(std::move(work), preview, column);
}

ThresholdWork withFileAppended(ThresholdWork work, const Preview& preview, DataSource file) {
  DataSource& source = work.data;
  if (work.request.checks.cohort.empty() && !preview.find(kFileColumn)) work.request.checks.cohort = kFileColumn;
  for (const std::string& code : std::exchange(file.options.missingCodes, {}))
    setListed(source.options.missingCodes, code, true);
  source.appended.push_back({file.path, file.options});
  return work;
}

ThresholdWork withColumnShownAs(ThresholdWork work, const std::vector<std::string>& columns, const std::string& column,
                                const std::string& name) {
  const std::string shown(trimmed(name));
  if (shown == column) return work;
  if (shown.empty()) throw UsageError("Give the column a name.");
  if (!sameName(shown, column) && isListed(columns, shown))
    throw UsageError(fmt::format("There is a column \"{}\" already. Choose another name.", shown));
  DataSource& data = work.data;
  if (!isListed(namesWithDerived({}, data), column)) {
    const std::string inFile = nameInFile(data, column);
    std::erase_if(data.columnNames, [&](const ColumnName& it) { return sameName(it.shown, column); });
    if (inFile != shown) data.columnNames.push_back({inFile, shown});
  }
  const auto rename = [&](std::string& it) {
    if (sameName(it, column)) it = shown;
  };
  const Request before = work.request;
  editRules(work, columns, [&](RuleNode& node) { rename(node.column); });
  renameInRequest(work.request, rename);
  followUnits(before, work.request);
  for (RankColumn& rank : data.ranks) {
    for (std::string* part : {&rank.name, &rank.score, &rank.within}) rename(*part);
  }
  std::ranges::for_each(data.definitions, rename, &DefinedColumn::name);
  for (std::vector<Recode>* changes : {&data.recodes, &data.valueNames})
    std::ranges::for_each(*changes, rename, &Recode::column);
  return work;
}

ThresholdWork withoutStep(ThresholdWork work, const Preview* preview, const PreparationStep& step) {
  using enum PreparationStep::Kind;
  DataSource& data = work.data;
  std::vector<std::string> columns = preview ? preview->table.columnNames() : namesWithDerived({}, data);
  for (const auto& name : data.columnNames) setListed(columns, name.shown, true);
  switch (step.kind) {
    case SkippedLine:
      std::erase_if((step.file == 0 ? data.options : data.appended.at(step.file - 1).options).skippedLines,
                    [&](const auto& skipped) { return skipped.line == step.line; });
      return work;
    case AppendedFile:
      data.appended.erase(data.appended.begin() + static_cast<std::ptrdiff_t>(step.file) - 1);
      if (!data.appended.empty()) return work;
      return withColumnGone(
          work, columns,
          shownNames(data, {preview ? preview->underived.columnNames().back() : std::string(kFileColumn)}).front());
    case MissingCodes:
      data.options.missingCodes.clear();
      return work;
    case ColumnName:
      return withColumnShownAs(work, columns, step.column, nameInFile(data, step.column));
    case DerivedColumn:
      return withColumnGone(work, columns, step.column);
    default:
      replaceChanges(step.kind == Recodes ? data.recodes : data.valueNames, step.column, {});
      return preview && preview->find(step.column) ? withValuesFollowed(work, *preview, step.column) : work;
  }
}

}  // namespace greenline
