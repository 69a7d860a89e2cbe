#include "app/commands/substitute_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>

#include "app/cli/answer_flags.h"
#include "app/output/substitute_json.h"
#include "app/output/text_table.h"
#include "core/model/occupation_wording.h"
#include "core/model/substitute_wording.h"
#include "ui/charts/frontier/substitute_frontier.h"
#include "ui/shell/application.h"

namespace greenline {
namespace {

constexpr std::size_t kRowsPrinted = 10;

void printCandidates(std::ostream& out, const Substitutes& answer, const std::vector<Candidate>& candidates) {
  std::vector<TextTable::Column> columns;
  for (const SubstituteColumn& column : substituteColumns(answer)) {
    columns.push_back({column.heading, column.numeric ? TextTable::Align::Right : TextTable::Align::Left});
  }
  TextTable table(columns);
  for (const Candidate& candidate : candidates) table.add(substituteCells(answer, candidate));
  table.print(out);
}

void printSearchPool(std::ostream& out, const Substitutes& answer, const SearchPool& pool) {
  out << '\n';
  printParagraph(out, searchPoolSentence(answer, pool) + " " + bestAdditionsSentence(pool));
  // The string stays on one line, so that it can be copied.
  out << "Search string: " << pool.booleanSearch() << '\n';
  const std::vector<Candidate> described =
      pool.members.size() > 1 ? std::vector(pool.members.begin() + 1, pool.members.end()) : answer.headliners();
  for (const Candidate& candidate : described) {
    const std::vector<std::string> sentences = differenceSentences(answer, candidate);
    if (sentences.empty()) continue;
    out << '\n';
    printParagraph(out, fmt::format("{}: {}", candidate.name, fmt::join(sentences, " ")));
  }
}

void printSubstitutes(std::ostream& out, const Substitutes& answer, std::size_t most,
                      const std::vector<std::string>& searchedWith) {
  printParagraph(out, headlineSentence(answer));
  printParagraph(out, outcomeSentence(answer));

  const std::vector<Candidate> all = answer.forReview();
  std::vector<Candidate> rows = answer.shortlist(most);
  rows.insert(rows.begin(), answer.current);
  out << '\n';
  printCandidates(out, answer, rows);
  if (all.size() > most) out << all.size() - most << " more: see them with --top.\n";
  if (answer.kind == CandidateKind::Occupation) printSearchPool(out, answer, searchPoolOf(answer, searchedWith));
  if (answer.frontier.size() > 1) {
    out << "\nFrontier: each is more diverse than everything nearer.\n";
    printCandidates(out, answer, answer.frontier);
  }
  out << '\n';
  for (const std::string& credit : answer.credits) printParagraph(out, credit);
}

}  // namespace

void reportSubstitutes(Substitutes answer, const std::optional<OutputFile>& chart, const Arguments& arguments,
                       const Console& console, const std::vector<std::string>& searchedWith) {
  const auto top = std::optional<std::size_t>(arguments.integer("--top", 1, 1'000'000));
  printWarnings(console, answer.notices);
  if (chart) {
    prepareOffscreenDrawing();
    writeFrontierChart(substituteFrontier(answer, FrontierUnits::Paper), *chart);
  }
  if (!arguments.has("--json")) {
    printSubstitutes(console.out, answer, top.value_or(kRowsPrinted), searchedWith);
    return;
  }
  for (std::vector<Candidate>* list : {&answer.suggestions, &answer.listed, &answer.nearest, &answer.unranked}) {
    if (top && list->size() > *top) list->resize(*top);
  }
  printJson(console, substitutesJson(answer, searchedWith));
}

}  // namespace greenline
