#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>

#include "app/cli/answer_flags.h"
#include "app/cli/table_flags.h"
#include "app/commands/rule_loading.h"
#include "app/commands/table_commands.h"
#include "app/output/answer_json.h"
#include "app/output/text_table.h"
#include "core/analysis/wording.h"
#include "core/apply/apply.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/text/reading.h"
#include "core/rule/translate.h"
#include "core/table/prepare/steps.h"

namespace greenline {
namespace {

Flag appliedRuleFlag() {
  return {"--rule", "RULE", "The rule, such as 'sat >= 1200 or top 10% by gpa within school'", false, true};
}

void runApply(const Arguments& arguments, const Console& console) {
  const std::string out = arguments.text("--out");
  DataSource source = dataSourceFrom(arguments, arguments.text("FILE"));
  OutputGuard guard = guardOf(console, pathsOf(source));
  const OutputFile file = claimDecisionsFile(guard, out);
  const auto [table, rule] = loadWithRule(arguments, source, console);
  const Applied applied = writeDecisionsTo(table, rule, file);
  printWarnings(console, applied.notices);
  if (arguments.has("--json")) {
    return printJson(console, {{"rows", {{"read", applied.counts.rows}}},
                               {"rule", formatRule(rule)},
                               {"selected", applied.counts.selected},
                               {"missing_only", applied.counts.missingOnly},
                               {"added_by_ties", applied.counts.addedByTies},
                               {"out", out},
                               {"column", applied.column}});
  }
  const auto count = [](std::size_t number) { return formatCount(static_cast<double>(number)); };
  printParagraph(console.out, fmt::format("{} selects {} of {} rows.", formatRule(rule), count(applied.counts.selected),
                                          count(applied.counts.rows)));
  if (applied.counts.missingOnly > 0)
    printParagraph(console.out, missingScoreSentence(count(applied.counts.missingOnly)));
  printParagraph(console.out, fmt::format("The decisions are in the column \"{}\" of {}.", applied.column, out));
}

SqlTarget sqlTargetFrom(const Arguments& arguments) {
  const std::string dialect = arguments.text("--dialect", "standard");
  const auto* const known = std::ranges::find(kSqlDialectNames, folded(dialect));
  if (known == kSqlDialectNames.end())
    throw UsageError(fmt::format("--dialect is one of {}, not \"{}\".", fmt::join(kSqlDialectNames, ", "), dialect));
  return {arguments.text("--table", "applicants"), static_cast<SqlDialect>(known - kSqlDialectNames.begin())};
}

void runTranslate(const Arguments& arguments, const Console& console) {
  const std::string language = arguments.text("--to");
  if (language != "sql" && language != "formula") throw UsageError("--to is sql or formula, not \"" + language + "\".");
  if (language != "sql" && arguments.has("--dialect")) throw UsageError("--dialect is for --to sql.");
  const SqlTarget target = sqlTargetFrom(arguments);
  DataSource source = dataSourceFrom(arguments, arguments.text("FILE"));
  if (language == "formula" && source.empty())
    throw UsageError("A formula refers to cells, so give the FILE that it is for.");
  Rule rule;
  Translation translation;
  if (source.empty()) {
    const StatedRule stated = readRule(arguments.text("--rule"));
    printWarnings(console, stated.warnings);
    rule = stated.rule;
    directRanksBy(rule, source);
    translation = translateToSql(rule, source, nullptr, target);
  } else {
    const auto [table, typed] = loadWithRule(arguments, source, console);
    rule = withNamesOf(table, typed);
    translation =
        language == "sql" ? translateToSql(rule, source, &table, target) : translateToFormula(rule, source, table);
  }
  printWarnings(console, translation.warnings);
  if (!arguments.has("--json")) {
    console.out << translation.text << '\n';
    return;
  }
  printJson(console, {{"rule", formatRule(rule)}, {language, translation.text}, {"warnings", translation.warnings}});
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
          withTableFlags(
              {{"FILE", "FILE", "The table that the rule is for; optional for SQL"},
               appliedRuleFlag(),
               {"--to", "sql|formula", "A statement, or a formula for the first row of data", false, true},
               {"--table", "NAME", "The table in the SQL (default: applicants)"},
               {"--dialect", "NAME", "standard (SQLite and PostgreSQL, the default), mysql, sqlserver or bigquery"},
               jsonFlag()}),
          {"greenline translate --rule 'sat >= 1200 and gpa >= 3.5' --to sql --table admissions.applicants",
           "greenline translate applicants.xlsx --rule 'sat >= 1200' --missing 9999 --to formula"},
          runTranslate};
}

}  // namespace greenline
