#pragma once

#include <string>
#include <string_view>

#include "core/base/error.h"
#include "core/project/project.h"
#include "core/table/option_names.h"

// The names under which a project file holds each field. Reading and writing both walk these lists, and a test counts
// each struct's fields against them. A name that has been released never changes; a new one raises kProjectVersion.
namespace greenline::schema {

void fields(GoalSpec& goal, auto&& field) {
  field("target", goal.target);
  field("min_diversity", goal.minDiversity);
  field("measure", goal.measure);
}

void fields(Range& range, auto&& field) {
  field("low", range.low);
  field("high", range.high);
}

void fields(ReadOptions& options, auto&& field) {
  field("separator", options.separator);
  field("encoding", options.encoding);
  field("decimal_mark", options.decimalMark);
  field("header_line", options.headerLine);
  field("sheet", options.sheet);
  field("missing_codes", options.missingCodes);
}

void fields(RankColumn& rank, auto&& field) {
  field("name", rank.name);
  field("score", rank.score);
  field("within", rank.within);
  field("lower_score_is_better", rank.lowerScoreIsBetter);
}

void fields(DataSource& source, auto&& field) {
  field("path", source.path);
  field("sample", source.sample);
  field("options", source.options);
  field("ranks", source.ranks);
}

void fields(Filter& filter, auto&& field) {
  field("column", filter.column);
  field("value", filter.value);
}

void fields(PoolSpec& pool, auto&& field) {
  field("group", pool.group);
  field("focus", pool.focus);
  field("compare", pool.compare);
  field("scores", pool.scores);
  field("lower_is_better", pool.lowerIsBetter);
  field("weight", pool.weight);
  field("weight_kind", pool.weightKind);
  field("probability", pool.probability);
  field("outcome", pool.outcome);
  field("current_column", pool.currentColumn);
  field("filters", pool.filters);
}

void fields(CutoffLimit& limit, auto&& field) {
  field("score", limit.score);
  field("step", limit.step);
  field("range", limit.range);
}

void fields(Limits& limits, auto&& field) {
  field("size", limits.size);
  field("seats", limits.seats);
  field("max_conditions", limits.maxConditions);
  field("cutoffs", limits.cutoffs);
  field("min_impact_ratio", limits.minImpactRatio);
  field("exempt_small_groups", limits.exemptSmallGroups);
  field("min_outcome", limits.minOutcome);
}

void fields(Effort& effort, auto&& field) {
  field("top", effort.top);
  field("frontier", effort.frontier);
  field("time_limit_seconds", effort.timeLimitSeconds);
  field("threads", effort.threads);
}

void fields(Checks& checks, auto&& field) {
  field("confidence", checks.confidence);
  field("robust", checks.robust);
  field("holdout", checks.holdout);
  field("seed", checks.seed);
  field("cohort", checks.cohort);
  field("second_group", checks.secondGroup);
}

void fields(Request& request, auto&& field) {
  field("pool", request.pool);
  field("current", request.current);
  field("goal", request.goal);
  field("similarity", request.similarity);
  field("limits", request.limits);
  field("effort", request.effort);
  field("checks", request.checks);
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
}

void fields(OccupationWork& work, auto&& field) {
  field("hierarchy", work.hierarchy);
  field("workforce", work.workforce);
  field("titles", work.titles);
  field("request", work.request);
  field("substitute", work.substitute);
  field("pinned", work.pinned);
}

void fields(QueryRequest& request, auto&& field) {
  field("query", request.query);
  field("focus", request.focus);
  field("goal", request.goal);
}

void fields(QueryWork& work, auto&& field) {
  field("results", work.results);
  field("related", work.related);
  field("typed_results", work.typedResults);
  field("typed_related", work.typedRelated);
  field("request", work.request);
  field("substitute", work.substitute);
  field("pinned", work.pinned);
}

void fields(Project& project, auto&& field) {
  field("thresholds", project.thresholds);
  field("occupations", project.occupations);
  field("queries", project.queries);
  field("smallest_cell_shown", project.smallestCellShown);
}

template <typename Value>
concept Record = requires(Value& value) {
  fields(value, [](std::string_view, auto&) {});
};

// Values that are saved as the text that a flag would take. The readers throw UsageError.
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
