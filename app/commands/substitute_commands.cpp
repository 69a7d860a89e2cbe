#include "app/commands/substitute_commands.h"

#include <algorithm>
#include <ostream>

#include "app/cli/answer_flags.h"
#include "app/cli/table_flags.h"
#include "app/output/answer_json.h"
#include "app/output/text_table.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/substitute_wording.h"
#include "core/occupations/substitutes.h"
#include "core/queries/substitutes.h"
#include "ui/charts/frontier/substitute_frontier.h"
#include "ui/shell/application.h"

namespace greenline {
namespace {

constexpr std::int64_t kLargestCount = 1'000'000'000;
constexpr std::size_t kRowsPrinted = 10;

std::vector<Flag> withSubstituteFlags(std::vector<Flag> flags, const std::string& defaultTarget) {
  std::ranges::copy(goalFlags(defaultTarget), std::back_inserter(flags));
  flags.insert(
      flags.end(),
      {jsonFlag(), {"--top", "K", "How many alternatives to give (default: 10 as text, all as JSON)"}, chartFlag()});
  std::ranges::copy(readingFlags(), std::back_inserter(flags));
  return flags;
}

// The flags on how to read a table apply to every file that is given, and to no built-in table.
DataSource tableFrom(const Arguments& arguments, const std::string& flag) {
  return arguments.has(flag) ? dataSourceFrom(arguments, arguments.text(flag)) : DataSource();
}

std::string subjectFrom(const Arguments& arguments, const std::string& name) {
  std::string subject(trimmed(arguments.text(name)));
  if (subject.empty()) throw UsageError(name + " is blank. Put several words in quotes.");
  return subject;
}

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

void runOccupations(const Arguments& arguments, const Console& console) {
  OccupationWork work;
  work.hierarchy = tableFrom(arguments, "--hierarchy");
  work.workforce = tableFrom(arguments, "--workforce");
  work.titles = tableFrom(arguments, "--titles");
  OccupationRequest& request = work.request;
  request.occupation = subjectFrom(arguments, "TITLE_OR_CODE");
  request.focus = arguments.text("--focus", request.focus);
  request.goal = goalFrom(arguments);
  request.greatestDistance = arguments.integer("--max-distance", 0, kLargestCount);
  request.minWorkers = static_cast<double>(arguments.integer("--min-workers", 0, kLargestCount).value_or(0));
  OutputGuard guard = guardOf(console, {work.hierarchy.path, work.workforce.path, work.titles.path});
  const std::optional<OutputFile> chart = claimChart(arguments, guard);
  reportSubstitutes(substituteOccupations(work), chart, arguments, console);
}

void runQueries(const Arguments& arguments, const Console& console) {
  QueryWork work;
  work.results = tableFrom(arguments, "--results");
  work.related = tableFrom(arguments, "--related");
  work.request = {subjectFrom(arguments, "QUERY"), arguments.text("--focus"), goalFrom(arguments)};
  OutputGuard guard = guardOf(console, {work.results.path, work.related.path});
  const std::optional<OutputFile> chart = claimChart(arguments, guard);
  reportSubstitutes(substituteQueries(work), chart, arguments, console);
}

}  // namespace

Command occupationsCommand() {
  return {
      "occupations",
      "Find similar occupations with a more diverse workforce",
      withSubstituteFlags(
          {{"TITLE_OR_CODE", "TEXT", "A job title or a code, such as \"software engineer\" or 15-1252", false, true},
           {"--focus", "GROUP", "women (default), black, asian, hispanic, or any pct_ column of your own table"},
           {"--hierarchy", "FILE", "Your own tree: code, title, parent (default: the 2018 SOC)"},
           {"--workforce", "FILE", "Your own figures: occupation, soc_codes, employed_thousands, pct_women"},
           {"--titles", "FILE", "More titles to search, such as the BLS direct match title file"},
           {"--max-distance", "STEPS", "Leave out occupations farther away in the tree"},
           {"--min-workers", "N", "Leave out occupations with fewer workers"}},
          "0.5 for women, else the group's share of the workforce"),
      {"greenline occupations 'software engineer' --chart substitutes.svg",
       "greenline occupations 17-2051 --focus black --diversity at-least"},
      runOccupations};
}

Command queriesCommand() {
  return {"queries",
          "Find related search queries with more diverse results",
          withSubstituteFlags(
              {{"QUERY", "TEXT", "The current search query", false, true},
               {"--results", "FILE", "Labelled results: query, rank, label; or totals: query, results, women"},
               {"--related", "FILE", "Related searches: query, position, related_query; or a saved JSON reply"},
               {"--focus", "LABEL", "The label of the focus group (default: women)"}},
              "0.5"),
          {"greenline queries doctor", "greenline queries nurse --results labels.csv --related reply.json --focus man"},
          runQueries};
}

}  // namespace greenline
