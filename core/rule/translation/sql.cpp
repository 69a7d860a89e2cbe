#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/evaluator/rounding.h"
#include "core/rule/text/words.h"
#include "core/rule/translation/translator.h"
#include "core/table/prepare/skipped_lines.h"

namespace greenline {
namespace {

// Holds what differs between databases.
struct Dialect {
  std::string_view title;
  // This gives a column as a double. One of single precision goes through text, so that a stored 3.3 is 3.3.
  std::string_view amount;
  // SQLite puts text above every number, and PostgreSQL puts NaN there, so some need a ceiling to tell a number.
  bool needsCeiling = false;
  std::string_view label;
  std::string_view remainder = "(({0}) % ({1}))";
  std::string_view nearestWhole = "ROUND({0})";
  std::string_view rounded = "(ROUND({0} * 1e9) / 1e9)";
  // This tells a label that is a number from a word, which a cast would refuse or read as 0.
  std::string_view isNumeral =
      "LTRIM({0}, '0123456789.e+-') = '' AND LTRIM({0}, '.e+-') <> '' AND SUBSTR(REPLACE({0}, 'e-', 'e'), 2) NOT LIKE "
      "'%-%'";
};

const Dialect& dialectOf(SqlDialect dialect) {
  // REAL is a double in SQLite alone, and SQLite's text has too few digits.
  static const std::array<Dialect, 4> all{
      {{"",
        "CASE WHEN CAST(0.1 AS REAL) = 0.1 THEN CAST({0} AS REAL) ELSE CAST(CAST({0} AS TEXT) AS DOUBLE PRECISION) END",
        true, "LOWER(TRIM(COALESCE(CAST({0} AS TEXT), '')))"},
       {"MySQL", "CAST(CAST({0} AS CHAR) AS DOUBLE)", false,
        "(LOWER(TRIM(COALESCE(CAST({0} AS CHAR CHARACTER SET utf8mb4), ''))) COLLATE utf8mb4_bin)", "(({0}) % ({1}))",
        "ROUND({0})", "(ROUND({0} * 1e9) / 1e9)", "{0} REGEXP '^[-+]?[.]?[0-9][0-9.]*(e[-+]?[0-9]+)?$'"},
       {"SQL Server",
        "CASE WHEN SQL_VARIANT_PROPERTY({0}, 'BaseType') = 'real' THEN CAST(CAST({0} AS VARCHAR(40)) AS FLOAT) "
        "ELSE CAST({0} AS FLOAT) END",
        false, "(LOWER(TRIM(COALESCE(CAST({0} AS NVARCHAR(4000)), N''))) COLLATE Latin1_General_100_BIN2)",
        "(({0}) % ({1}))", "ROUND({0}, 0)", "(ROUND({0} * 1e9, 0) / 1e9)",
        "TRY_CAST(NULLIF({0}, N'') AS FLOAT) IS NOT NULL"},
       {"BigQuery", "CAST({0} AS FLOAT64)", true, "LOWER(TRIM(COALESCE(CAST({0} AS STRING), '')))", "MOD({0}, {1})"}}};
  return all.at(static_cast<std::size_t>(dialect));
}

Patterns sqlPatterns(const Dialect& dialect) {
  return {.known = "{0}",
          .asAmount = "CASE WHEN {0} THEN 1.0 ELSE 0.0 END",
          .onlyIf = "CASE WHEN {0} THEN {1} END",
          .isMissing = "{0} IS NULL",
          .asField = "COALESCE({0}, 0)",
          .quotient = " * 1e0 / NULLIF({0}, 0)",
          .rounded = dialect.rounded,
          .nearestWhole = dialect.nearestWhole,
          .remainder = dialect.remainder,
          .contains = "REPLACE({0}, {1}, '') <> {0}",
          .noAmount = "NULL"};
}

std::string withReplaced(std::string_view text, const std::map<char, std::string_view>& replacements) {
  std::string result;
  for (const char c : text) result += replacements.contains(c) ? replacements.at(c) : std::string_view(&c, 1);
  return result;
}

std::string quotedForBigQuery(std::string_view text, char mark) {
  return mark + withReplaced(text, {{'\\', "\\\\"}, {'\'', "\\'"}, {'`', "\\`"}, {'\n', "\\n"}, {'\r', "\\r"}}) + mark;
}

class SqlWriter : public Translator {
 public:
  SqlWriter(const DataSource& source, const Table* table, const SqlTarget& target)
      : Translator(source, table, sqlPatterns(dialectOf(target.dialect))),
        target_(target),
        dialect_(dialectOf(target.dialect)) {}

