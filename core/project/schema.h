#pragma once

#include <string>
#include <string_view>

#include "core/base/error.h"
#include "core/project/project.h"
#include "core/request/aim.h"
#include "core/request/forms.h"
#include "core/request/options.h"
#include "core/table/option_names.h"

// These are the names under which a project file holds each field. Reading and writing both walk these lists, and a
// test counts each struct's fields against them. A name that has been released never changes; a new one raises
// kProjectVersion.
namespace greenline::schema {

void optionFields(Request& request, OptionSection section, auto&& field) {
  for (const Option& option : requestOptions()) {
    if (option.place.section != section || option.place.key.empty()) continue;
    std::visit([&](auto* value) { field(option.place.key.data(), *value); }, option.place.fieldIn(request));
  }
}

// An option finds its field in a whole request, so the part is lent to one.
template <typename Part>
void optionFields(Part& part, Part Request::*place, OptionSection section, auto&& field) {
  Request request;
  std::swap(request.*place, part);
  optionFields(request, section, field);
  std::swap(request.*place, part);
}

void fields(GoalSpec& goal, auto&& field) {
  optionFields(goal, &Request::goal, OptionSection::Goal, field);
}

void fields(Range& range, auto&& field) {
  field("low", range.low);
  field("high", range.high);
}

void fields(SkippedLine& skipped, auto&& field) {
  field("line", skipped.line);
  field("opening", skipped.opening);
}

void fields(ReadOptions& options, auto&& field) {
  field("separator", options.separator);
  field("encoding", options.encoding);
  field("decimal_mark", options.decimalMark);
  field("header_line", options.headerLine);
  field("sheet", options.sheet);
  field("missing_codes", options.missingCodes);
  field("skipped_lines", options.skippedLines);
}

void fields(RankColumn& rank, auto&& field) {
  field("name", rank.name);
  field("score", rank.score);
  field("within", rank.within);
  field("lower_score_is_better", rank.lowerScoreIsBetter);
}

void fields(DefinedColumn& definition, auto&& field) {
  field("name", definition.name);
  field("formula", definition.formula);
  field("band_starts", definition.bandStarts);
}

void fields(AppendedFile& file, auto&& field) {
  field("path", file.path);
  field("options", file.options);
}

void fields(ColumnName& name, auto&& field) {
  field("in_file", name.inFile);
  field("shown", name.shown);
}

void fields(Recode& recode, auto&& field) {
  field("column", recode.column);
  field("from", recode.from);
  field("to", recode.to);
}

void fields(DataSource& source, auto&& field) {
  field("path", source.path);
  field("sample", source.sample);
  field("options", source.options);
  field("ranks", source.ranks);
  field("definitions", source.definitions);
  field("appended", source.appended);
  field("column_names", source.columnNames);
  field("recodes", source.recodes);
  field("value_names", source.valueNames);
}

void fields(Filter& filter, auto&& field) {
  field("column", filter.column);
  field("value", filter.value);
}

void fields(PoolSpec& pool, auto&& field) {
  optionFields(pool, &Request::pool, OptionSection::Pool, field);
}

void fields(CutoffLimit& limit, auto&& field) {
  field("score", limit.score);
  field("step", limit.step);
  field("range", limit.range);
}

void fields(ScoreUnit& unit, auto&& field) {
  field("score", unit.score);
  field("unit", unit.unit);
}

void fields(Limits& limits, auto&& field) {
  optionFields(limits, &Request::limits, OptionSection::Limits, field);
}

void fields(Effort& effort, auto&& field) {
  optionFields(effort, &Request::effort, OptionSection::Effort, field);
}

void fields(Checks& checks, auto&& field) {
  optionFields(checks, &Request::checks, OptionSection::Checks, field);
}

void fields(Aim& aim, auto&& field) {
  optionFields(aim, &Request::aim, OptionSection::Aim, field);
}

void fields(Request& request, auto&& field) {
  optionFields(request, OptionSection::Request, field);
  field("pool", request.pool);
  field("goal", request.goal);
  field("limits", request.limits);
  field("effort", request.effort);
  field("checks", request.checks);
  field("aim", request.aim);
}

void fields(ThresholdWork& work, auto&& field) {
  field("data", work.data);
  field("validation", work.validation);
  field("request", work.request);
  field("alternative", work.alternative);
  field("pinned", work.pinned);
}

void fields(OccupationRequest& request, auto&& field) {
  field("occupation", request.occupation);
  field("focus", request.focus);
  field("goal", request.goal);
  field("greatest_distance", request.greatestDistance);
  field("min_workers", request.minWorkers);
  field("similarity", request.nearness);
  field("no_more_preparation", request.noMorePreparation);
}

void fields(ShelvedPins& pins, auto&& field) {
  field("current", pins.current);
  field("pinned", pins.pinned);
}

void fields(OccupationWork& work, auto&& field) {
  field("hierarchy", work.hierarchy);
  field("workforce", work.workforce);
  field("titles", work.titles);
  field("request", work.request);
  field("substitute", work.substitute);
  field("pinned", work.pinned);
  field("onet", work.onet);
  field("wages", work.wages);
  field("pinned_for_others", work.shelved);
}

void fields(QueryRequest& request, auto&& field) {
  field("query", request.query);
  field("focus", request.focus);
  field("goal", request.goal);
}

void fields(LabelChange& change, auto&& field) {
  field("from", change.from);
  field("to", change.to);
}

void fields(QueryWork& work, auto&& field) {
  field("results", work.results);
  field("related", work.related);
  field("typed_results", work.typedResults);
  field("typed_related", work.typedRelated);
  field("request", work.request);
  field("substitute", work.substitute);
  field("pinned", work.pinned);
  field("pinned_for_others", work.shelved);
  field("label_changes", work.labelChanges);
}

void fields(ReportFront& front, auto&& field) {
  field("title", front.title);
  field("author", front.author);
  field("notes", front.notes);
}

void fields(Project& project, auto&& field) {
  field("thresholds", project.thresholds);
  field("occupations", project.occupations);
  field("queries", project.queries);
  field("smallest_cell_shown", project.smallestCellShown);
  field("report", project.report);
}

template <typename Value>
concept Record = requires(Value& value) {
  fields(value, [](std::string_view, auto&) {});
};

// These values are saved as the text that a flag would take. The readers throw UsageError.
inline std::string wordFor(char separator) {
  return separatorName(separator);
}
inline std::string wordFor(Encoding encoding) {
  return std::string(encodingName(encoding));
}
inline std::string wordFor(DecimalMark mark) {
  return std::string(decimalMarkName(mark));
}
inline std::string wordFor(WeightKind kind) {
  return kind == WeightKind::Count ? "count" : "survey";
}
inline std::string wordFor(RuleForm form) {
  return std::string(formName(form));
}
inline std::string wordFor(GoalKind goal) {
  return std::string(goalName(goal));
}
inline std::string wordFor(Objective objective) {
  return std::string(objectiveName(objective));
}
inline std::string wordFor(Nearness nearness) {
  return std::string(nearnessName(nearness));
}
inline std::string wordFor(const Rule& rule) {
  return formatRule(rule);
}

inline void readWord(std::string_view word, char& separator) {
  separator = parseSeparator(word);
}
inline void readWord(std::string_view word, Encoding& encoding) {
  encoding = parseEncoding(word);
}
inline void readWord(std::string_view word, DecimalMark& mark) {
  mark = parseDecimalMark(word);
}
inline void readWord(std::string_view word, RuleForm& form) {
  form = formNamed(word);
}
inline void readWord(std::string_view word, GoalKind& goal) {
  goal = goalNamed(word);
}
inline void readWord(std::string_view word, Objective& objective) {
  objective = objectiveNamed(word);
}
inline void readWord(std::string_view word, Nearness& nearness) {
  nearness = nearnessNamed(word);
}
inline void readWord(std::string_view word, Rule& rule) {
  rule = parseRule(word);
}
inline void readWord(std::string_view word, WeightKind& kind) {
  kind = word == wordFor(WeightKind::Count) ? WeightKind::Count : WeightKind::Survey;
  if (word != wordFor(kind)) throw UsageError("Weights are count or survey.");
}

template <typename Value>
concept Word = requires(Value& value) {
  readWord("", value);
};

}  // namespace greenline::schema
