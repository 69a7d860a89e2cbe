#include "core/occupations/requisitions/requisition_sheet.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/format.h"
#include "core/model/occupation_wording.h"
#include "core/model/substitute_wording.h"
#include "core/table/csv_writer.h"

namespace greenline {
namespace {

std::vector<std::string> answerHeadings(const Requisitions& all, std::size_t alternatives) {
  std::vector<std::string> headings{"Match", "Occupation", "Code", "% " + all.focus, "Meets target"};
  for (std::size_t number = 1; number <= alternatives; ++number) {
    headings.push_back(fmt::format("Alternative {}", number));
    headings.push_back(fmt::format("% {} {}", all.focus, number));
    if (all.hasPay) headings.push_back(fmt::format("Pay difference {}", number));
  }
  headings.insert(headings.end(), {fmt::format("% {} together", all.focus), "Search string"});
  return headings;
}

std::vector<std::string> answerCells(const Requisition& requisition, std::size_t alternatives) {
  if (!requisition.advice) return {titleOutcomeText(requisition.outcome), choicesText(requisition)};
  const auto& [answer, nearest, pool] = *requisition.advice;
  const Candidate& current = answer.current;
  const char* meets = !current.share ? "" : answer.meritOf(current) == Merit::MeetsTarget ? "Yes" : "No";
  const auto share = [&](const Candidate& candidate) {
    return candidate.share ? formatPercent(*candidate.share) : shareText(answer, candidate);
  };
  std::vector<std::string> cells{titleOutcomeText(requisition.outcome), current.name,
                                 fmt::format("{}", fmt::join(current.occupation.codes, ", ")), share(current), meets};
  const std::size_t width = cells.size() + alternatives * (answer.hasPay ? 3 : 2);
  for (const Candidate& alternative : nearest) {
    cells.insert(cells.end(), {nameWithCodes(alternative), share(alternative)});
    if (!answer.hasPay) continue;
    // A spreadsheet can add up a plain number, but not one with a typographer's minus.
    const std::optional<double> difference = payDifference(answer, alternative);
    cells.push_back(difference ? fmt::format("{:.0f}", *difference) : "");
  }
  cells.resize(width);
  cells.insert(cells.end(), {pool.share ? formatPercent(*pool.share) : "", pool.booleanSearch()});
  return cells;
}

}  // namespace

RequisitionSheet sheetOf(const Table& table, const Requisitions& requisitions) {
  std::size_t alternatives = 1;
  for (const Requisition& requisition : requisitions.rows) {
    if (requisition.advice) alternatives = std::max(alternatives, requisition.advice->alternatives.size());
  }
  RequisitionSheet sheet{.headings = table.columnNames(), .rows = {}};
  const std::size_t own = sheet.headings.size();
  if (own == 1 && table.format().headerLine == 0) sheet.headings = {"Title"};
  std::ranges::move(answerHeadings(requisitions, alternatives), std::back_inserter(sheet.headings));
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    std::vector<std::string>& cells = sheet.rows.emplace_back();
    for (std::size_t column = 0; column < own; ++column) cells.emplace_back(table.cell(row, column));
    std::ranges::move(answerCells(requisitions.rows[row], alternatives), std::back_inserter(cells));
    cells.resize(sheet.headings.size());
  }
  return sheet;
}

void writeCsv(const RequisitionSheet& sheet, std::ostream& out) {
  CsvWriter writer(out);
  writer.byteOrderMark();
  writer.row(sheet.headings);
  for (const std::vector<std::string>& row : sheet.rows) writer.row(row);
}

std::string titleOutcomeText(TitleOutcome outcome) {
  switch (outcome) {
    case TitleOutcome::Found:
      return "Found";
    case TitleOutcome::Unsure:
      return "Unsure";
    case TitleOutcome::NotFound:
      return "Not found";
    case TitleOutcome::Blank:
      break;
  }
  return "No title";
}

std::string nameWithCodes(const Candidate& candidate) {
  return fmt::format("{} ({})", candidate.name, codesText(candidate.occupation.codes));
}

std::string choicesText(const Requisition& requisition) {
  std::vector<std::string> texts(requisition.choices.size());
  std::ranges::transform(requisition.choices, texts.begin(),
                         [](const OccupationChoice& choice) { return choice.name + " (" + choice.codes + ")"; });
  return texts.empty() ? "" : fmt::format("Perhaps {}", fmt::join(texts, "; "));
}

std::string requisitionsSentence(const Requisitions& requisitions) {
  const auto count = [&](TitleOutcome outcome) {
    return static_cast<double>(std::ranges::count(requisitions.rows, outcome, &Requisition::outcome));
  };
  const double titles = static_cast<double>(requisitions.rows.size()) - count(TitleOutcome::Blank);
  std::string sentence =
      fmt::format("Titles found: {} of {}.", formatCount(count(TitleOutcome::Found)), formatCount(titles));
  if (count(TitleOutcome::Found) == titles) return sentence;
  return sentence + " To settle one of the others, write its code in place of the title, or in a column \"SOC code\".";
}

}  // namespace greenline
