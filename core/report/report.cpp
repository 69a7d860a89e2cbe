#include "core/report/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/analysis/samples.h"
#include "core/base/files.h"
#include "core/base/version.h"
#include "core/project/data_files.h"
#include "core/report/parts.h"
#include "core/table/option_names.h"

namespace greenline {
namespace {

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
  if (!options.missingCodes.empty()) {
    choices.push_back(fmt::format("{} read as missing", fmt::join(options.missingCodes, ", ")));
  }
  for (const RankColumn& rank : source.ranks) {
    choices.push_back(fmt::format("{} is the percentile from the {} of {} within {}", rank.name,
                                  rank.lowerScoreIsBetter ? "bottom" : "top", rank.score, rank.within));
  }
  return fmt::format("{}", fmt::join(choices, "; "));
}

void addThresholds(Report& report, const ThresholdWork& work, int smallest, const Monitor& monitor) {
  if (work.data.empty()) throw DataError("The Thresholds workspace has no data. Open a table there first.");
  const Analysis analysis = analyse(loadInputs(work, monitor), work.request, monitor);
  const Findings findings = findingsOf(analysis, work, smallest, monitor);
  ReportTable facts = factsTable("The data");
  addSourceFacts(facts, "File", work.data, monitor);
  facts.rows.push_back({"Rows", findings.rows});
  addSourceFacts(facts, "Second file", work.validation, monitor);
  addThresholdPart(report, findings, facts, smallest);
}

}  // namespace

ReportTable factsTable(std::string title) {
  return {std::move(title), {{"", false}, {"", false}}};
}

void addSourceFacts(ReportTable& facts, const std::string& role, const DataSource& source, const Monitor& monitor) {
  if (source.empty()) return;
  // Not the folder, which may name a person.
  const std::string name = source.path.empty() ? source.sample + " (built in)" : textOf(pathOf(source.path).filename());
  facts.rows.push_back({role, name});
  if (const Sample* sample = sampleOf(source)) facts.rows.push_back({"Source", sample->credit});
  facts.rows.push_back({"SHA-256", hashOfSource(source, monitor)});
  if (std::string choices = readingChoices(source); !choices.empty()) facts.rows.push_back({"Read with", choices});
}

std::vector<Workspace> workspacesUsed(const Project& project, Workspace fallback) {
  std::vector<Workspace> used;
  if (!project.thresholds.data.empty() && project.thresholds != samples().front().work)
    used.push_back(Workspace::Thresholds);
  if (project.occupations != OccupationWork()) used.push_back(Workspace::Occupations);
  if (project.queries != QueryWork()) used.push_back(Workspace::Queries);
  return used.empty() ? std::vector{fallback} : used;
}

Report composeReport(const Project& project, const ReportOptions& options, const Monitor& monitor) {
  Report report{"Alternatives to review",
                fmt::format("{}  ·  {}  ·  Greenline {}", options.projectName, options.date, version())};
  const int smallest = project.smallestCellShown;
  for (const Workspace part : options.parts) {
    if (part == Workspace::Thresholds) addThresholds(report, project.thresholds, smallest, monitor);
    if (part == Workspace::Occupations) addOccupationPart(report, project.occupations, smallest, monitor);
    if (part == Workspace::Queries) addQueryPart(report, project.queries, monitor);
  }
  addMethodAndLimits(report, options.parts, smallest);
  return report;
}

}  // namespace greenline
