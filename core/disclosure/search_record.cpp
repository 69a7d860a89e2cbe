#include "core/disclosure/search_record.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/pool/group_columns.h"
#include "core/request/edits.h"
#include "core/request/forms.h"

namespace greenline {
namespace {

std::vector<std::string> columnsNotSearched(const Analysis& analysis) {
  const Request& request = analysis.request;
  const Table& table = analysis.inputs.table;
  std::vector<std::string> used = searchedScores(request);
  for (const Filter& test : request.limits.context) used.push_back(test.column);
  used.insert(used.end(), {request.pool.weight, request.pool.outcome, request.pool.currentColumn});
  const GroupColumns groups(table, request.pool);
  std::vector<std::string> omitted;
  for (std::size_t column = 0; column < table.columnNames().size(); ++column) {
    const std::string& name = table.columnNames()[column];
    const auto isIt = [&](const std::string& other) { return sameName(name, other); };
    if (std::ranges::none_of(used, isIt) && !groups.whyBarred(column)) omitted.push_back(name);
  }
  return omitted;
}

}  // namespace

SearchRecord searchRecordOf(const Analysis& analysis) {
  const ThresholdAnswer& answer = analysis.answer;
  SearchRecord record;
  for (const RuleForm form : kRuleForms) {
    const auto found = std::ranges::find(answer.forms, form, &FormAnswer::form);
    const bool isDone = found != answer.forms.end() && found->status != Status::TimeLimit;
    (!isSearched(analysis.request.limits, form) ? record.omittedForms
     : isDone                                   ? record.finishedForms
                                                : record.stoppedForms)
        .push_back(form);
  }
  record.omittedColumns = columnsNotSearched(analysis);
  record.finished = record.stoppedForms.empty() && answer.status != Status::TimeLimit && !answer.interim;
  record.result = answer.suggestions.empty()                ? SearchRecord::Result::NoneQualifies
                  : answer.suggestions.front().changed == 0 ? SearchRecord::Result::CurrentIsBest
                                                            : SearchRecord::Result::FoundBetter;
  return record;
}

}  // namespace greenline