  Translation statement(const Rule& rule) {
    const RuleNode tree = treeOf(rule);
    std::vector<std::string> lines;
    const bool hasLines = tree.kind == NodeKind::All || tree.kind == NodeKind::Any;
    for (const RuleNode& part : hasLines ? std::span(tree.parts) : std::span(&tree, 1)) lines.push_back(test(part));
    const std::string decision =
        lines.empty() ? "1"
                      : fmt::format("CASE\n  WHEN {}\n  THEN 1 ELSE 0 END",
                                    fmt::join(lines, tree.kind == NodeKind::Any ? "\n    OR " : "\n   AND "));
    std::string from = rowsKept();
    std::string steps;
    for (std::size_t step = 0; step < helpers_.size(); ++step) {
      steps += fmt::format("{} step_{} AS (SELECT t.*, {} AS greenline_{} FROM {} t)\n", step == 0 ? "WITH" : ",",
                           step + 1, helpers_[step], step + 1, from);
      from = fmt::format("step_{}", step + 1);
    }
    if (!helpers_.empty())
      warn("The statement also adds working columns for its rankings, called greenline_1 and so on.");
    if (target_.dialect == SqlDialect::SqlServer || target_.dialect == SqlDialect::BigQuery) {
      warn(fmt::format("Statements for {} are not tested on it. Check the number selected against Greenline's.",
                       dialect_.title));
    }
    return {fmt::format("{}SELECT t.*, {} AS selected\nFROM {} t;", steps, decision, from), warnings()};
  }

 private:
  std::string name(std::string_view text) const {
    switch (target_.dialect) {
      case SqlDialect::MySql:
        return inQuotes(text, '`');
      case SqlDialect::SqlServer:
        return "[" + withReplaced(text, {{']', "]]"}}) + "]";
      case SqlDialect::BigQuery:
        return quotedForBigQuery(text, '`');
      default:
        return inQuotes(text, '"');
    }
  }

  // A dot parts a schema from its table.
  std::string tableName() const {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start <= target_.table.size();) {
      const std::size_t end = std::min(target_.table.find('.', start), target_.table.size());
      parts.push_back(name(target_.table.substr(start, end - start)));
      start = end + 1;
    }
    return fmt::format("{}", fmt::join(parts, "."));
  }

  // A database has no lines, so one that is left out can be found only by the words in its first column.
  std::string rowsKept() {
    if (!source().appended.empty())
      warn("The table must hold the rows of all the files, and each row's file if the rule asks for it.");
    std::vector<std::string> openings;
    for (const SkippedLine& skipped : table() ? skippedLinesOf(*table()) : source().options.skippedLines) {
      if (table() != nullptr && !skipped.opening.empty()) {
        openings.push_back(literalOf(spellingOf(skipped.opening)));
      } else {
        warn(fmt::format("Line {} of the file is left out. The table must not hold that row.", skipped.line));
      }
    }
    if (openings.empty()) return tableName();
    const std::string first = filled(dialect_.label, "t." + name(table()->contents().nameInFile(0)));
    return fmt::format("(SELECT * FROM {} t WHERE {} NOT IN ({}))", tableName(), first, fmt::join(openings, ", "));
  }

  std::string textLiteral(std::string_view text) const override {
    if (target_.dialect == SqlDialect::BigQuery) return quotedForBigQuery(text, '\'');
    if (target_.dialect == SqlDialect::MySql) return "_utf8mb4" + inQuotes(withReplaced(text, {{'\\', "\\\\"}}), '\'');
    return (target_.dialect == SqlDialect::SqlServer ? "N" : "") + inQuotes(text, '\'');
  }

