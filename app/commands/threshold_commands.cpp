#include "app/commands/threshold_commands.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "app/cli/answer_flags.h"
#include "app/cli/option_flags.h"
#include "app/cli/terminal_watch.h"
#include "app/cli/threshold_flags.h"
#include "app/commands/rule_loading.h"
#include "app/output/text_table.h"
#include "app/output/threshold_json.h"
#include "app/output/threshold_text.h"
#include "core/analysis/changes.h"
#include "core/analysis/group_tables.h"
#include "core/analysis/samples.h"
#include "core/project/project_file.h"
#include "core/request/edits.h"
#include "core/rule/evaluator/table_evaluator.h"
#include "core/table/prepare/steps.h"
#include "core/table/prepare/summary.h"
#include "ui/charts/frontier/threshold_frontier.h"
#include "ui/shell/application.h"

namespace greenline {
namespace {

struct ThresholdOutputs {
  std::optional<OutputFile> changes;
  std::optional<OutputFile> project;
  std::optional<OutputFile> chart;
  FrontierUnits chartUnits = FrontierUnits::Paper;

  Hashing hashing() const { return project ? Hashing::Take : Hashing::Skip; }
};

FrontierUnits chartUnitsFrom(const Arguments& arguments) {
  requireWith(arguments, "--chart-axes", "--chart");
  const std::string axes = arguments.text("--chart-axes", "paper");
  if (axes != "paper" && axes != "people")
    throw UsageError(fmt::format("--chart-axes takes paper or people, not \"{}\".", axes));
  return axes == "paper" ? FrontierUnits::Paper : FrontierUnits::People;
}

ThresholdOutputs claimOutputs(const Arguments& arguments, const Console& console, const ThresholdWork& work) {
  std::vector<std::string> inputs = pathsOf(work.data);
  inputs.push_back(work.validation.path);
  OutputGuard guard = guardOf(console, inputs);
  return {arguments.output("--changes", guard), arguments.output("--save-project", guard), claimChart(arguments, guard),
          chartUnitsFrom(arguments)};
}

void writeOutputs(const ThresholdOutputs& outputs, const ThresholdWork& work, const Analysis& analysis,
                  const Assessment* alternative) {
  if (outputs.changes) {
    const auto changes = alternative ? changedRows(analysis, alternative->figures.rule) : std::vector<ChangedRow>();
    outputs.changes->write([&](std::ostream& out) { writeChangesCsv(out, analysis.inputs.table, changes); });
  }
  if (outputs.project) saveProjectTo(*outputs.project, {{.thresholds = work}, hashesOf(analysis.inputs)});
  if (outputs.chart) {
    prepareOffscreenDrawing();
    writeFrontierChart(thresholdFrontier(analysis.answer, analysis.request, Across::Objective, outputs.chartUnits),
                       *outputs.chart);
  }
}

void printCredit(const Console& console, const ThresholdWork& work) {
  if (const Sample* sample = sampleOf(work.data)) printParagraph(console.out, sample->title + ". " + sample->credit);
}

// What there is to say about the columns in use may be the very cause of an error.
Analysis passingNotesOn(const Console& console, const Table& table, const Request& request,
                        const std::function<Analysis()>& run) {
  try {
    return run();
  } catch (const Error& error) {
    const PoolSpec spec = completePoolSpec(request);
    for (std::size_t column = 0; column < table.columnNames().size(); ++column) {
      const std::string& name = table.columnNames()[column];
      if (!sameName(name, spec.group) && !isListed(spec.scores, name)) continue;
      std::vector<std::string> notes = summariseColumn(table, column).notices;
      std::erase(notes, error.what());
      printWarnings(console, notes);
    }
    throw;
  }
}

Analysis analyseWatched(const AnalysisInputs& inputs, const Request& request, const Console& console) {
  const TerminalWatch watch(console);
  return analyse(inputs, request, watch.monitor());
}

void warnOfTies(const Console& console, const std::string& which, const Assessment& rule) {
  if (rule.details.addedByTies > 0) printWarnings(console, {which + ": " + tiesSentence(rule.details.addedByTies)});
}

void printNotices(const Console& console, const Analysis& analysis) {
  printWarnings(console, analysis.notices);
  printWarnings(console, proxyWarnings(analysis.proxies));
  warnOfTies(console, "The current rule", analysis.current);
}

void runSuggest(const Arguments& arguments, const Console& console) {
  ThresholdWork work = thresholdWorkFrom(arguments);
  if (arguments.has("--chart") && !work.request.effort.frontier) {
    throw UsageError("--chart draws the frontier, so leave out --no-frontier.");
  }
  const ThresholdOutputs outputs = claimOutputs(arguments, console, work);
  const AnalysisInputs inputs = loadAndReadRules(arguments, work, outputs.hashing(), console);
  if (searchedScores(work.request).empty()) throw UsageError("Name the scores to search with --score COL.");

  const Analysis analysis = passingNotesOn(console, inputs.table, work.request,
                                           [&] { return analyseWatched(inputs, work.request, console); });
  printNotices(console, analysis);
  writeOutputs(outputs, work, analysis, analysis.best());

  if (arguments.has("--json")) return printSuggestJson(console, analysis);
  printCredit(console, work);
  printSuggestText(console.out, analysis);
}

void runEvaluate(const Arguments& arguments, const Console& console) {
  ThresholdWork work = thresholdWorkFrom(arguments);
  if (arguments.has("--chart")) throw UsageError("--chart draws the frontier, which takes a search: use suggest.");
  if (arguments.has("--changes") && !arguments.has("--alternative")) {
    throw UsageError("--changes needs a rule to compare with: add --alternative RULE, or use suggest.");
  }
  const ThresholdOutputs outputs = claimOutputs(arguments, console, work);
  const AnalysisInputs inputs = loadAndReadRules(arguments, work, outputs.hashing(), console);

  Analysis analysis =
      passingNotesOn(console, inputs.table, work.request, [&] { return analyseCurrent(inputs, work.request); });
  analysis.proxies = proxiesOf(*analysis.searched, analysis.request);
  const std::optional<Assessment> assessed =
      work.alternative ? std::optional(assess(analysis, *work.alternative)) : std::nullopt;
  const Assessment* alternative = assessed ? &*assessed : nullptr;
  printNotices(console, analysis);
  if (alternative) {
    printWarnings(console, alternative->details.notices);
    warnOfTies(console, "The alternative", *alternative);
    printWarnings(console, referenceWarnings(*alternative));
  }
  if (analysis.current.figures.selected <= 0)
    printWarnings(console, {"The current rule selects nobody, so it has no share."});
  writeOutputs(outputs, work, analysis, alternative);
  if (arguments.has("--json")) return printEvaluateJson(console, analysis, alternative);
  printCredit(console, work);
  printEvaluateText(console.out, analysis, alternative);
}

}  // namespace

Command suggestCommand() {
  std::vector<Flag> flags = thresholdFlags();
  flags.insert(std::ranges::find(flags, chartFlag().name, &Flag::name) + 1,
               {"--chart-axes", "paper|people",
                "Diversity against similarity (the default), or the share or impact ratio against decisions changed"});
  return {"suggest",
          "Find the most similar threshold rules whose results are more diverse",
          flags,
          {"greenline suggest applicants.csv --rule 'sat >= 1200' --score sat --score gpa --group race --focus Black",
           "greenline suggest --sample students --max-conditions 1 --chart frontier.png",
           "greenline suggest --sample mortgages --goal impact-ratio --outcome denied --max-outcome 0.08",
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
