#include <ostream>

#include "app/cli/answer_flags.h"
#include "app/cli/occupation_flags.h"
#include "app/cli/substitute_flags.h"
#include "app/cli/table_flags.h"
#include "app/commands/substitute_commands.h"
#include "app/output/substitute_json.h"
#include "app/output/text_table.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/substitute_wording.h"
#include "core/occupations/requisitions/requisition_list.h"
#include "core/occupations/requisitions/requisition_sheet.h"
#include "core/table/csv_writer.h"
#include "core/table/plain_list.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

std::size_t titleColumnFrom(const Arguments& arguments, const Table& table) {
  if (arguments.has("--title-column")) return table.column(arguments.text("--title-column"));
  if (const auto column = findTitleColumn(table)) return *column;
  throw DataError(table.name() + " has no column \"Job title\". Its columns are " + quotedList(table.columnNames()) +
                  ". Say which holds the titles (--title-column).");
}

Json requisitionJson(const Requisition& requisition, std::size_t line) {
  Json entry{{"line", line},
             {"title", requisition.title},
             {"match", headingKey(titleOutcomeText(requisition.outcome))},
             {"choices", arrayJson(requisition.choices,
                                   [](const OccupationChoice& choice) {
                                     return Json{{"name", choice.name}, {"codes", choice.codes}};
                                   })},
             {"occupation", Json()},
             {"alternatives", Json::array()},
             {"pool", Json()}};
  if (!requisition.advice) return entry;
  const RoleAdvice& advice = *requisition.advice;
  const auto entryJson = [&](const Candidate& candidate) { return candidateJson(advice.answer, candidate); };
  entry["occupation"] = entryJson(advice.answer.current);
  entry["alternatives"] = arrayJson(advice.alternatives, entryJson);
  entry["pool"] = searchPoolJson(advice.pool);
  return entry;
}

// A terminal is too narrow for the whole sheet, so each alternative gets a line of its own.
void printRequisitions(std::ostream& out, const Requisitions& all) {
  using enum TextTable::Align;
  TextTable table({{"Title", Left}, {"% " + all.focus}, {"Occupation, and the nearest that are more diverse", Left}});
  for (const Requisition& requisition : all.rows) {
    if (!requisition.advice) {
      table.add({requisition.title, "", titleOutcomeText(requisition.outcome) + ". " + choicesText(requisition)});
      continue;
    }
    const Substitutes& answer = requisition.advice->answer;
    table.add({requisition.title, shareText(answer, answer.current), nameWithCodes(answer.current)});
    for (const Candidate& alternative : requisition.advice->alternatives) {
      table.add({"", shareText(answer, alternative), "  + " + nameWithCodes(alternative)});
    }
  }
  table.print(out);
  out << '\n';
}

void runRequisitions(const Arguments& arguments, const Console& console) {
  const OccupationWork work = occupationWorkFrom(arguments);
  const DataSource source = tableFrom(arguments, "FILE");
  std::vector<std::string> inputs = filesOf(work);
  inputs.push_back(source.path);
  OutputGuard guard = guardOf(console, inputs);
  const std::optional<OutputFile> file = arguments.output("--out", guard);
  if (file) requireCsvName(file->path(), "The requisitions");

  const Table table = loadRequisitions(source);
  printWarnings(console, noticesOfList(table));
  const std::size_t titleColumn = titleColumnFrom(arguments, table);
  const OccupationData data(work);
  printWarnings(console, data.notices);
  const Requisitions all = answerRequisitions(table, titleColumn, data, work.request);
  if (file) file->write([&](std::ostream& out) { writeCsv(sheetOf(table, all), out); });

  if (arguments.has("--json")) {
    Json rows = Json::array();
    for (std::size_t row = 0; row < all.rows.size(); ++row)
      rows.push_back(requisitionJson(all.rows[row], table.lineOf(row)));
    return printJson(console, {{"focus", all.focus}, {"requisitions", rows}, {"sources", data.credits}});
  }
  if (!file) printRequisitions(console.out, all);
  printParagraph(console.out, requisitionsSentence(all));
  if (file) printParagraph(console.out, "The table is in " + file->path() + ".");
  for (const std::string& credit : data.credits) printParagraph(console.out, credit);
}

}  // namespace

Command requisitionsCommand() {
  std::vector<Flag> flags = withOccupationFlags(
      {{"FILE", "FILE", "A table of open jobs, or a .txt file with one title on each line", false, true},
       {"--title-column", "NAME", "The column of job titles, if its heading is not a usual one"},
       {"--out", "OUT.csv", "Write your columns with the answer beside them"}});
  std::ranges::copy(goalFlags(kDefaultOccupationTarget), std::back_inserter(flags));
  flags.push_back(jsonFlag());
  std::ranges::copy(readingFlags(), std::back_inserter(flags));
  return {"requisitions",
          "Find the occupation and its alternatives for each job title in a list",
          flags,
          {"greenline requisitions open_roles.xlsx --out alternatives.csv",
           "greenline requisitions titles.txt --onet db_29_3_text.zip --no-more-preparation --json"},
          runRequisitions};
}

}  // namespace greenline