  // Whole numbers would divide as whole numbers, and overflow.
  std::string numeral(double value) const override {
    const std::string text = formatNumber(value);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
  }

  std::string join(NodeKind kind, const std::vector<std::string>& tests) const override {
    if (tests.empty()) return kind == NodeKind::All ? "1 = 1" : "1 = 0";
    if (kind == NodeKind::All || tests.size() == 1) return fmt::format("{}", fmt::join(tests, " AND "));
    return fmt::format("({})", fmt::join(tests, " OR "));
  }

  std::string isOneOf(const std::string& value, const std::vector<std::string>& literals,
                      bool /*text*/) const override {
    return fmt::format("{} IN ({})", value, fmt::join(literals, ", "));
  }

  std::string firstOf(const std::vector<Branch>& branches, const std::string& otherwise) const override {
    std::string text = "CASE";
    for (const Branch& branch : branches) text += fmt::format(" WHEN {} THEN {}", branch.test, branch.value);
    return text + " ELSE " + otherwise + " END";
  }

  // No way of rounding a double to decimals is common to all databases, so the cutoff is moved instead.
  std::string formulaCutoff(const RuleNode& cutoff) override {
    return fmt::format("{} {} {}", amount(cutoff.parts.front()), symbolOf(cutoff.comparison),
                       formatNumber(unroundedCutoff(cutoff)));
  }

  std::string extreme(const RuleNode& node) override {
    const bool lowest = node.kind == NodeKind::Min;
    const std::string_view worst = lowest ? "1e308" : "-1e308";
    const bool hasLeast = target_.dialect == SqlDialect::MySql || target_.dialect == SqlDialect::BigQuery;
    std::vector<std::string> parts;
    for (const RuleNode& part : node.parts) {
      const std::string value = nested([&] { return amount(part); });
      parts.push_back(hasLeast ? fmt::format("COALESCE({}, {})", value, worst) : "SELECT " + value + " AS v");
    }
    if (!hasLeast)
      return fmt::format("(SELECT {}(v) FROM ({}) m)", lowest ? "MIN" : "MAX", fmt::join(parts, " UNION ALL "));
    return fmt::format("NULLIF({}({}, {}), {})", lowest ? "LEAST" : "GREATEST", fmt::join(parts, ", "), worst, worst);
  }

  Placement placement(const Contest& contest) override {
    std::string peers = "PARTITION BY CASE WHEN " + nested(contest.competes) + " THEN 1 ELSE 0 END";
    if (contest.field) {
      // BigQuery cannot partition by a double.
      peers += filled(target_.dialect == SqlDialect::BigQuery ? ", CAST({} AS STRING)" : ", {}", nested(contest.field));
    }
    std::vector<std::string> order;
    for (const Piece& score : contest.scores) {
      const std::string value = nested(score);
      if (!order.empty()) order.push_back("CASE WHEN " + value + " IS NULL THEN 1 ELSE 0 END");
      order.push_back(value + (contest.lowestFirst ? " ASC" : " DESC"));
    }
    return {window(fmt::format("RANK() OVER ({} ORDER BY {})", peers, fmt::join(order, ", "))),
            [this, peers] { return window("COUNT(*) OVER (" + peers + ")"); }};
  }

  // A window function cannot stand inside another or in a subquery, so there it becomes a column of an earlier step.
  std::string nested(const Piece& piece) {
    const bool before = std::exchange(nested_, true);
    std::string text = piece();
    nested_ = before;
    return text;
  }

  std::string window(const std::string& function) {
    if (!nested_) return function;
    if (std::ranges::count(helpers_, function) == 0) helpers_.push_back(function);
    return fmt::format("t.greenline_{}", std::ranges::find(helpers_, function) - helpers_.begin() + 1);
  }

