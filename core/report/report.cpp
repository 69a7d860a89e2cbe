#include "core/report/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "core/analysis/brief.h"
#include "core/analysis/samples.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "core/occupations/substitutes.h"
#include "core/queries/substitutes.h"
#include "core/report/parts.h"
#include "core/rule/derive.h"
#include "core/table/cells/contents.h"
#include "core/table/option_names.h"
#include "core/table/prepare/steps.h"

namespace greenline {
namespace {

// However much is typed, the title and the byline must leave room on the first page.
constexpr std::size_t kLongestTitle = 200;

std::string readingChoices(const DataSource& source) {
  const ReadOptions& options = source.options;
  std::vector<std::string> choices;
  if (!options.sheet.empty()) choices.push_back("sheet " + options.sheet);
  if (options.separator) choices.push_back("separator " + separatorName(*options.separator));
  if (options.encoding) choices.emplace_back(encodingName(*options.encoding));
  if (options.decimalMark) choices.push_back(fmt::format("decimal {}", decimalMarkName(*options.decimalMark)));
  if (options.headerLine) {
    choices.push_back(options.headerLine == 0 ? "no header" : fmt::format("header on line {}", *options.headerLine));
  }
  return fmt::format("{}", fmt::join(choices, "; "));
}

ReportTable dataFactsOf(const ThresholdWork& work, const Analysis& analysis, const Findings& findings) {
  ReportTable facts = factsTable("The data");
  addSourceFacts(facts, "File", work.data, analysis.inputs.table.hash());
  for (const StackedFile& file : analysis.inputs.table.contents().appended)
    facts.rows.push_back({"SHA-256 of " + file.origin.name(), file.origin.hash()});
  facts.rows.push_back({"Rows", findings.rows});
  if (const auto& second = analysis.inputs.validation) {
    addSourceFacts(facts, "Second file", work.validation, second->hash());
    if (withStepsOf(work.data, {}) != DataSource())
      facts.rows.push_back({"Prepared", "As the first file is, with the same recodes, names and computed columns."});
  }
  return facts;
}

std::string bylineOf(const ReportFront& front, const ReportOptions& options) {
  std::vector<std::string> parts = {excerpt(front.author, kLongestTitle), options.projectName, options.date,
                                    fmt::format("Greenline {}", version())};
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, "  ·  "));
}

// Each line is a paragraph.
void addNotes(Report& report, const std::string& notes) {
  if (trimmed(notes).empty()) return;
  report.heading("The analyst's notes");
  std::istringstream lines(notes);
  for (std::string line; std::getline(lines, line);) report.say(std::string(trimmed(line)));
}

}  // namespace

ReportTable factsTable(std::string title) {
  return {std::move(title), {{"", false}, {"", false}}};
}

void addSourceFacts(ReportTable& facts, const std::string& role, const DataSource& source, const std::string& hash) {
  // The folder is left out, since it may name a person.
  const std::string name = source.path.empty() ? source.sample + " (built in)" : textOf(pathOf(source.path).filename());
  facts.rows.push_back({role, name});
  if (const Sample* sample = sampleOf(source)) facts.rows.push_back({"Source", sample->credit});
  facts.rows.push_back({"SHA-256", hash});
  if (std::string choices = readingChoices(source); !choices.empty()) facts.rows.push_back({"Read with", choices});
  int number = 0;
  for (const PreparationStep& step : stepsOf(source))
    facts.rows.push_back({fmt::format("Step {}", ++number), step.sentence});
}

std::vector<Workspace> workspacesUsed(const Project& project, Workspace fallback) {
  std::vector<Workspace> used;
  const Sample& opening = samples().front();
  if (!project.thresholds.data.empty() && project.thresholds != opening.work &&
      project.thresholds != opening.workInWindow())
    used.push_back(Workspace::Thresholds);
  if (project.occupations != OccupationWork()) used.push_back(Workspace::Occupations);
  if (project.queries != QueryWork()) used.push_back(Workspace::Queries);
  return used.empty() ? std::vector{fallback} : used;
}

ProjectAnswers answerProject(const Project& project, const std::vector<Workspace>& parts, const Monitor& monitor) {
  ProjectAnswers answers;
  if (std::ranges::count(parts, Workspace::Thresholds) > 0) {
    const ThresholdWork& work = project.thresholds;
    if (work.data.empty()) throw DataError("The Thresholds workspace has no data. Open a table there first.");
    answers.thresholds =
        std::make_shared<const Analysis>(analyse(loadInputsWith(Hashing::Take, work, monitor), work.request, monitor));
  }
  if (std::ranges::count(parts, Workspace::Occupations) > 0) {
    answers.occupations = std::make_shared<const Substitutes>(substituteOccupations(project.occupations, monitor));
  }
  if (std::ranges::count(parts, Workspace::Queries) > 0) {
    answers.queries = std::make_shared<const Substitutes>(substituteQueries(project.queries, monitor));
  }
  return answers;
}

Report composeReport(const Project& project, const ProjectAnswers& answers, const ReportOptions& options,
                     const Monitor& monitor) {
  const std::string title = excerpt(project.report.title, kLongestTitle);
  Report report{title.empty() ? std::string(kUsualReportTitle) : title, bylineOf(project.report, options)};
  const bool isInternal = options.copy == ReportCopy::Internal;
  if (isInternal) report.marking = kInternalMarking;
  const int smallest = isInternal ? 0 : project.smallestCellShown;

  // The opening says what the details withhold, so they are written first.
  Report details;
  std::vector<std::string> withheld;
  for (const Workspace part : options.parts) {
    if (part == Workspace::Thresholds) {
      const Findings findings = findingsOf(*answers.thresholds, project.thresholds, smallest, monitor);
      addFirstPage(report, findings, nameOfData(project.thresholds));
      addThresholdDetails(details, findings, dataFactsOf(project.thresholds, *answers.thresholds, findings), smallest);
      if (smallest > 1) std::ranges::move(figuresWithheld(findings, details), std::back_inserter(withheld));
    }
    if (part == Workspace::Occupations &&
        addOccupationPart(details, project.occupations, *answers.occupations, smallest))
      withheld.emplace_back("the shares of small occupations");
    if (part == Workspace::Queries) addQueryPart(details, project.queries, *answers.queries);
  }
  report.withheld = withholdingSentence(withheld, smallest);
  report.say(report.withheld, Tone::Note);
  addNotes(report, project.report.notes);
  std::ranges::move(details.items, std::back_inserter(report.items));
  addMethodAndLimits(report, options.parts, smallest);
  return report;
}

}  // namespace greenline
