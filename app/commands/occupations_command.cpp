#include "app/cli/answer_flags.h"
#include "app/cli/substitute_flags.h"
#include "app/commands/substitute_commands.h"
#include "app/commands/substitute_report.h"
#include "core/occupations/substitutes.h"

namespace greenline {
namespace {

constexpr std::int64_t kLargestCount = 1'000'000'000;

void runOccupations(const Arguments& arguments, const Console& console) {
  OccupationWork work;
  work.hierarchy = tableFrom(arguments, "--hierarchy");
  work.workforce = tableFrom(arguments, "--workforce");
  work.titles = tableFrom(arguments, "--titles");
  OccupationRequest& request = work.request;
  request.occupation = subjectFrom(arguments, "TITLE_OR_CODE");
  request.focus = arguments.text("--focus", request.focus);
  request.goal = goalFrom(arguments);
  request.greatestDistance = arguments.integer("--max-distance", 0, kLargestCount);
  request.minWorkers = static_cast<double>(arguments.integer("--min-workers", 0, kLargestCount).value_or(0));
  OutputGuard guard = guardOf(console, {work.hierarchy.path, work.workforce.path, work.titles.path});
  const std::optional<OutputFile> chart = claimChart(arguments, guard);
  reportSubstitutes(substituteOccupations(work), chart, arguments, console);
}

}  // namespace

Command occupationsCommand() {
  return {
      "occupations",
      "Find similar occupations with a more diverse workforce",
      withSubstituteFlags(
          {{"TITLE_OR_CODE", "TEXT", "A job title or a code, such as \"software engineer\" or 15-1252", false, true},
           {"--focus", "GROUP", "women (default), black, asian, hispanic, or any pct_ column of your own table"},
           {"--hierarchy", "FILE", "Your own tree: code, title, parent (default: the 2018 SOC)"},
           {"--workforce", "FILE", "Your own figures: occupation, soc_codes, employed_thousands, pct_women"},
           {"--titles", "FILE", "More titles to search, such as the BLS direct match title file"},
           {"--max-distance", "STEPS", "Leave out occupations farther away in the tree"},
           {"--min-workers", "N", "Leave out occupations with fewer workers"}},
          "0.5 for women, else the group's share of the workforce"),
      {"greenline occupations 'software engineer' --chart substitutes.svg",
       "greenline occupations 17-2051 --focus black --diversity at-least"},
      runOccupations};
}

}  // namespace greenline
