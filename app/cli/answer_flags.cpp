#include "app/cli/answer_flags.h"

#include <ostream>

#include "core/base/chart_format.h"

namespace greenline {

Flag jsonFlag() {
  return {"--json", "", "Print one JSON object"};
}

std::vector<Flag> goalFlags(const std::string& defaultTarget) {
  std::string measures;
  for (const DiversityMeasure* measure : diversityMeasures()) {
    measures += (measures.empty() ? "" : "|") + std::string(measure->name());
  }
  return {{"--target", "SHARE", "The focus group's share to aim for, from 0 to 1 (default: " + defaultTarget + ")"},
          {"--min-diversity", "0.95", "The least diversity that qualifies: 0.95 is within 5 points of the target"},
          {"--diversity", measures, "How a share is compared with the target (default: close)"},
          jsonFlag()};
}

std::vector<Flag> suggestionFlags() {
  return {{"--top", "K", "How many suggestions to give (default: 5)"},
          {"--chart", "OUT.png|svg|pdf", "Write a chart of the frontier"}};
}

GoalSpec goalFrom(const Arguments& arguments, GoalSpec goal) {
  if (arguments.has("--target")) goal.target = arguments.number("--target");
  goal.minDiversity = arguments.number("--min-diversity").value_or(goal.minDiversity);
  goal.measure = arguments.text("--diversity", goal.measure);
  // Making a Goal checks the values, before any file is read.
  static_cast<void>(Goal(goal, 0));
  return goal;
}

int topFrom(const Arguments& arguments) {
  return static_cast<int>(arguments.integer("--top", 1, 1'000'000).value_or(5));
}

void checkChartFlag(const Arguments& arguments) {
  if (arguments.has("--chart")) chartFormatOf(arguments.text("--chart"));
}

void printWarnings(const Console& console, const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) console.err << "Note: " << warning << '\n';
}

}  // namespace greenline