  // With the table's alias, SQLite cannot take a misspelt name for a string.
  std::string cell(const FileColumn& column) {
    if (column.values() != nullptr && !column.values()->cells().labelOfCode.empty())
      warn(fmt::format("\"{}\" has value labels. The database must hold its codes, as `apply` writes them.",
                       column.name()));
    return "t." + name(column.name());
  }

  void warnOfDecoration(const FileColumn& column) {
    if (const auto decorated = column.decoratedNumber()) {
      warn(fmt::format("\"{}\" has cells such as {}. The database must hold them as the numbers that Greenline reads.",
                       column.name(), quotedCell(*decorated)));
    }
  }

  // Lists the tests that a cell must pass to be a number, but only where a cell that fails them would pass `condition`.
  std::vector<std::string> guards(const FileColumn& column, const std::optional<Condition>& condition) {
    warnOfDecoration(column);
    std::vector<std::string> tests;
    if (dialect_.needsCeiling && (!condition || condition->direction() == Direction::HigherIsBetter))
      tests.push_back(cell(column) + " < 1e308");
    std::vector<double> codes = column.numericCodes();
    if (condition) std::erase_if(codes, [&](double code) { return !condition->passes(code); });
    const bool exact = std::ranges::all_of(codes, isExactAsSingle);
    if (!codes.empty()) {
      tests.push_back(fmt::format("{} NOT IN ({})", exact ? cell(column) : filled(dialect_.amount, cell(column)),
                                  fmt::join(codes, ", ")));
    }
    return tests;
  }

  // Such a number compares in the same way with a column of any type.
  static bool isExactAsSingle(double value) {
    return std::abs(value) < 1e7 && parseNumber(fmt::format("{}", static_cast<float>(value))) == value &&
           static_cast<float>(value) == value;
  }

  std::string fileAmount(const FileColumn& column) override {
    const std::vector<std::string> tests = guards(column, std::nullopt);
    const std::string value = filled(dialect_.amount, cell(column));
    return tests.empty() ? value : fmt::format("CASE WHEN {} THEN {} END", fmt::join(tests, " AND "), value);
  }

  std::string fileAmountAmongWords(const FileColumn& column) override {
    warnOfDecoration(column);
    std::string value = filled(dialect_.amount, cell(column));
    for (const double code : column.numericCodes()) value = fmt::format("NULLIF({}, {})", value, formatNumber(code));
    return fmt::format("CASE WHEN {} THEN {} END", filled(dialect_.isNumeral, fileLabel(column)), value);
  }

  std::string fileHasAmount(const FileColumn& column) override {
    std::vector<std::string> tests = guards(column, std::nullopt);
    if (tests.empty()) tests.push_back(cell(column) + " IS NOT NULL");
    return join(NodeKind::All, tests);
  }

  std::string fileOrder(const FileColumn& column) override { return cell(column); }
  std::string fileLabel(const FileColumn& column) override { return filled(dialect_.label, cell(column)); }

  std::optional<std::string> simpleCutoff(const FileColumn& column, const Condition& condition) override {
    if (!isExactAsSingle(condition.cutoff)) return std::nullopt;
    std::vector<std::string> tests = guards(column, condition);
    tests.insert(tests.begin(),
                 fmt::format("{} {} {}", cell(column), symbolOf(condition.comparison), formatNumber(condition.cutoff)));
    return join(NodeKind::All, tests);
  }

  SqlTarget target_;
  const Dialect& dialect_;
  // MariaDB gives wrong results for window functions among AND and OR, so there they always come in an earlier step.
  bool nested_ = target_.dialect == SqlDialect::MySql;
  std::vector<std::string> helpers_;
};

}  // namespace

Translation translateToSql(const Rule& rule, const DataSource& source, const Table* table, const SqlTarget& target) {
  return SqlWriter(source, table, target).statement(rule);
}

std::string ruleAsSql(const Rule& rule, const DataSource& source, const std::string& tableName) {
  return translateToSql(rule, source, nullptr, {tableName}).text;
}

}  // namespace greenline
