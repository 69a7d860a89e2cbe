#include "core/occupations/requisitions/requisitions.h"

#include <algorithm>
#include <map>
#include <span>

#include "core/base/text.h"
#include "core/occupations/requisitions/requisition_list.h"
#include "core/occupations/substitutes.h"

namespace greenline {
namespace {

constexpr std::size_t kMostChoicesInACell = 5;

RoleAdvice adviceFrom(const Substitutes& answer) {
  RoleAdvice advice;
  advice.alternatives = answer.headliners();
  std::vector<std::string> names(advice.alternatives.size());
  std::ranges::transform(advice.alternatives, names.begin(), &Candidate::name);
  advice.pool = searchPoolOf(answer, names);
  // Hundreds of roles would otherwise each keep hundreds of candidates.
  advice.answer.goal = answer.goal;
  advice.answer.current = answer.current;
  advice.answer.focus = answer.focus;
  advice.answer.nearness = answer.nearness;
  advice.answer.hasOnet = answer.hasOnet;
  advice.answer.hasPay = answer.hasPay;
  return advice;
}

}  // namespace

Requisitions answerRequisitions(const Table& table, std::size_t titleColumn, const OccupationData& data,
                                OccupationRequest request, const Monitor& monitor) {
  const std::vector<Occupation>& occupations = data.workforce.occupations();
  const std::optional<std::size_t> codeColumn = findCodeColumn(table);
  Requisitions all{.rows = std::vector<Requisition>(table.rowCount()),
                   .focus = data.workforce.groups()[data.workforce.group(request.focus)],
                   .hasPay = data.wages.has_value()};
  std::map<int, std::shared_ptr<const RoleAdvice>> adviceFor;
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    monitor.throwIfCancelled();
    monitor.report(static_cast<double>(row) / static_cast<double>(table.rowCount()));
    Requisition& requisition = all.rows[row];
    requisition.title = trimmed(table.cell(row, titleColumn));
    const std::string_view code = codeColumn ? trimmed(table.cell(row, *codeColumn)) : "";
    if (code.empty() && requisition.title.empty()) continue;
    const std::vector<TitleMatch> meanings = data.meaningsOf(code.empty() ? requisition.title : code);
    if (!isSettled(meanings)) {
      requisition.outcome = meanings.empty() ? TitleOutcome::NotFound : TitleOutcome::Unsure;
      for (const TitleMatch& match : std::span(meanings).first(std::min(meanings.size(), kMostChoicesInACell))) {
        requisition.choices.push_back({occupations[match.occupation].name, data.codesOf(match.occupation)});
      }
      continue;
    }
    std::shared_ptr<const RoleAdvice>& advice = adviceFor[meanings.front().occupation];
    request.occupation = occupations[meanings.front().occupation].name;
    if (!advice) advice = std::make_shared<const RoleAdvice>(adviceFrom(substituteOccupations(data, request)));
    requisition.outcome = TitleOutcome::Found;
    requisition.advice = advice;
  }
  return all;
}

}  // namespace greenline
