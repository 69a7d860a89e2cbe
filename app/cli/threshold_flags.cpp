#include "app/cli/threshold_flags.h"

#include <fmt/format.h>

#include "app/cli/answer_flags.h"
#include "app/cli/table_flags.h"
#include "core/analysis/samples.h"
#include "core/base/error.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/thresholds/edits.h"
#include "core/thresholds/similarity.h"

namespace greenline {
namespace {

std::vector<Flag> questionFlags() {
  return {
      {"FILE", "", "A table of applicants: CSV, xlsx, SPSS, Stata or SAS"},
      {"--sample", "students|mortgages", "A built-in table and its question, in place of FILE; other flags change it"},
      {"--rule", "RULE", "The current rule, such as 'sat >= 1200 and \"class rank\" <= 10'"},
      {"--current-column", "COL", "Take the current selection from a yes/no column, in place of a rule"},
      {"--group", "COL", "The column that names each row's group"},
      {"--focus", "VALUE", "A group whose share is measured", true},
      {"--compare", "VALUE", "A group to compare with (default: everyone else)", true},
      {"--probability", "COL", "Each row's probability of being in the focus group, in place of --focus"},
      {"--score", "COL", "A score to search (default: those in the rule)", true},
      {"--lower-is-better", "COL", "A score on which lower values are better", true},
      {"--where", "'COL = VALUE'", "Use only such rows; values for one column are alternatives", true},
      {"--weight", "COL", "Row weights"},
      {"--weight-kind", "count|survey", "What the weights are (default: counts if all are whole)"},
      {"--outcome", "COL", "A number or yes/no whose mean among the selected is shown"},
  };
}

std::vector<Flag> searchFlags() {
  std::string measures;
  for (const SimilarityMeasure* measure : similarityMeasures()) {
    measures += (measures.empty() ? "" : "|") + std::string(measure->name());
  }
  return {
      {"--similarity", measures, "How two selections are compared (default: overlap)"},
      {"--size", "LOW:HIGH", "How many an alternative may select, as multiples of now (default: 1:2)"},
      {"--seats", "MIN:MAX", "The same in absolute numbers"},
      {"--max-conditions", "N", "The most conditions in an alternative (default: no limit)"},
      {"--step", "COL=STEP", "Put that score's cutoff on a multiple of the step", true},
      {"--range", "COL=LOW:HIGH", "Require a cutoff on that score, in the range; equal ends lock it", true},
      {"--min-impact-ratio", "RATIO", "The least selection rate of any group, over the highest"},
      {"--include-small-groups", "", "Hold groups under 2% of the pool to that ratio too"},
      {"--min-outcome", "X", "The least mean of --outcome among the selected"},
      {"--time-limit", "SECONDS", "Stop then with the best rule so far (default: 30)"},
      {"--threads", "N", "How many cores to use (default: all)"},
      {"--no-frontier", "", "Skip the frontier, which is faster"},
  };
}

std::vector<Flag> checkFlags() {
  return {
      {"--confidence", "0.95", "The level of the intervals"},
      {"--robust", "0.9", "Suggest rules whose share in the population meets the target that often"},
      {"--validate", "FILE", "A second table on which to measure each rule"},
      {"--holdout", "FRACTION", "Keep that fraction of the rows from the search, and measure each rule on them"},
      {"--seed", "N", "For --holdout and --robust (default: 1)"},
      {"--cohort", "COL", "Give the share in each year, campus or school, and a bound across them"},
      {"--second-group", "COL", "Also give the figures of each group crossed with this column"},
      {"--changes", "OUT.csv", "Write who is dropped and who is added by the first alternative"},
      {"--save-project", "OUT.greenline", "Save the question as a project, for the window and for `greenline report`"},
  };
}

void refuseTogether(const Arguments& arguments, const std::string& first, const std::string& second) {
  if (arguments.has(first) && arguments.has(second)) {
    throw UsageError(fmt::format("Give {} or {}, not both.", first, second));
  }
}

void requireWith(const Arguments& arguments, const std::string& flag, const std::string& needed) {
  if (arguments.has(flag) && !arguments.has(needed)) throw UsageError(fmt::format("{} needs {} too.", flag, needed));
}

std::string unquoted(std::string_view text) {
  text = trimmed(text);
  const bool quoted = text.size() >= 2 && text.front() == '"' && text.back() == '"';
  return std::string(quoted ? text.substr(1, text.size() - 2) : text);
}

// COL=VALUE, where a column that holds = stands in double quotes.
Filter parseAssignment(const std::string& text, const std::string& flag, const std::string& example) {
  const std::string_view whole = trimmed(text);
  const std::size_t equals = whole.find('=', whole.starts_with('"') ? whole.find('"', 1) : 0);
  if (equals == 0 || equals == std::string_view::npos || std::string_view("!<>").find(whole[equals - 1]) < 3) {
    throw UsageError(fmt::format("{} needs a column, = and a value, such as '{}', not \"{}\".", flag, example, text));
  }
  return {unquoted(whole.substr(0, equals)), unquoted(whole.substr(equals + 1))};
}

Limits limitsFrom(const Arguments& arguments) {
  refuseTogether(arguments, "--size", "--seats");
  requireWith(arguments, "--min-outcome", "--outcome");
  Limits limits{.size = arguments.range("--size").value_or(Limits().size),
                .seats = arguments.range("--seats"),
                .maxConditions = arguments.integer("--max-conditions", 0, 1'000'000),
                .minImpactRatio = arguments.number("--min-impact-ratio"),
                .exemptSmallGroups = !arguments.has("--include-small-groups"),
                .minOutcome = arguments.number("--min-outcome")};
  for (const std::string& text : arguments.all("--step")) {
    const auto [score, value] = parseAssignment(text, "--step", "sat=10");
    const std::optional<double> step = parseNumber(value);
    if (!step || *step <= 0) throw UsageError(fmt::format("--step needs a number above 0, not \"{}\".", value));
    setCutoffLimit(limits, {score, step});
  }
  for (const std::string& text : arguments.all("--range")) {
    const auto [score, value] = parseAssignment(text, "--range", "gpa=3:3.5");
    setCutoffLimit(limits, {score, cutoffLimitOn(limits, score).step, parseRange(value, "--range")});
  }
  return limits;
}

void readPoolSpec(const Arguments& arguments, PoolSpec& pool) {
  requireWith(arguments, "--weight-kind", "--weight");
  if (arguments.has("--group") || arguments.has("--focus") || arguments.has("--probability")) {
    pool.focus = arguments.all("--focus");
  }
  pool.group = arguments.text("--group", pool.group);
  pool.compare = arguments.all("--compare");
  if (arguments.has("--score")) pool.scores = arguments.all("--score");
  for (const std::string& score : arguments.all("--lower-is-better")) pool.lowerIsBetter.push_back(score);
  pool.weight = arguments.text("--weight");
  pool.probability = arguments.text("--probability");
  pool.outcome = arguments.text("--outcome");
  pool.currentColumn = arguments.text("--current-column");
  for (const std::string& text : arguments.all("--where")) {
    pool.filters.push_back(parseAssignment(text, "--where", "campus = North"));
  }
  if (arguments.has("--weight-kind")) {
    const std::string kind = arguments.text("--weight-kind");
    if (kind != "count" && kind != "survey") {
      throw UsageError(fmt::format("--weight-kind is count or survey, not \"{}\".", kind));
    }
    pool.weightKind = kind == "count" ? WeightKind::Count : WeightKind::Survey;
  }
  if (pool.group.empty() && pool.probability.empty()) {
    throw UsageError("Say who is in the focus group: --group COL --focus VALUE, or --probability COL.");
  }
  if (!pool.group.empty()) return;
  for (const char* flag : {"--focus", "--compare"}) requireWith(arguments, flag, "--group");
}

Effort effortFrom(const Arguments& arguments) {
  const Effort effort{.top = topFrom(arguments),
                      .frontier = !arguments.has("--no-frontier"),
                      .timeLimitSeconds = arguments.number("--time-limit").value_or(Effort().timeLimitSeconds),
                      .threads = static_cast<int>(arguments.integer("--threads", 1, 1024).value_or(0))};
  if (effort.timeLimitSeconds < 0) throw UsageError("--time-limit needs a number of seconds that is not negative.");
  return effort;
}

Checks checksFrom(const Arguments& arguments) {
  refuseTogether(arguments, "--holdout", "--validate");
  return {.confidence = arguments.number("--confidence").value_or(Checks().confidence),
          .robust = arguments.number("--robust"),
          .holdout = arguments.number("--holdout"),
          .seed = static_cast<std::uint64_t>(
              arguments.integer("--seed", 0, (std::int64_t{1} << 53) - 1).value_or(Checks().seed)),
          .cohort = arguments.text("--cohort"),
          .secondGroup = arguments.text("--second-group")};
}

// A percentile from the top is better the lower it is, unless the rule says otherwise.
void directRanks(ThresholdWork& work) {
  Request& request = work.request;
  for (RankColumn& rank : work.data.ranks) {
    if (!request.current.find(rank.name)) request.pool.lowerIsBetter.push_back(rank.name);
    // A sample and an earlier rank also give directions.
    if (isListed(request.pool.lowerIsBetter, rank.score)) rank.lowerScoreIsBetter = true;
  }
}

}  // namespace

std::vector<Flag> thresholdFlags() {
  std::vector<Flag> flags;
  for (const std::vector<Flag>& part : {questionFlags(), goalFlags("its share of the pool"), suggestionFlags(),
                                        searchFlags(), checkFlags(), tableFlags()}) {
    flags.insert(flags.end(), part.begin(), part.end());
  }
  return flags;
}

ThresholdWork thresholdWorkFrom(const Arguments& arguments) {
  refuseTogether(arguments, "FILE", "--sample");
  refuseTogether(arguments, "--rule", "--current-column");
  ThresholdWork work;
  if (arguments.has("--sample")) {
    work = sampleNamed(arguments.text("--sample")).work;
  } else if (arguments.text("FILE").empty()) {
    throw UsageError("Name a table of applicants, or try the built-in one with --sample students.");
  } else if (!arguments.has("--rule") && !arguments.has("--current-column")) {
    throw UsageError("Give the current rule, such as --rule 'sat >= 1200', or a yes/no column with --current-column.");
  }
  Request& request = work.request;
  if (arguments.has("--rule")) request.current = parseRule(arguments.text("--rule"));
  if (arguments.has("--current-column")) request.current = {};

  const std::string sample = work.data.sample;
  work.data = dataSourceFrom(arguments, arguments.text("FILE"), request.current);
  work.data.sample = sample;
  if (arguments.has("--validate")) work.validation = dataSourceFrom(arguments, arguments.text("--validate"));

  const PoolSpec sampleGroups = request.pool;
  readPoolSpec(arguments, request.pool);
  // A sample's target is for its own focus group.
  if (request.pool.focus != sampleGroups.focus || request.pool.group != sampleGroups.group) request.goal = {};
  request.goal = goalFrom(arguments, request.goal);
  request.similarity = similarityMeasure(arguments.text("--similarity", request.similarity)).name();
  request.limits = limitsFrom(arguments);
  request.effort = effortFrom(arguments);
  request.checks = checksFrom(arguments);
  directRanks(work);
  return work;
}

}  // namespace greenline
