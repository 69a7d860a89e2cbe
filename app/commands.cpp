#include "app/commands.h"
#include "app/threshold_commands.h"

namespace greenline {

std::vector<Command> allCommands() {
  std::vector<Command> commands;
  commands.push_back(suggestCommand());
  commands.push_back(evaluateCommand());
  commands.push_back(sampleSizeCommand());
  return commands;
}

}  // namespace greenline
