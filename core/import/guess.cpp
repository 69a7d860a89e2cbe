#include "core/import/guess.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "core/base/text.h"
#include "core/import/roles.h"
#include "core/pool/pool.h"
#include "core/request/edits.h"
#include "core/request/forms.h"
#include "core/rule/derive.h"
#include "core/rule/editing/routes.h"
#include "core/table/advice/word_meanings.h"
#include "core/table/prepare/steps.h"

namespace greenline {
namespace {

using Words = std::initializer_list<std::string_view>;

bool mentions(const ColumnSummary& column, Words words) {
  const std::string name = folded(column.name);
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

bool endsIn(const ColumnSummary& column, Words words) {
  const std::string name = folded(column.name);
  return std::any_of(words.begin(), words.end(), [&](std::string_view word) { return name.ends_with(word); });
}

// Both likelihoods are 0 for a column that will not do.
int likelihoodOfGroup(const ColumnSummary& column, std::size_t rows) {
  constexpr std::size_t kMostGroups = 30;
  const std::size_t count = column.categories.size();
  if (count < 2 || count > kMostGroups || (count == rows && rows > 2)) return 0;
  const int named = mentions(column, {"race", "ethnic"})  ? 6
                    : mentions(column, {"group"})         ? 4
                    : mentions(column, {"gender", "sex"}) ? 2
                                                          : 0;
  return named + (column.type == ColumnType::Text || column.labelled ? 1 : 0);
}

int likelihoodOfScore(const ColumnSummary& column, std::size_t rows) {
  const std::size_t distinct = column.distinct.value_or(rows);
  if (!column.holdsNumbers() || distinct < 2) return 0;
  const bool scoreName = mentions(column, {"score", "gpa", "sat", "math", "reading", "test", "exam", "rank"});
  const bool countsRows = column.wholeNumbers && rows > 20 && distinct == rows;
  const bool otherName =
      endsIn(column, {"id", "wt", "weight", "count", "year", "_yr", "zip", "code", "school", "rownames"});
  const bool fewValues =
      distinct < std::min<std::size_t>(12, rows / 2) || (column.labelled && !column.categories.empty());
  if (otherName || (!scoreName && (countsRows || fewValues))) return 0;
  return (scoreName ? 4 : 1) + (column.wholeNumbers || scoreName ? 0 : 1);
}

// Returns the indices of the columns that will do, likeliest first.
std::vector<std::size_t> byLikelihood(const Preview& preview, int (*likelihood)(const ColumnSummary&, std::size_t)) {
  std::vector<int> scores;
  std::vector<std::size_t> order;
  for (const ColumnSummary& column : preview.columns) {
    scores.push_back(likelihood(column, preview.table.rowCount()));
    if (scores.back() > 0) order.push_back(scores.size() - 1);
  }
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return scores[a] > scores[b]; });
  return order;
}

// Returns the name of the category that `value` stands for, going by the table's own rules for labels and codes.
std::optional<std::string> categoryIn(const Preview& preview, const std::string& column, const std::string& value) {
  const ColumnSummary* summary = preview.find(column);
  if (summary == nullptr) return std::nullopt;
  if (summary->categories.empty()) return value;
  const Categories categories = preview.table.categories(summary - preview.columns.data());
  const auto found = categories.find(value);
  return found ? std::optional(categories.names[*found]) : std::nullopt;
}

}  // namespace

bool fits(const ThresholdWork& work, const Preview& preview) {
  const Request& request = work.request;
  const DataSource source = withRepeatedSteps(work, preview);
  const std::vector<std::string> names = namesWithDerived(shownNames(source, preview.table.columnNames()), source);
  const auto hasColumn = [&](const std::string& column) { return isListed(names, column); };
  const PoolSpec left = trimmedTo(preview, request).pool;
  // Groups that come out of a step cannot be looked at until it has been taken.
  const auto changesGroups = [&](const Recode& change) { return sameName(change.column, request.pool.group); };
  const bool groupsAreAwaited =
      hasColumn(request.pool.group) &&
      (!preview.find(request.pool.group) || std::ranges::any_of(source.recodes, changesGroups) ||
       std::ranges::any_of(source.valueNames, changesGroups));
  return (groupsAreAwaited || !left.focus.empty() || !left.probability.empty()) &&
         (request.pool.currentColumn.empty() || hasColumn(request.pool.currentColumn)) &&
         std::ranges::all_of(completePoolSpec(request).scores, hasColumn) &&
         std::ranges::all_of(columnsOf(treeOf(request.current)), hasColumn) &&
         std::ranges::all_of(columnsOf(treeOf(request.limits.requirement)), hasColumn);
}

