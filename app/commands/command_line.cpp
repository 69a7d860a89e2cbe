#include "app/commands/command_line.h"

#include <fmt/format.h>
#include <CLI/CLI.hpp>
#include <cerrno>
#include <filesystem>
#include <ostream>
#include <sstream>

#include "app/commands/commands.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "ui/shell/application.h"

namespace greenline {
namespace {

constexpr int kBadData = 1;
constexpr int kBadUsage = 2;

std::string examplesText(const std::vector<std::string>& examples) {
  std::string text = "Examples:";
  for (const std::string& example : examples) text += "\n  " + example;
  return text;
}

void declare(CLI::App& program, const Command& command) {
  CLI::App* parser = program.add_subcommand(command.name, command.summary);
  parser->footer(examplesText(command.examples));
  for (const Flag& flag : command.flags) {
    if (flag.value.empty() && flag.name.starts_with('-')) {
      parser->add_flag(flag.name, flag.help);
      continue;
    }
    CLI::Option* option = parser->add_option(flag.name, flag.help)->type_name(flag.value)->required(flag.required);
    if (flag.valueCount > 1) option->type_size(flag.valueCount);
    if (flag.repeatable) option->take_all();
  }
}

Arguments argumentsOf(const CLI::App& parser, const Command& command) {
  std::map<std::string, std::vector<std::string>> values;
  for (const Flag& flag : command.flags) {
    const CLI::Option* option = parser.get_option(flag.name);
    if (option->count() > 0) values[flag.name] = option->results();
  }
  return Arguments(std::move(values));
}

// A bare word that is no file is more likely a mistyped command.
void refuseUnknownCommand(const std::vector<std::string>& words, const std::vector<Command>& commands) {
  if (words.empty() || words[0].starts_with('-') || words[0].find_first_of("./\\") != std::string::npos) return;
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (command.name == words[0]) return;
    names.push_back(command.name);
  }
  std::error_code ignored;
  if (std::filesystem::exists(words[0], ignored)) return;
  throw UsageError("\"" + words[0] + "\" is neither a file nor a command. The commands are " + quotedList(names) + ".");
}

int openWindow(const std::string& file, const Console& console) {
  if (hasDisplay()) return runWindow(file);
  if (!file.empty()) {
    throw UsageError("There is no display for the window. To work on " + file +
                     " without one, see: greenline suggest --help");
  }
  console.err << "There is no display for the window, so here is the built-in sample's analysis.\n";
  return runCommandLine({"suggest", "--sample", "students"}, console);
}

int dispatch(const std::vector<std::string>& words, const Console& console) {
  const std::vector<Command> commands = allCommands();
  refuseUnknownCommand(words, commands);

  CLI::App program("Greenline finds the most similar selection criteria whose results are more diverse.", "greenline");
  program.set_version_flag("--version", "Greenline " + std::string(version()));
  program.require_subcommand(0, 1);
  std::string file;
  program.add_option("FILE", file, "A table or project to open in the window; by default the built-in sample");
  std::vector<std::string> examples = {"greenline"};
  for (const Command& command : commands) {
    declare(program, command);
    examples.push_back(command.examples.front());
  }
  program.footer(examplesText(examples) + "\n\nFor a command's flags: greenline COMMAND --help");

  try {
    program.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    std::ostringstream complaint;
    const int status = program.exit(error, console.out, complaint);
    console.err << withoutControls(complaint.str(), "\n");
    return status == 0 ? 0 : kBadUsage;
  }
  for (const Command& command : commands) {
    const CLI::App* parser = program.get_subcommand(command.name);
    if (!parser->parsed()) continue;
    if (!file.empty()) throw UsageError("\"" + file + "\" was not expected. Put quotes around a value with spaces.");
    command.run(argumentsOf(*parser, command), console);
    return 0;
  }
  return openWindow(file, console);
}

// The answer is printed in one piece, so that errno still holds the cause if that fails.
int dispatchAndPrint(const std::vector<std::string>& words, const Console& console) {
  std::ostringstream answer;
  const int status = dispatch(words, {answer, console.err, console.outPath});
  errno = 0;
  if (console.out << answer.view() << std::flush) return status;
  throw DataError(fmt::format("The answer cannot be written to standard output: {}. Send it somewhere else.",
                              std::generic_category().message(errno != 0 ? errno : EIO)));
}

}  // namespace

int runCommandLine(const std::vector<std::string>& words, const Console& console) {
  try {
    return dispatchAndPrint(words, console);
  } catch (const UsageError& error) {
    console.err << "greenline: " << withoutControls(error.what(), "\n") << '\n';
    return kBadUsage;
  } catch (const std::bad_alloc&) {
    console.err << "greenline: There is not enough memory. Count equal rows first and load them with --weight.\n";
    return kBadData;
  } catch (const std::exception& error) {
    console.err << "greenline: " << withoutControls(error.what(), "\n") << '\n';
    return kBadData;
  }
}

}  // namespace greenline
