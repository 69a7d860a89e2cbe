#include "app/cli/answer_flags.h"
#include "app/cli/substitute_flags.h"
#include "app/commands/substitute_commands.h"
#include "app/commands/substitute_report.h"
#include "core/queries/substitutes.h"

namespace greenline {
namespace {

constexpr int kLabelsOfMerge = 2;

std::vector<LabelChange> labelChangesFrom(const Arguments& arguments) {
  const std::vector<std::string> merged = arguments.all("--merge-label");
  if (merged.size() % kLabelsOfMerge != 0) throw UsageError("--merge-label needs FROM TO, such as: female woman");
  std::vector<LabelChange> changes;
  for (std::size_t at = 0; at < merged.size(); at += kLabelsOfMerge) changes.push_back({merged[at], merged[at + 1]});
  for (const std::string& label : arguments.all("--leave-out")) changes.push_back({label, {}});
  return changes;
}

void runQueries(const Arguments& arguments, const Console& console) {
  QueryWork work;
  work.results = tableFrom(arguments, "--results");
  work.related = tableFrom(arguments, "--related");
  work.request = {subjectFrom(arguments, "QUERY"), arguments.text("--focus"), goalFrom(arguments)};
  work.labelChanges = labelChangesFrom(arguments);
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
               columnFlag("--results", "label=Gender"),
               {.name = "--merge-label",
                .value = "FROM TO",
                .help = "Count one label as another",
                .repeatable = true,
                .valueCount = kLabelsOfMerge},
               {"--leave-out", "LABEL", "Do not count the results with this label, such as 'no person'", true},
               {"--related", "FILE", "Related searches: query, position, related_query; one per line; or a JSON reply"},
               columnFlag("--related", "related_query=Suggestion"),
               {"--focus", "LABEL", "The label of the focus group (default: women)"}},
              "0.5"),
          {"greenline queries doctor", "greenline queries nurse --results labels.csv --related reply.json --focus man"},
          runQueries};
}

}  // namespace greenline
