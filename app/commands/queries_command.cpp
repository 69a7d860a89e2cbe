#include "app/cli/answer_flags.h"
#include "app/cli/substitute_flags.h"
#include "app/commands/substitute_commands.h"
#include "app/commands/substitute_report.h"
#include "core/queries/substitutes.h"

namespace greenline {
namespace {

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
