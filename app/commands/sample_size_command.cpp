#include "app/cli/answer_flags.h"
#include "app/commands/threshold_commands.h"
#include "app/output/answer_json.h"
#include "app/output/text_table.h"
#include "core/statistics/planning.h"

namespace greenline {
namespace {

void runSampleSize(const Arguments& arguments, const Console& console) {
  const Plan plan{.scores = static_cast<int>(*arguments.integer("--scores", 1, 10'000)),
                  .precision = *arguments.number("--precision"),
                  .selected = *arguments.number("--selected"),
                  .confidence = arguments.number("--confidence").value_or(Plan().confidence),
                  .cohortSize = arguments.number("--cohort-size")};
  if (!arguments.has("--json")) return printParagraph(console.out, planSentence(plan));
  Json json = {{plan.cohortSize ? "cohorts" : "rows", drawsNeeded(plan)},
               {"scores", plan.scores},
               {"precision", plan.precision},
               {"selected", plan.selected},
               {"confidence", plan.confidence}};
  if (plan.cohortSize) json["cohort_size"] = countJson(*plan.cohortSize);
  printJson(console, json);
}

}  // namespace

Command sampleSizeCommand() {
  return {"sample-size",
          "Say how many rows or cohorts a given precision needs",
          {{.name = "--scores", .value = "D", .help = "How many scores will be searched", .required = true},
           {.name = "--precision",
            .value = "E",
            .help = "How far a share may be off, either way: 0.03 is 3 points",
            .required = true},
           {.name = "--selected",
            .value = "FRACTION",
            .help = "The fraction of applicants that a rule selects",
            .required = true},
           {"--cohort-size", "M", "Count whole cohorts of this many applicants, in place of rows"},
           {"--confidence", "0.95", "How sure the precision must be"},
           jsonFlag()},
          {"greenline sample-size --scores 3 --precision 0.04 --selected 0.28",
           "greenline sample-size --scores 2 --precision 0.1 --selected 0.2 --cohort-size 80"},
          runSampleSize};
}

}  // namespace greenline
