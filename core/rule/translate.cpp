#include "core/rule/translate.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/cells/contents.h"

namespace greenline {
namespace {

// Returns the codes that are numbers. Any other is not a number in a database or a spreadsheet either.
std::vector<double> numericCodes(const DataSource& source) {
  std::vector<double> codes;
  for (const std::string& code : source.options.missingCodes) {
    if (const auto value = parseNumber(code)) codes.push_back(*value);
  }
  return codes;
}

std::vector<double> codesThatWouldPass(const Condition& condition, const DataSource& source) {
  std::vector<double> codes = numericCodes(source);
  std::erase_if(codes, [&](double code) { return !condition.passes(code); });
  return codes;
}

const RankColumn* findRank(const DataSource& source, std::string_view name) {
  const auto found = std::find_if(source.ranks.begin(), source.ranks.end(),
                                  [&](const RankColumn& rank) { return sameName(rank.name, name); });
  return found == source.ranks.end() ? nullptr : &*found;
}

const RankColumn* rankBehind(const Condition& condition, const DataSource& source) {
  const RankColumn* rank = findRank(source, condition.score);
  if (rank != nullptr && (findRank(source, rank->score) != nullptr || findRank(source, rank->within) != nullptr)) {
    throw UsageError(fmt::format(
        "\"{}\" is derived from another derived rank, which cannot be translated. Apply the rule to the file instead.",
        rank->name));
  }
  return rank;
}

// Compares the rounded 100 * place / count with the cutoff in whole numbers, because programs round halves differently.
std::string percentileTest(const Condition& condition, const std::string& place, const std::string& count) {
  const bool cutoffBelongsBelow =
      condition.comparison == Comparison::AtMost || condition.comparison == Comparison::Above;
  const double cutoff = std::clamp(condition.cutoff, -1.0, 101.0);
  const auto last = static_cast<int>(cutoffBelongsBelow ? std::floor(cutoff) : std::ceil(cutoff) - 1);
  const bool halfRoundsDown = last % 2 == 0;
  const bool wantsLow = condition.direction() == Direction::LowerIsBetter;
  const std::string_view symbol = wantsLow ? (halfRoundsDown ? "<=" : "<") : (halfRoundsDown ? ">" : ">=");
  return fmt::format("200 * {} {} {} * {}", place, symbol, 2 * last + 1, count);
}

std::string sqlName(std::string_view name) {
  std::string quoted = "\"";
  for (const char c : name) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string sqlNotIn(const std::string& column, const std::vector<double>& codes) {
  return codes.empty() ? "" : fmt::format(" AND {} NOT IN ({})", column, fmt::join(codes, ", "));
}

std::string sqlCondition(const Condition& condition, const DataSource& source) {
  // With the table's alias, SQLite cannot take a misspelt name for a string.
  const auto columnOf = [](const std::string& name) { return "t." + sqlName(name); };
  const RankColumn* rank = rankBehind(condition, source);
  if (rank == nullptr) {
    const std::string score = columnOf(condition.score);
    return fmt::format("{} {} {}{}", score, symbolOf(condition.comparison), formatNumber(condition.cutoff),
                       sqlNotIn(score, codesThatWouldPass(condition, source)));
  }
  const std::string score = columnOf(rank->score);
  const std::string within = columnOf(rank->within);
  const std::string hasScore = score + " IS NOT NULL" + sqlNotIn(score, numericCodes(source));
  const std::string peers = fmt::format("PARTITION BY {}, CASE WHEN {} THEN 1 ELSE 0 END", within, hasScore);
  const std::string place =
      fmt::format("RANK() OVER ({} ORDER BY {} {})", peers, score, rank->lowerScoreIsBetter ? "ASC" : "DESC");
  return fmt::format("{} AND {} IS NOT NULL\n   AND {}", hasScore, within,
                     percentileTest(condition, place, fmt::format("COUNT(*) OVER ({})", peers)));
}

std::string formulaAllOf(const std::vector<std::string>& tests) {
  return tests.size() == 1 ? tests[0] : fmt::format("AND({})", fmt::join(tests, ","));
}

// Describes a column as a spreadsheet shows it.
class SheetColumn {
 public:
  SheetColumn(const Table& table, std::string_view name) : row_(table.contents().firstSheetRow) {
    const Column& column = *table.contents().columns[table.column(name)];
    for (std::size_t number = column.position + 1; number > 0; number = (number - 1) / 26) {
      letters_.insert(letters_.begin(), static_cast<char>('A' + (number - 1) % 26));
    }
    for (std::size_t entry = 1; entry < column.entries.size() && !percent_; ++entry)
      percent_ = trimmed(column.entries[entry]).ends_with('%');
    if (table.rowCount() > 0) lastRow_ = std::max(row_, table.contents().lines.lineOf(table.rowCount() - 1));
  }

  std::string cell() const { return fmt::format("{}{}", letters_, row_); }
  std::string range() const { return fmt::format("{0}${1}:{0}${2}", letters_, row_, lastRow_); }
  // A spreadsheet holds 42% as 0.42.
  std::string literal(double value) const { return formatNumber(value) + (percent_ ? "%" : ""); }

 private:
  std::string letters_;
  std::size_t row_;
  std::size_t lastRow_ = row_;
  bool percent_ = false;
};

std::string formulaRankTest(const Condition& condition, const RankColumn& rank, const SheetColumn& score,
                            const SheetColumn& within, const std::vector<double>& codes) {
  // COUNTIFS reads ~, * and ? as patterns.
  std::string peers = fmt::format(R"({},"="&SUBSTITUTE(SUBSTITUTE(SUBSTITUTE({},"~","~~"),"*","~*"),"?","~?"))",
                                  within.range(), within.cell());
  for (const double code : codes) peers += fmt::format(R"(,{},"<>"&{})", score.range(), score.literal(code));
  const std::string place = fmt::format(R"((1+COUNTIFS({},{},"{}"&{})))", peers, score.range(),
                                        rank.lowerScoreIsBetter ? "<" : ">", score.cell());
  return percentileTest(condition, place, fmt::format(R"(COUNTIFS({},{},">-1E+300"))", peers, score.range()));
}

// ISNUMBER comes first and apart: text compares above every number, and an error such as #N/A would spread.
std::string formulaCondition(const Condition& condition, const DataSource& source, const Table& table) {
  const RankColumn* rank = rankBehind(condition, source);
  const SheetColumn score(table, rank == nullptr ? condition.score : rank->score);
  const std::vector<double> codes = rank == nullptr ? codesThatWouldPass(condition, source) : numericCodes(source);
  std::vector<std::string> tests;
  if (rank == nullptr) {
    tests.push_back(
        fmt::format("{}{}{}", score.cell(), symbolOf(condition.comparison), score.literal(condition.cutoff)));
  } else {
    const SheetColumn within(table, rank->within);
    tests = {fmt::format(R"(TRIM({})<>"")", within.cell()), formulaRankTest(condition, *rank, score, within, codes)};
  }
  for (const double code : codes) tests.push_back(fmt::format("{}<>{}", score.cell(), score.literal(code)));
  return fmt::format("IF(ISNUMBER({}),{},FALSE)", score.cell(), formulaAllOf(tests));
}

}  // namespace

std::string ruleAsSql(const Rule& rule, const DataSource& source, const std::string& tableName) {
  std::vector<std::string> tests;
  tests.reserve(rule.conditions.size());
  for (const Condition& condition : rule.conditions) tests.push_back(sqlCondition(condition, source));
  const std::string decision =
      tests.empty() ? "1" : fmt::format("CASE\n  WHEN {}\n  THEN 1 ELSE 0 END", fmt::join(tests, "\n   AND "));
  // A dot parts a schema from its table.
  std::vector<std::string> parts;
  for (std::size_t start = 0; start <= tableName.size();) {
    const std::size_t end = std::min(tableName.find('.', start), tableName.size());
    parts.push_back(sqlName(tableName.substr(start, end - start)));
    start = end + 1;
  }
  return fmt::format("SELECT t.*, {} AS selected\nFROM {} t;", decision, fmt::join(parts, "."));
}

std::string ruleAsFormula(const Rule& rule, const DataSource& source, const Table& table) {
  std::vector<std::string> tests;
  tests.reserve(rule.conditions.size());
  for (const Condition& condition : rule.conditions) tests.push_back(formulaCondition(condition, source, table));
  if (tests.empty()) return "=1";
  return fmt::format("=IF({},1,0)", formulaAllOf(tests));
}

}  // namespace greenline
