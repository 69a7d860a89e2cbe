#include "core/rule/evaluator/table_evaluator.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/format.h"
#include "core/rule/evaluator/cell_values.h"
#include "core/table/cells/column_values.h"

namespace greenline {

TableEvaluator::TableEvaluator(const Table& table, const Monitor& monitor, Competition competition)
    : table_(table), monitor_(monitor), competition_(std::move(competition)) {}

std::vector<std::uint8_t> TableEvaluator::passes(const RuleNode& test) {
  return resultsOfTest(bind(test), table_.rowCount());
}

std::vector<double> TableEvaluator::amounts(const RuleNode& formula) {
  return resultsOfFormula(bind(formula), table_.rowCount());
}

BoundRule TableEvaluator::bind(const RuleNode& tree) {
  return {tree, [this](const RuleNode& node) -> std::optional<LeafData> {
            monitor_.throwIfCancelled();
            if (!needsLeaf(node)) return std::nullopt;
            if (node.isColumn()) return LeafData{.amounts = column(node.column).data()};
            return LeafData{.passes = leafTest(node).data()};
          }};
}

const std::vector<double>& TableEvaluator::column(const std::string& name) {
  const std::size_t index = table_.column(name);
  if (!columns_.contains(index)) {
    const Numbers numbers = readNumbers(table_, index, monitor_);
    note(numbers.notices);
    std::vector<double>& amounts = columns_[index];
    amounts.reserve(table_.rowCount());
    for (std::size_t row = 0; row < table_.rowCount(); ++row) amounts.push_back(numbers[row]);
  }
  return columns_[index];
}

const std::vector<std::uint8_t>& TableEvaluator::leafTest(const RuleNode& test) {
  for (const auto& [known, results] : tests_) {
    if (known == test) return results;
  }
  return tests_.emplace_back(test, test.testsCells() ? testCells(test) : rank(test)).second;
}

std::vector<std::uint8_t> TableEvaluator::testCells(const RuleNode& test) {
  CellValues values(table_, table_.column(test.testedColumn()), monitor_);
  const std::vector<std::uint8_t> passing = values.passing(test);
  note(values.notices());
  std::vector<std::uint8_t> results;
  results.reserve(table_.rowCount());
  for (const std::uint32_t entry : values.cells().entryOfRow) results.push_back(passing[entry]);
  return results;
}

std::vector<std::uint8_t> TableEvaluator::rank(const RuleNode& top) {
  std::vector<int> fieldOfRow(table_.rowCount());
  if (!top.column.empty()) {
    CellValues within(table_, table_.column(top.column), monitor_);
    std::vector<int> fieldOfEntry = within.categories().categoryOfEntry;
    note(within.notices());
    for (std::size_t entry = 0; entry < fieldOfEntry.size(); ++entry) {
      if (within.isBlank(entry)) fieldOfEntry[entry] = -1;
    }
    for (std::size_t row = 0; row < fieldOfRow.size(); ++row)
      fieldOfRow[row] = fieldOfEntry[within.cells().entryOfRow[row]];
  }
  const std::vector<std::uint8_t> competes = passes(top.parts.front());
  for (std::size_t row = 0; row < fieldOfRow.size(); ++row) {
    if (competes[row] == 0) fieldOfRow[row] = -1;
  }
  std::vector<std::vector<double>> scores;
  for (const RuleNode& score : top.topScores()) scores.push_back(amounts(score));
  Placing placing = takePlaces(top, std::move(scores), fieldOfRow, competition_, monitor_);
  addedByTies_ += placing.addedByTies;
  lastScore_ = placing.lastScore;
  return std::move(placing.taken);
}

void TableEvaluator::note(const std::vector<std::string>& notices) {
  for (const std::string& notice : notices) {
    if (std::ranges::count(notices_, notice) == 0) notices_.push_back(notice);
  }
}

RuleNode forgivingMissingScores(RuleNode rule) {
  forEachCondition(rule, [](RuleNode& test) {
    if (test.kind == NodeKind::Cutoff) {
      test = {NodeKind::Any, {test, {NodeKind::Missing, {test.parts.front()}}}};
    } else if (test.kind == NodeKind::Top) {
      const RuleNode unscored{NodeKind::Missing, {test.topScores().front()}};
      test = {NodeKind::Any, {test, {NodeKind::All, {test.parts.front(), unscored}}}};
    }
  });
  return rule;
}

std::string tiesSentence(double added) {
  return fmt::format("Everyone tied for the last place is taken, which adds {}.", formatCount(added));
}

}  // namespace greenline
