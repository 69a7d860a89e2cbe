#include "app/cli/threshold_flags.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/cli/answer_flags.h"
#include "app/cli/option_flags.h"
#include "app/cli/table_flags.h"
#include "core/analysis/samples.h"
#include "core/base/error.h"
#include "core/request/aim.h"
#include "core/request/options.h"
#include "core/rule/text/parser.h"

namespace greenline {
namespace {

// A flag that would be passed over is refused, since its user expects it to count.
void checkAim(const Arguments& arguments, const Request& request) {
  for (const char* ofTarget : {"--target", "--min-diversity", "--diversity"}) {
    for (const char* plain : {"--min-share", "--max-share"}) refuseTogether(arguments, plain, ofTarget);
  }
  if (request.aim.best != Objective::Similar) requireWith(arguments, "--best", "--outcome");
  if (aimsAtImpactRatio(request)) {
    if (request.pool.group.empty()) throw UsageError("--goal impact-ratio needs --group too.");
    for (const char* flag : {"--target", "--min-diversity", "--diversity", "--min-share", "--max-share"}) {
      if (arguments.has(flag))
        throw UsageError(
            fmt::format("{} is about a share, so it cannot go with --goal impact-ratio. Leave one out.", flag));
    }
  }
  // Making the goal checks the values, before any file is read.
  static_cast<void>(goalOf(request, 0));
}

// On entry, `request` holds a sample's question or is empty.
void readRequest(const Arguments& arguments, Request& request) {
  const PoolSpec before = request.pool;
  if (arguments.has("--group") || arguments.has("--probability")) request.pool.focus.clear();
  if (arguments.has("--current-column")) request.current = {};
  refuseTogether(arguments, "--rule", "--current-column");
  for (const Option& option : requestOptions()) {
    // Rules are read once the file's columns are known.
    if (ruleOfOption(request, option) != nullptr) {
      checkRuleLength(arguments.text(option.flag.name));
    } else {
      readFlag(arguments, option, request);
    }
  }

  const PoolSpec& pool = request.pool;
  checkAim(arguments, request);
  if (pool.group.empty() && pool.probability.empty()) {
    throw UsageError("Say who is in the focus group: --group COL --focus VALUE, or --probability COL.");
  }
  if (pool.group.empty()) {
    for (const char* flag : {"--focus", "--compare", "--also-group", "--reference", "--strata"})
      requireWith(arguments, flag, "--group");
  }
  // A sample's goal is for its own focus group.
  const bool sameGroups = pool.focus == before.focus && pool.group == before.group;
  request.goal = goalFrom(arguments, sameGroups ? request.goal : GoalSpec());
}

}  // namespace

std::vector<Flag> thresholdFlags() {
  std::vector<Flag> flags = {{"FILE", "", "A table of applicants: CSV, Excel, SPSS, Stata or SAS"},
                             {"--sample", "students|second-route|mortgages",
                              "A built-in table and its question, in place of FILE; other flags change it"}};
  std::ranges::transform(requestOptions(), std::back_inserter(flags), flagOf);
  flags.insert(flags.end(), {{"--validate", "FILE", "A second table on which to measure each rule"},
                             jsonFlag(),
                             chartFlag(),
                             {"--changes", "OUT.csv", "Write who is dropped and who is added by the first alternative"},
                             {"--save-project", "OUT.greenline",
                              "Save the question as a project, for the window and for `greenline report`"}});
  std::ranges::copy(tableFlags(), std::back_inserter(flags));
  return flags;
}

ThresholdWork thresholdWorkFrom(const Arguments& arguments) {
  refuseTogether(arguments, "FILE", "--sample");
  ThresholdWork work;
  if (arguments.has("--sample")) {
    work = sampleNamed(arguments.text("--sample")).work;
  } else if (arguments.text("FILE").empty()) {
    throw UsageError("Name a table of applicants, or try the built-in one with --sample students.");
  } else if (!arguments.has("--rule") && !arguments.has("--current-column")) {
    throw UsageError("Give the current rule, such as --rule 'sat >= 1200', or a yes/no column with --current-column.");
  }

  readRequest(arguments, work.request);
  const std::string sample = work.data.sample;
  work.data = dataSourceFrom(arguments, arguments.text("FILE"));
  work.data.sample = sample;
  if (arguments.has("--validate"))
    work.validation = {.path = arguments.text("--validate"), .options = sharedOptionsFrom(arguments)};
  return work;
}

}  // namespace greenline
