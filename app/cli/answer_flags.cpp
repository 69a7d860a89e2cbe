#include "app/cli/answer_flags.h"

#include <ostream>

#include "app/cli/option_flags.h"
#include "core/base/chart_format.h"
#include "core/base/text.h"
#include "core/request/options.h"

namespace greenline {

Flag jsonFlag() {
  return {"--json", "", "Print one JSON object"};
}

Flag chartFlag() {
  return {"--chart", "OUT.png|svg|pdf", "Write a chart of the frontier"};
}

std::vector<Flag> goalFlags(const std::string& defaultTarget) {
  std::vector<Flag> flags;
  for (const Option& option : requestOptions()) {
    if (option.place.section != OptionSection::Goal) continue;
    Flag& flag = flags.emplace_back(flagOf(option));
    if (flag.name == "--target")
      flag.help = flag.help.substr(0, flag.help.find('(')) + "(default: " + defaultTarget + ")";
  }
  return flags;
}

GoalSpec goalFrom(const Arguments& arguments, const GoalSpec& goal) {
  Request request{.goal = goal};
  for (const Option& option : requestOptions()) {
    if (option.place.section == OptionSection::Goal) readFlag(arguments, option, request);
  }
  // Making a Goal checks the values, before any file is read.
  static_cast<void>(Goal(request.goal, 0));
  return request.goal;
}

std::optional<OutputFile> claimChart(const Arguments& arguments, OutputGuard& guard) {
  if (arguments.has("--chart")) chartFormatOf(arguments.text("--chart"));
  return arguments.output("--chart", guard);
}

void printWarnings(const Console& console, const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) {
    if (console.notesPrinted->insert(warning).second) console.err << "Note: " << withoutControls(warning) << '\n';
  }
}

}  // namespace greenline
