#include "app/commands/substitute_report.h"

#include <algorithm>
#include <ostream>

#include "app/cli/answer_flags.h"
#include "app/output/answer_json.h"
#include "app/output/text_table.h"
#include "core/model/substitute_wording.h"
#include "ui/charts/frontier/substitute_frontier.h"
#include "ui/shell/application.h"

namespace greenline {
namespace {

constexpr std::size_t kRowsPrinted = 10;

Json substitutesJson(const Substitutes& answer) {
  const bool query = answer.kind == CandidateKind::Query;
  const auto candidateJson = [query](const Candidate& candidate) {
    Json entry = withStanding({{"name", candidate.name}}, candidate);
    entry[query ? "position" : "distance"] = candidate.distance;
    entry[query ? "results" : "workers"] = candidate.size ? countJson(*candidate.size) : Json();
    entry["noisy"] = candidate.noisy;
    if (!query) {
      entry["catch_all"] = candidate.catchAll;
      entry["margin"] = optionalJson(candidate.margin);
    }
    return entry;
  };
  Json json = withAnswer({{"focus", answer.focus}}, answer, candidateJson);
  json["alternatives"] = arrayJson(answer.listed, candidateJson);
  json["sources"] = answer.credits;
  return json;
}

void printCandidates(std::ostream& out, const Substitutes& answer, const std::vector<Candidate>& candidates) {
  std::vector<TextTable::Column> columns;
  for (const SubstituteColumn& column : substituteColumns(answer)) {
    columns.push_back({column.heading, column.numeric ? TextTable::Align::Right : TextTable::Align::Left});
  }
  TextTable table(columns);
  for (const Candidate& candidate : candidates) table.add(substituteCells(answer, candidate));
  table.print(out);
}

void printSubstitutes(std::ostream& out, const Substitutes& answer, std::size_t most) {
  printParagraph(out, substituteSentence(answer, answer.featured()));
  printParagraph(out, outcomeSentence(answer));

  // However short the table, the candidates that meet the target are the last to be cut from it.
  std::vector<Candidate> rows = answer.listed;
  if (rows.size() > most) {
    std::ranges::stable_partition(rows, [&](const Candidate& c) { return answer.meritOf(c) == Merit::MeetsTarget; });
    rows.resize(most);
  }
  rows.insert(rows.begin(), answer.current);
  out << '\n';
  printCandidates(out, answer, rows);
  if (answer.listed.size() > most) out << answer.listed.size() - most << " more: see them with --top.\n";
  if (answer.frontier.size() > 1) {
    out << "\nFrontier: each is more diverse than everything nearer.\n";
    printCandidates(out, answer, answer.frontier);
  }
  out << '\n';
  for (const std::string& credit : answer.credits) printParagraph(out, credit);
}

}  // namespace

void reportSubstitutes(Substitutes answer, const std::optional<OutputFile>& chart, const Arguments& arguments,
                       const Console& console) {
  const auto top = std::optional<std::size_t>(arguments.integer("--top", 1, 1'000'000));
  printWarnings(console, answer.notices);
  if (chart) {
    prepareOffscreenDrawing();
    writeFrontierChart(substituteFrontier(answer, FrontierUnits::Paper), *chart);
  }
  if (!arguments.has("--json")) {
    printSubstitutes(console.out, answer, top.value_or(kRowsPrinted));
    return;
  }
  for (std::vector<Candidate>* list : {&answer.suggestions, &answer.listed}) {
    if (top && list->size() > *top) list->resize(*top);
  }
  printJson(console, substitutesJson(answer));
}

}  // namespace greenline