DataSource withRepeatedSteps(const ThresholdWork& work, const Preview& preview) {
  DataSource source =
      withValueStepsFitting(withoutDerived(withStepsOf(work.data, preview.source)), preview.table.columnNames());
  const std::vector<std::string> columns = shownNames(source, preview.table.columnNames());
  source.options.missingCodes = work.data.options.missingCodes;
  // A derived column may rest on a later one, so this goes round until no more can be made.
  const std::vector<std::string> wanted = namesWithDerived(columns, work.data);
  for (bool grew = true; std::exchange(grew, false);) {
    const std::vector<std::string> names = namesWithDerived(columns, source);
    const auto isThere = [&](const std::string& column) { return isListed(names, column); };
    const auto adopt = [&](const auto& offered, auto& adopted) {
      for (const auto& derived : offered) {
        if (isThere(derived.name) || !std::ranges::all_of(inputsOf(work.data, derived.name, wanted), isThere)) continue;
        adopted.push_back(derived);
        grew = true;
      }
    };
    adopt(work.data.ranks, source.ranks);
    adopt(work.data.definitions, source.definitions);
  }
  const std::vector<std::string> names = namesWithDerived(columns, source);
  std::erase_if(source.valueNames, [&](const Recode& name) { return !isListed(names, name.column); });
  return source;
}

Request withoutColumns(Request request, const std::function<bool(const std::string&)>& isAbsent) {
  const PoolSpec spec = completePoolSpec(request);
  std::vector<std::string> used = spec.scores;
  used.insert(used.end(),
              {spec.group, spec.weight, spec.probability, spec.outcome, spec.currentColumn, request.checks.cohort});
  for (const std::string& column : used) {
    if (!column.empty() && isAbsent(column)) request = withRole(std::move(request), column, Role::Unused);
  }
  PoolSpec& pool = request.pool;
  std::erase_if(pool.lowerIsBetter, isAbsent);
  for (const std::string& column : columnsOf(treeOf(request.current))) {
    if (isAbsent(column)) request.current = withoutColumn(request.current, column);
  }
  std::erase_if(pool.alsoGroups, isAbsent);
  for (std::string* column : {&request.checks.secondGroup, &request.checks.strata}) {
    if (isAbsent(*column)) column->clear();
  }
  for (std::vector<Filter>* tests : {&pool.filters, &request.limits.context})
    std::erase_if(*tests, [&](const Filter& test) { return isAbsent(test.column); });
  if (std::ranges::any_of(columnsOf(treeOf(request.limits.requirement)), isAbsent)) request.limits.requirement = {};
  dropOrphans(request);
  return request;
}

Request trimmedTo(const Preview& preview, Request request) {
  PoolSpec& pool = request.pool;
  for (std::vector<std::string>* groups : {&pool.focus, &pool.compare}) {
    for (std::string& group : *groups) group = categoryIn(preview, pool.group, group).value_or("");
    std::erase(*groups, "");
  }
  const auto matchesNothing = [&](const Filter& filter) {
    return !filter.value.empty() && !categoryIn(preview, filter.column, filter.value);
  };
  std::erase_if(pool.filters, matchesNothing);
  std::erase_if(request.limits.context, matchesNothing);
  return withoutColumns(std::move(request), [&](const std::string& column) { return preview.find(column) == nullptr; });
}

Request guessRequest(const Preview& preview) {
  constexpr std::size_t kMostScoresGuessed = 3;
  Request request;
  request.limits.forms.assign(kRuleForms.begin(), kRuleForms.end());
  if (const auto groups = byLikelihood(preview, likelihoodOfGroup); !groups.empty()) {
    const ColumnSummary& group = preview.columns[groups.front()];
    request.pool.group = group.name;
    const auto isKnown = [](const CategoryCount& category) { return !readsAsUnknown(category.name); };
    std::vector<CategoryCount> known;
    std::ranges::copy_if(group.categories, std::back_inserter(known), isKnown);
    request.pool.focus = {(known.size() > 1 ? known : group.categories)[1].name};
  }
  if (const ColumnSummary* weight = preview.find(preview.table.format().weightColumn))
    request.pool.weight = weight->name;
  for (const std::size_t index : byLikelihood(preview, likelihoodOfScore)) {
    const ColumnSummary& column = preview.columns[index];
    if (roleOf(request, column.name) != Role::Unused || request.pool.scores.size() == kMostScoresGuessed) continue;
    request =
        withRole(std::move(request), column.name, mentions(column, {"rank"}) ? Role::LowerScore : Role::HigherScore);
  }
  return request;
}

}  // namespace greenline
