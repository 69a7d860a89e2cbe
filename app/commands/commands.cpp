#include "app/commands/commands.h"

#include "app/commands/report_command.h"
#include "app/commands/substitute_commands.h"
#include "app/commands/table_commands.h"
#include "app/commands/threshold_commands.h"

namespace greenline {

std::vector<Command> allCommands() {
  std::vector<Command> commands;
  commands.push_back(suggestCommand());
  commands.push_back(evaluateCommand());
  commands.push_back(sampleSizeCommand());
  commands.push_back(inspectCommand());
  commands.push_back(applyCommand());
  commands.push_back(translateCommand());
  commands.push_back(occupationsCommand());
  commands.push_back(requisitionsCommand());
  commands.push_back(queriesCommand());
  commands.push_back(reportCommand());
  return commands;
}

}  // namespace greenline
