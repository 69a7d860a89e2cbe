#include <fmt/format.h>

#include <ostream>

#include "app/cli/answer_flags.h"
#include "app/cli/table_flags.h"
#include "app/commands/table_commands.h"
#include "app/output/answer_json.h"
#include "app/output/text_table.h"
#include "core/apply/apply.h"
#include "core/base/format.h"
#include "core/rule/translate.h"
#include "core/table/load.h"

namespace greenline {
namespace {

Flag appliedRuleFlag() {
  return {"--rule", "RULE", "The rule, such as 'sat >= 1200 and \"class rank\" <= 10'", false, true};
}

void runApply(const Arguments& arguments, const Console& console) {
  const Rule rule = parseRule(arguments.text("--rule"));
  const std::string out = arguments.text("--out");
  const DataSource source = dataSourceFrom(arguments, arguments.text("FILE"), rule);
  OutputGuard guard = guardOf(console, {source.path});
  const OutputFile file = claimDecisionsFile(guard, out);
  const Applied applied = writeDecisionsTo(loadTable(source), rule, file);
  printWarnings(console, applied.notices);
  if (arguments.has("--json")) {
    return printJson(console, {{"rows", {{"read", applied.counts.rows}}},
                               {"rule", formatRule(rule)},
                               {"selected", applied.counts.selected},
                               {"missing_only", applied.counts.missingOnly},
                               {"out", out},
                               {"column", applied.column}});
  }
  const auto count = [](std::size_t number) { return formatCount(static_cast<double>(number)); };
  printParagraph(console.out, fmt::format("{} selects {} of {} rows.", formatRule(rule), count(applied.counts.selected),
                                          count(applied.counts.rows)));
  if (applied.counts.missingOnly > 0) {
    printParagraph(console.out,
                   fmt::format("It turns away {} only because a score is missing.", count(applied.counts.missingOnly)));
  }
  printParagraph(console.out, fmt::format("The decisions are in the column \"{}\" of {}.", applied.column, out));
}

void runTranslate(const Arguments& arguments, const Console& console) {
  const std::string language = arguments.text("--to");
  if (language != "sql" && language != "formula") throw UsageError("--to is sql or formula, not \"" + language + "\".");
  Rule rule = parseRule(arguments.text("--rule"));
  const DataSource source = dataSourceFrom(arguments, arguments.text("FILE"), rule);
  if (language == "formula" && source.empty())
    throw UsageError("A formula refers to cells, so give the FILE that it is for.");
  std::optional<Table> table;
  if (!source.empty()) {
    table = loadTable(source);
    printWarnings(console, table->notices());
    // A quoted name in SQL must match in case.
    rule = withNamesOf(*table, rule);
  }
  const std::string text = language == "sql" ? ruleAsSql(rule, source, arguments.text("--table", "applicants"))
                                             : ruleAsFormula(rule, source, *table);
  if (arguments.has("--json")) return printJson(console, {{"rule", formatRule(rule)}, {language, text}});
  console.out << text << '\n';
}

}  // namespace

Command applyCommand() {
  return {"apply",
          "Run a rule on a file, and write it with a column of decisions",
          withTableFlags(
              {{"FILE", "FILE", "A table with the rule's scores; it needs no group column", false, true},
               appliedRuleFlag(),
               {"--out", "OUT.csv", "Where to write every cell, and the column \"selected\" (1 or 0)", false, true},
               jsonFlag()}),
          {"greenline apply applicants_2027.csv --rule 'sat >= 1200 and gpa >= 3.5' --out decisions.csv"},
          runApply};
}

Command translateCommand() {
  return {"translate",
          "Write a rule as SQL or as a spreadsheet formula",
          withTableFlags({{"FILE", "FILE", "The table that the rule is for; optional for SQL"},
                          appliedRuleFlag(),
                          {"--to", "sql|formula", "A statement, or a formula for the first row of data", false, true},
                          {"--table", "NAME", "The table in the SQL (default: applicants)"},
                          jsonFlag()}),
          {"greenline translate --rule 'sat >= 1200 and gpa >= 3.5' --to sql --table admissions.applicants",
           "greenline translate applicants.xlsx --rule 'sat >= 1200' --missing 9999 --to formula"},
          runTranslate};
}

}  // namespace greenline
