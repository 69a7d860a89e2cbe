#include "app/cli/occupation_flags.h"

#include "app/cli/answer_flags.h"
#include "app/cli/substitute_flags.h"
#include "core/base/error.h"
#include "core/occupations/onet/onet_files.h"
#include "core/project/data_files.h"

namespace greenline {
namespace {

constexpr std::int64_t kLargestCount = 1'000'000'000;

}  // namespace

std::vector<Flag> withOccupationFlags(std::vector<Flag> flags) {
  flags.insert(flags.end(),
               {{"--focus", "GROUP", "women (default), black, asian, hispanic, or any pct_ column of your own table"},
                {"--onet", "PATH", "The O*NET database: its zip file or folder, as workbooks or text"},
                {"--wages", "FILE", "The BLS's table of wages by occupation (OEWS)"},
                {"--similarity", "path|related", "Steps in the tree (default), or the place on O*NET's related list"},
                {"--no-more-preparation", "", "Leave out occupations in a higher O*NET job zone"},
                {"--max-distance", "STEPS", "Leave out occupations farther away in the tree"},
                {"--min-workers", "N", "Leave out occupations with fewer workers"},
                {"--hierarchy", "FILE", "Your own tree: code, title, parent (default: the 2018 SOC)"},
                {"--workforce", "FILE", "Your own figures: occupation, soc_codes, employed_thousands, pct_women"},
                columnFlag("--workforce", "'pct_women=% Female'"),
                {"--titles", "FILE", "More titles to search, such as the BLS direct match title file"},
                columnFlag("--titles", "'title=Posting'")});
  return flags;
}

OccupationWork occupationWorkFrom(const Arguments& arguments) {
  OccupationWork work;
  work.hierarchy = tableFrom(arguments, "--hierarchy");
  work.workforce = tableFrom(arguments, "--workforce");
  work.titles = tableFrom(arguments, "--titles");
  // These two are read as published, whatever the flags say of the user's own tables.
  work.onet.path = onetHolding(arguments.text("--onet"));
  work.wages.path = arguments.text("--wages");
  for (const char* flag : {"--onet", "--wages"}) {
    if (arguments.has(flag) && arguments.text(flag).empty()) throw UsageError(std::string(flag) + " needs a path.");
  }
  OccupationRequest& request = work.request;
  request.focus = arguments.text("--focus", request.focus);
  request.goal = goalFrom(arguments);
  request.greatestDistance = arguments.integer("--max-distance", 0, kLargestCount);
  request.minWorkers = static_cast<double>(arguments.integer("--min-workers", 0, kLargestCount).value_or(0));
  request.nearness = nearnessNamed(arguments.text("--similarity", "path"));
  request.noMorePreparation = arguments.has("--no-more-preparation");
  if (request.noMorePreparation && work.onet.empty()) throw UsageError("--no-more-preparation needs --onet.");
  return work;
}

std::vector<std::string> filesOf(const OccupationWork& work) {
  return dataFiles({.occupations = work});
}

}  // namespace greenline
