#include "app/commands/rule_loading.h"

#include "app/cli/table_flags.h"
#include "app/output/text_table.h"
#include "core/base/text.h"
#include "core/request/edits.h"
#include "core/request/options.h"
#include "core/rule/advice.h"
#include "core/rule/derive.h"
#include "core/table/prepare/recoding.h"
#include "core/table/prepare/skipped_lines.h"

namespace greenline {
namespace {

// The source learns how its skipped lines open, so that they can be looked for in another file.
Table loadUnderived(DataSource& source, Hashing hashing, const Console& console) {
  const Table cells = loadCells(hashing, source);
  printWarnings(console, cells.notices());
  source.options.skippedLines = skippedLinesOf(cells);
  Table file = withValueSteps(cells, source);
  printWarnings(console, file.notices());
  return file;
}

// `file` has none of the source's derived columns yet.
Rule ruleForFile(const std::string& text, const Table& file, const DataSource& source) {
  return readRule(text, namesWithDerived(file.columnNames(), source)).rule;
}

// Refuses a column that the table lacks, and prints any advice.
Rule checkedRule(const std::string& text, const Table& table, const DataSource& source,
                 const std::vector<std::string>& lowerIsBetter, const Console& console) {
  const StatedRule stated = readRuleFor(table, text);
  for (const RuleAdvice& advice : adviceOn(stated, table, source, lowerIsBetter))
    printWarnings(console, {advice.warning});
  return stated.rule;
}

// A percentile from the top is better the lower it is, unless the rule says otherwise.
void directRanks(ThresholdWork& work) {
  Request& request = work.request;
  directRanksBy(request.current, work.data);
  for (RankColumn& rank : work.data.ranks) {
    if (!request.current.uses(rank.name)) request.pool.lowerIsBetter.push_back(rank.name);
    // A sample and an earlier rank also give directions.
    if (isListed(request.pool.lowerIsBetter, rank.score)) rank.lowerScoreIsBetter = true;
  }
}

}  // namespace

void directRanksBy(const Rule& rule, DataSource& source) {
  for (const RuleScore& score : rule.scores()) {
    for (RankColumn& rank : source.ranks) {
      if (score.direction == Direction::LowerIsBetter && sameName(rank.score, score.name))
        rank.lowerScoreIsBetter = true;
    }
  }
}

RuledTable loadWithRule(const Arguments& arguments, DataSource& source, const Console& console) {
  const std::string text = arguments.text("--rule");
  checkRuleLength(text);
  const Table file = loadUnderived(source, Hashing::Skip, console);
  directRanksBy(ruleForFile(text, file, source), source);
  const Table table = withDerived(file, source);
  printWarnings(console, table.notices());
  return {table, checkedRule(text, table, source, arguments.all("--lower-is-better"), console)};
}

AnalysisInputs loadAndReadRules(const Arguments& arguments, ThresholdWork& work, Hashing hashing,
                                const Console& console) {
  const Table file = loadUnderived(work.data, hashing, console);
  if (arguments.has("--rule")) work.request.current = ruleForFile(arguments.text("--rule"), file, work.data);
  directRanks(work);
  printWarnings(console, rankDirectionNotices(arguments, work.data));
  AnalysisInputs inputs{.table = withDerived(file, work.data)};
  for (const Option& option : requestOptions()) {
    Rule* rule = ruleOfOption(work.request, option);
    if (rule == nullptr || !arguments.has(option.flag.name)) continue;
    *rule = checkedRule(arguments.text(option.flag.name), inputs.table, work.data, work.request.pool.lowerIsBetter,
                        console);
  }
  if (arguments.has("--alternative")) {
    work.alternative =
        checkedRule(arguments.text("--alternative"), inputs.table, work.data, work.request.pool.lowerIsBetter, console);
    addScoresOf(work.request, *work.alternative);
  }
  inputs.validation = loadSecondFile(work, hashing);
  return inputs;
}

}  // namespace greenline
