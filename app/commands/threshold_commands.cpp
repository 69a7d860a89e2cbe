#include "app/commands/threshold_commands.h"

#include <fmt/format.h>

#include <ostream>

#include "app/cli/answer_flags.h"
#include "app/cli/table_flags.h"
#include "app/cli/terminal_watch.h"
#include "app/cli/threshold_flags.h"
#include "app/output/text_table.h"
#include "app/output/threshold_json.h"
#include "app/output/threshold_text.h"
#include "core/analysis/changes.h"
#include "core/analysis/samples.h"
#include "core/base/files.h"
#include "core/project/data_files.h"
#include "core/project/project_file.h"
#include "core/request/edits.h"
#include "ui/charts/frontier/threshold_frontier.h"
#include "ui/shell/application.h"

namespace greenline {
namespace {

void refuseToOverwriteInput(const Arguments& arguments) {
  for (const char* output : {"--changes", "--save-project", "--chart"}) {
    for (const char* input : {"FILE", "--validate"}) {
      if (!isSameFile(arguments.text(output), arguments.text(input))) continue;
      throw UsageError(
          fmt::format("{} would overwrite the input, {}. Choose another name.", output, arguments.text(input)));
    }
  }
}

void writeChanges(const Arguments& arguments, const Analysis& analysis, const Assessment* alternative) {
  if (!arguments.has("--changes")) return;
  const auto changes = alternative ? changedRows(analysis, alternative->figures.rule) : std::vector<ChangedRow>();
  writeAtomically(arguments.text("--changes"),
                  [&](std::ostream& out) { writeChangesCsv(out, analysis.inputs.table, changes); });
}

void saveProject(const Arguments& arguments, const ThresholdWork& work) {
  if (!arguments.has("--save-project")) return;
  const Project project{.thresholds = work};
  writeProject(arguments.text("--save-project"), {project, hashData(project)});
}

void printCredit(const Console& console, const ThresholdWork& work) {
  if (const Sample* sample = sampleOf(work.data)) printParagraph(console.out, sample->title + ". " + sample->credit);
}

Analysis analyseWatched(const ThresholdWork& work, const Console& console) {
  const AnalysisInputs inputs = loadInputs(work);
  const TerminalWatch watch(console);
  return analyse(inputs, work.request, watch.monitor());
}

void runSuggest(const Arguments& arguments, const Console& console) {
  const ThresholdWork work = thresholdWorkFrom(arguments);
  if (completePoolSpec(work.request).scores.empty()) throw UsageError("Name the scores to search with --score COL.");
  checkChartFlag(arguments);
  if (arguments.has("--chart") && !work.request.effort.frontier) {
    throw UsageError("--chart draws the frontier, so leave out --no-frontier.");
  }
  refuseToOverwriteInput(arguments);
  printWarnings(console, rankDirectionNotices(arguments, work.data));

  const Analysis analysis = analyseWatched(work, console);
  printWarnings(console, analysis.notices);
  writeChanges(arguments, analysis, analysis.best());
  saveProject(arguments, work);
  if (arguments.has("--chart")) {
    prepareOffscreenDrawing();
    writeFrontierChart(thresholdFrontier(analysis.answer, analysis.request), arguments.text("--chart"));
  }
  if (arguments.has("--json")) return printSuggestJson(console, analysis);
  printCredit(console, work);
  printSuggestText(console.out, analysis);
}

void runEvaluate(const Arguments& arguments, const Console& console) {
  ThresholdWork work = thresholdWorkFrom(arguments);
  if (arguments.has("--chart")) throw UsageError("--chart draws the frontier, which takes a search: use suggest.");
  if (arguments.has("--alternative")) {
    work.alternative = parseRule(arguments.text("--alternative"));
    addScoresOf(work.request, *work.alternative);
  } else if (arguments.has("--changes")) {
    throw UsageError("--changes needs a rule to compare with: add --alternative RULE, or use suggest.");
  }
  refuseToOverwriteInput(arguments);
  printWarnings(console, rankDirectionNotices(arguments, work.data));

  const Analysis analysis = analyseCurrent(loadInputs(work), work.request);
  const std::optional<Assessment> assessed =
      work.alternative ? std::optional(assess(analysis, *work.alternative)) : std::nullopt;
  const Assessment* alternative = assessed ? &*assessed : nullptr;
  printWarnings(console, analysis.notices);
  if (!analysis.current.figures.share) printWarnings(console, {"The current rule selects nobody, so it has no share."});
  writeChanges(arguments, analysis, alternative);
  saveProject(arguments, work);
  if (arguments.has("--json")) return printEvaluateJson(console, analysis, alternative);
  printCredit(console, work);
  printEvaluateText(console.out, analysis, alternative);
}

}  // namespace

Command suggestCommand() {
  return {"suggest",
          "Find the most similar threshold rules whose results are more diverse",
          thresholdFlags(),
          {"greenline suggest applicants.csv --rule 'sat >= 1200' --score sat --score gpa --group race --focus Black",
           "greenline suggest --sample students --max-conditions 1 --chart frontier.png",
           "greenline suggest --sample mortgages --step loan_to_value=0.05 --holdout 0.3 --json"},
          runSuggest};
}

Command evaluateCommand() {
  std::vector<Flag> flags = thresholdFlags();
  flags.insert(flags.begin() + 3, {"--alternative", "RULE", "Another rule to measure against the current one"});
  return {"evaluate",
          "Measure one rule, with no search",
          flags,
          {"greenline evaluate applicants.csv --rule 'sat >= 1200' --group race --focus Black",
           "greenline evaluate --sample students --alternative 'school_rank <= 10' --second-group sex"},
          runEvaluate};
}

}  // namespace greenline
