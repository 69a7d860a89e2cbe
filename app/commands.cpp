#include "app/commands.h"

namespace greenline {

std::vector<Command> allCommands() {
  std::vector<Command> commands;
  return commands;
}

}  // namespace greenline
