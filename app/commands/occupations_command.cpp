#include "app/cli/answer_flags.h"
#include "app/cli/occupation_flags.h"
#include "app/cli/substitute_flags.h"
#include "app/commands/substitute_commands.h"
#include "app/commands/substitute_report.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/occupations/substitutes.h"

namespace greenline {
namespace {

void runOccupations(const Arguments& arguments, const Console& console) {
  OccupationWork work = occupationWorkFrom(arguments);
  work.request.occupation = subjectFrom(arguments, "TITLE_OR_CODE");
  OutputGuard guard = guardOf(console, filesOf(work));
  const std::optional<OutputFile> chart = claimChart(arguments, guard);
  const OccupationData data(work);
  Substitutes answer = substituteOccupations(data, work.request);
  for (const std::string& title : arguments.all("--with")) {
    if (trimmed(title).empty()) throw UsageError("--with is blank. Put several words in quotes.");
    work.pinned.push_back(data.workforce.occupations()[data.occupationCalled(title)].name);
    if (!sameName(title, work.pinned.back())) answer.notices.push_back(takenToMean(title, work.pinned.back()));
  }
  reportSubstitutes(std::move(answer), chart, arguments, console, work.pinned);
}

}  // namespace

Command occupationsCommand() {
  return {"occupations",
          "Find similar occupations with a more diverse workforce",
          withSubstituteFlags(
              withOccupationFlags(
                  {{"TITLE_OR_CODE", "TEXT", "A job title or a code, such as \"software engineer\" or 15-1252", false,
                    true},
                   {"--with", "TITLE", "Add an occupation to the search, and show the combined pool", true}}),
              kDefaultOccupationTarget),
          {"greenline occupations 'software engineer' --with 'systems analyst' --chart substitutes.svg",
           "greenline occupations 17-2051 --focus black --diversity at-least",
           "greenline occupations paralegal --onet db_29_3_text.zip --similarity related --no-more-preparation"},
          runOccupations};
}

}  // namespace greenline
