#include "app/commands/report_command.h"

#include <fmt/format.h>

#include <QDate>
#include <limits>
#include <ostream>

#include "app/cli/answer_flags.h"
#include "app/cli/terminal_watch.h"
#include "app/output/answer_json.h"
#include "core/base/files.h"
#include "core/project/data_files.h"
#include "core/project/project_file.h"
#include "ui/report/report_files.h"
#include "ui/shell/application.h"

namespace greenline {
namespace {

// Applies each --relink NAME=FILE: the project's data file called NAME, without its folder, is now at FILE.
SavedProject relinked(SavedProject saved, const std::vector<std::string>& moves) {
  for (const std::string& move : moves) {
    const std::size_t equals = move.find('=');
    bool found = false;
    saved = withPaths(saved, [&](const std::string& path) {
      if (equals == std::string::npos || textOf(pathOf(path).filename()) != move.substr(0, equals)) return path;
      found = true;
      return move.substr(equals + 1);
    });
    if (!found) {
      throw UsageError(
          fmt::format("--relink takes NAME=FILE, where NAME is one of the project's data files without its "
                      "folder. \"{}\" does not fit.",
                      move));
    }
  }
  return saved;
}

void requireSavedData(const SavedProject& saved, const Arguments& arguments, const Console& console) {
  for (const DataProblem& problem : checkData(saved)) {
    const std::string remedy = fmt::format("--relink '{}=FILE'", textOf(pathOf(problem.path).filename()));
    if (problem.kind == DataProblem::Kind::Missing) {
      throw DataError(
          fmt::format("The project's data is no longer at {}. Say where it is with {}.", problem.path, remedy));
    }
    const std::string changed = problem.path + " has changed since the project was saved.";
    if (!arguments.has("--accept-changed-data")) {
      throw DataError(fmt::format("{} Point to the original with {}, or add --accept-changed-data.", changed, remedy));
    }
    printWarnings(console, {changed});
  }
}

Report composeWatched(const Project& project, const std::string& file, ReportCopy copy, const Console& console) {
  const TerminalWatch watch(console);
  try {
    const std::vector<Workspace> parts = workspacesUsed(project);
    const std::string today = QDate::currentDate().toString(Qt::ISODate).toStdString();
    return composeReport(project, answerProject(project, parts, watch.monitor()),
                         {textOf(pathOf(file).stem()), today, parts, copy}, watch.monitor());
  } catch (const UsageError& error) {
    // The question came from the file, not from the flags.
    throw DataError(fmt::format("{}: {}", file, error.what()));
  }
}

// The flags hold for this report alone, and the project's file is left as it is.
void readFront(const Arguments& arguments, ReportFront& front) {
  for (const auto& [flag, text] :
       {std::pair("--title", &front.title), std::pair("--author", &front.author), std::pair("--notes", &front.notes)}) {
    if (arguments.has(flag)) *text = arguments.text(flag);
  }
}

void runReport(const Arguments& arguments, const Console& console) {
  const std::string file = arguments.text("PROJECT");
  const std::string out = arguments.text("--out");
  const auto smallest = arguments.integer("--smallest-cell", 0, std::numeric_limits<int>::max());
  const ReportCopy copy = arguments.has("--internal") ? ReportCopy::Internal : ReportCopy::ForSharing;
  if (smallest && copy == ReportCopy::Internal)
    throw UsageError("An internal copy withholds nothing, so give --internal or --smallest-cell, but not both.");
  SavedProject saved = relinked(readProject(file), arguments.all("--relink"));
  if (smallest) saved.project.smallestCellShown = static_cast<int>(*smallest);
  readFront(arguments, saved.project.report);
  std::vector<std::string> inputs = dataFiles(saved.project);
  inputs.push_back(file);
  OutputGuard guard = guardOf(console, inputs);
  ReportFiles files{guard.claim(out)};
  if (arguments.has("--tables")) files.tablesFolder = arguments.text("--tables");
  requireSavedData(saved, arguments, console);

  const Report report = composeWatched(saved.project, file, copy, console);
  prepareOffscreenDrawing();
  const auto [tables, notices] = writeReportFiles(report, drawFigures(report), files, guard);
  printWarnings(console, notices);

  if (arguments.has("--json")) return printJson(console, {{"report", out}, {"tables", tables}});
  console.out << "Wrote " << out << '\n';
  for (const std::string& table : tables) console.out << "Wrote " << table << '\n';
}

}  // namespace

Command reportCommand() {
  return {"report",
          "Write the report of a saved project",
          {{.name = "PROJECT",
            .value = "FILE",
            .help = "Saved by the window, or by suggest --save-project",
            .required = true},
           {.name = "--out", .value = "OUT.pdf", .help = "The PDF to write", .required = true},
           {"--tables", "FOLDER", "Also write each table there as CSV"},
           {"--title", "TEXT", "The report's title (default: the project's)"},
           {"--author", "TEXT", "Who wrote it (default: the project's)"},
           {"--notes", "TEXT", "The analyst's notes, as plain text (default: the project's)"},
           {"--internal", "", "Withhold nothing, and mark every page and table as an internal copy"},
           {"--smallest-cell", "N", "Withhold counts under this; 0 shows all (default: the project's, at first 10)"},
           {.name = "--relink",
            .value = "NAME=FILE",
            .help = "The data file called NAME is now at FILE",
            .repeatable = true},
           {"--accept-changed-data", "", "Go on although the data is not what the project was saved with"},
           jsonFlag()},
          {"greenline report admissions.greenline --out admissions.pdf",
           "greenline report admissions.greenline --out admissions.pdf --tables tables --smallest-cell 20"},
          runReport};
}

}  // namespace greenline
