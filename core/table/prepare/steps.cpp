#include "core/table/prepare/steps.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/prepare/banding.h"

namespace greenline {
namespace {

using StepKind = PreparationStep::Kind;

void addSkippedLines(std::vector<PreparationStep>& steps, const ReadOptions& options, std::size_t file,
                     const std::string& ofFile) {
  for (const SkippedLine& skipped : options.skippedLines)
    steps.push_back(
        {StepKind::SkippedLine, fmt::format("Line {}{} is left out.", skipped.line, ofFile), {}, file, skipped.line});
}

std::string quotedValue(std::string_view value, std::string_view blank) {
  if (trimmed(value).empty()) return std::string(blank);
  return parseNumber(trimmed(value)) ? std::string(trimmed(value)) : fmt::format("“{}”", trimmed(value));
}

// Values that become the same are named together.
std::string changesPhrase(const std::vector<Recode>& recodes, const std::string& column) {
  std::vector<std::string> results;
  std::vector<std::vector<std::string>> values;
  for (const Recode& recode : recodes) {
    if (!sameName(recode.column, column)) continue;
    const std::string result = quotedValue(recode.to, "missing");
    const std::size_t place = std::ranges::find(results, result) - results.begin();
    if (place == results.size()) {
      results.push_back(result);
      values.emplace_back();
    }
    values[place].push_back(quotedValue(recode.from, "a blank"));
  }
  for (std::size_t place = 0; place < results.size(); ++place)
    results[place] = listOfNames(values[place]) + " as " + results[place];
  return fmt::format("{}", fmt::join(results, "; "));
}

void addValueSteps(std::vector<PreparationStep>& steps, const std::vector<Recode>& recodes, StepKind kind) {
  std::vector<std::string> columns;
  for (const Recode& recode : recodes) {
    if (isListed(columns, recode.column)) continue;
    columns.push_back(recode.column);
    steps.push_back({kind,
                     fmt::format("{} {} {}.", recode.column, kind == StepKind::Recodes ? "reads" : "shows",
                                 changesPhrase(recodes, recode.column)),
                     recode.column});
  }
}

std::string definitionSentence(const DefinedColumn& definition) {
  if (definition.bandStarts.empty()) return fmt::format("{} is computed as {}.", definition.name, definition.formula);
  return fmt::format("{} puts {} into bands: {}.", definition.name, definition.formula,
                     fmt::join(bandNames(definition.bandStarts), "; "));
}

}  // namespace

std::vector<PreparationStep> stepsOf(const DataSource& source) {
  std::vector<PreparationStep> steps;
  addSkippedLines(steps, source.options, 0, "");
  for (std::size_t file = 1; file <= source.appended.size(); ++file) {
    const AppendedFile& appended = source.appended[file - 1];
    const std::string name = textOf(pathOf(appended.path).filename()) +
                             (appended.options.sheet.empty() ? "" : ", sheet " + appended.options.sheet + ",");
    steps.push_back({StepKind::AppendedFile, fmt::format("The rows of {} are added.", name), {}, file});
    addSkippedLines(steps, appended.options, file, " of " + name);
  }
  if (const std::vector<std::string>& codes = source.options.missingCodes; !codes.empty())
    steps.push_back({StepKind::MissingCodes, fmt::format("Every score reads {} as missing.", listOfNames(codes))});
  for (const ColumnName& name : source.columnNames)
    steps.push_back({StepKind::ColumnName, fmt::format("{} is shown as {}.", name.inFile, name.shown), name.shown});
  addValueSteps(steps, source.recodes, StepKind::Recodes);
  for (const RankColumn& rank : source.ranks) {
    steps.push_back({StepKind::DerivedColumn,
                     fmt::format("{} is the percentile from the {} of {} within {}.", rank.name,
                                 rank.lowerScoreIsBetter ? "bottom" : "top", rank.score, rank.within),
                     rank.name});
  }
  for (const DefinedColumn& definition : source.definitions)
    steps.push_back({StepKind::DerivedColumn, definitionSentence(definition), definition.name});
  addValueSteps(steps, source.valueNames, StepKind::ValueNames);
  return steps;
}

std::vector<std::string> pathsOf(const DataSource& source) {
  std::vector<std::string> paths{source.path};
  for (const AppendedFile& file : source.appended) paths.push_back(file.path);
  std::erase(paths, "");
  return paths;
}

std::string nameInFile(const DataSource& source, std::string_view column) {
  const auto found =
      std::ranges::find_if(source.columnNames, [&](const auto& it) { return sameName(it.shown, column); });
  return found == source.columnNames.end() ? std::string(column) : found->inFile;
}

std::vector<std::string> shownNames(const DataSource& source, std::vector<std::string> namesInFile) {
  for (std::string& name : namesInFile) {
    const auto found =
        std::ranges::find_if(source.columnNames, [&](const auto& it) { return sameName(it.inFile, name); });
    if (found != source.columnNames.end()) name = found->shown;
  }
  return namesInFile;
}

}  // namespace greenline
