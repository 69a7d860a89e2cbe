#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/text/words.h"
#include "core/rule/translation/translator.h"

namespace greenline {
namespace {

// A missing amount is an error value, which spreads through arithmetic just as it should.
constexpr Patterns kSheetPatterns{.known = "IFERROR({0},FALSE)",
                                  .asAmount = "IF({0},1,0)",
                                  .onlyIf = "IF({0},{1},NA())",
                                  .isMissing = "ISERROR({0})",
                                  .asField = R"((IFERROR({0},0)&""))",
                                  .quotient = " / {0}",
                                  .rounded = "ROUND({0},9)",
                                  .nearestWhole = "ROUND({0},0)",
                                  .remainder = "MOD({0},{1})",
                                  .contains = "ISNUMBER(FIND({1},{0}))",
                                  .noAmount = "NA()"};

// A spreadsheet takes numbers for equal when they agree to about 15 digits.
bool areNearTwins(double first, double second) {
  return first != second && std::abs(first - second) < 1e-14 * std::abs(first);
}

class SheetWriter : public Translator {
 public:
  SheetWriter(const DataSource& source, const Table& table)
      : Translator(source, &table, kSheetPatterns), file_(table), firstRow_(table.contents().firstSheetRow) {
    if (!source.appended.empty())
      throw UsageError(
          "A formula refers to one sheet, and these rows come from several files. Use the SQL, or apply the rule to "
          "each file.");
    for (const SkippedLine& skipped : table.skippedLines())
      warn(
          fmt::format("Line {} is left out, but not by the formula. Clear that row of the sheet first.", skipped.line));
    if (table.rowCount() > 0) lastRow_ = std::max(firstRow_, table.contents().lines.lineOf(table.rowCount() - 1));
  }

  Translation formula(const Rule& rule) {
    constexpr std::size_t kLongestInExcel = 8192;
    const std::string text = rule.isEveryone() ? "=1" : "=IF(" + test(treeOf(rule)) + ",1,0)";
    if (text.size() > kLongestInExcel)
      warn("The formula is longer than the 8,192 characters that Excel takes. Apply the rule to the file instead.");
    return {text, warnings()};
  }

 private:
  // Writes a piece for all the rows at once, or for the formula's own.
  std::string written(const Piece& piece, bool allRows) {
    const bool before = std::exchange(allRows_, allRows);
    std::string text = piece();
    allRows_ = before;
    return text;
  }

  std::string cell(const FileColumn& column) const {
    std::string letters;
    for (std::size_t number = column.values()->cells().position + 1; number > 0; number = (number - 1) / 26)
      letters.insert(letters.begin(), static_cast<char>('A' + (number - 1) % 26));
    return allRows_ ? fmt::format("{0}${1}:{0}${2}", letters, firstRow_, lastRow_)
                    : letters + std::to_string(firstRow_);
  }

  std::string textLiteral(std::string_view text) const override { return inQuotes(text, '"'); }
  std::string numeral(double value) const override { return formatNumber(value); }

  // AND and OR would fold all the rows into one answer.
  std::string join(NodeKind kind, const std::vector<std::string>& tests) const override {
    const bool all = kind == NodeKind::All;
    if (tests.empty()) return all ? "TRUE" : "FALSE";
    if (tests.size() == 1) return tests.front();
    if (!allRows_) return fmt::format("{}({})", all ? "AND" : "OR", fmt::join(tests, ","));
    return fmt::format("(({})>0)", fmt::join(tests, all ? ")*(" : ")+("));
  }

  // The functions that look for a value take ~, * and ? for patterns, and = follows a setting.
  std::string isOneOf(const std::string& value, const std::vector<std::string>& literals, bool text) const override {
    std::vector<std::string> tests;
    tests.reserve(literals.size());
    for (const std::string& literal : literals)
      tests.push_back(filled(text ? "EXACT({},{})" : "IFERROR({}={},FALSE)", value, literal));
    return join(NodeKind::Any, tests);
  }

  std::string firstOf(const std::vector<Branch>& branches, const std::string& otherwise) const override {
    std::string text;
    for (const Branch& branch : branches) text += fmt::format("IF({},{},", branch.test, branch.value);
    return text + otherwise + std::string(branches.size(), ')');
  }

  std::string formulaCutoff(const RuleNode& cutoff) override {
    return fmt::format("ROUND({},9){}{}", amount(cutoff.parts.front()), symbolOf(cutoff.comparison),
                       formatNumber(cutoff.number));
  }

  std::string extreme(const RuleNode& node) override { return extremeOf(node.parts, node.kind == NodeKind::Min); }

  // MIN and MAX would fold the rows too, and stop at a missing part. Halving keeps the repeats of each part few.
  std::string extremeOf(std::span<const RuleNode> parts, bool lowest) {
    if (parts.size() == 1) return amount(parts.front());
    return guarded(fmt::format("IF(IFERROR({0},{2}){3}IFERROR({1},{2}),{0},{1})",
                               extremeOf(parts.first(parts.size() / 2), lowest),
                               extremeOf(parts.subspan(parts.size() / 2), lowest), worst(lowest), lowest ? "<" : ">"));
  }

  static std::string_view worst(bool lowestFirst) { return lowestFirst ? "1E+307" : "-1E+307"; }

  // A place is 1 and the number of rivals ahead. Inside another ranking, every row is held against every other at once.
  Placement placement(const Contest& contest) override {
    warn(fmt::format("The formula ranks rows {} to {}. In Excel 2019 or older, enter it with Ctrl+Shift+Enter.",
                     firstRow_, lastRow_));
    if (allRows_) warn("The rule ranks by a ranking, which is very slow in a sheet of more than a few hundred rows.");
    const std::string rows = fmt::format("ROW(A${}:A${})^0", firstRow_, lastRow_);
    const auto rivals = [&](const Piece& piece) {
      // A piece that names no column is not an array until it is made one.
      std::string all = written(piece, true);
      if (all.find(fmt::format("${}:", firstRow_)) == std::string::npos) all = "IF(" + rows + "," + all + ")";
      all = "(" + all + ")";
      return allRows_ ? "TRANSPOSE" + all : all;
    };
    std::string peers = rivals(contest.competes);
    if (contest.field) peers += "*EXACT(" + rivals(contest.field) + "," + contest.field() + ")";
    std::string ahead;
    for (auto score = contest.scores.rbegin(); score != contest.scores.rend(); ++score) {
      const Piece known = [&] { return fmt::format("IFERROR({},{})", (*score)(), worst(contest.lowestFirst)); };
      const std::string tie = ahead.empty() ? "" : fmt::format("+({}={})*{}", rivals(known), known(), ahead);
      ahead = fmt::format("(({}{}{}){})", rivals(known), contest.lowestFirst ? "<" : ">", known(), tie);
    }
    const auto count = [rows, matrix = allRows_](const std::string& rivalsCounted) {
      return matrix ? fmt::format("MMULT({1}*{0},{1})", rivalsCounted, rows) : "SUMPRODUCT(1*" + rivalsCounted + ")";
    };
    return {"(1+" + count(peers + "*" + ahead) + ")", [count, peers] { return count(peers); }};
  }

  void checkNumbers(const FileColumn& column, std::optional<double> cutoff) {
    std::vector<double> numbers;
    for (std::size_t entry = 0; entry < column.values()->cells().entries.size(); ++entry) {
      if (!std::isnan(column.values()->number(entry))) numbers.push_back(column.values()->number(entry));
    }
    std::ranges::sort(numbers);
    const bool doubtful = cutoff ? std::ranges::any_of(numbers, [&](double it) { return areNearTwins(it, *cutoff); })
                                 : std::ranges::adjacent_find(numbers, areNearTwins) != numbers.end();
    if (!doubtful) return;
    warn(
        fmt::format("\"{}\" has numbers that differ{} only after 14 digits, and a spreadsheet may take them for equal.",
                    column.name(), cutoff ? " from the cutoff" : ""));
  }

  std::string fileAmount(const FileColumn& column) override {
    if (checked_.insert(column.name()).second) checkNumbers(column, std::nullopt);
    // A number may be stored as text. Any other text, and a blank, give an error.
    std::string value = fmt::format(R"(IF(ISNUMBER({0}),{0},VALUE({0}&"")))", cell(column));
    if (const std::optional<std::string_view> decorated = column.decoratedNumber()) {
      // A spreadsheet holds 42% as 0.42.
      if (trimmed(*decorated).ends_with('%')) value = "ROUND(100*" + value + ",12)";
      warn(fmt::format("\"{}\" has cells such as {}. Check that the spreadsheet reads them all as Greenline does.",
                       column.name(), quotedCell(*decorated)));
    }
    std::vector<std::string> tests;
    for (const double code : column.numericCodes()) tests.push_back(value + "=" + formatNumber(code));
    return tests.empty() ? value : fmt::format("IF({},NA(),{})", join(NodeKind::Any, tests), value);
  }

  // A spreadsheet that opens such a column from text stores every number as one.
  bool isPlain(const FileColumn& column) const {
    return file_.format().kind == FileKind::Text && !column.decoratedNumber();
  }

  std::string fileHasAmount(const FileColumn& column) override {
    return "ISNUMBER(" + (isPlain(column) && column.numericCodes().empty() ? cell(column) : fileAmount(column)) + ")";
  }

  std::string fileOrder(const FileColumn& column) override {
    const std::string value = fileAmount(column);
    return isPlain(column) ? cell(column) : value;
  }

  std::string fileLabel(const FileColumn& column) override {
    const TextPool& entries = column.values()->cells().entries;
    for (std::size_t entry = 0; entry < entries.size(); ++entry) {
      if (trimmed(entries[entry]).find("  ") == std::string_view::npos) continue;
      warn(
          fmt::format("\"{}\" has values with two spaces in a row, which a spreadsheet takes for one.", column.name()));
      break;
    }
    return fmt::format(R"(IFERROR(LOWER(TRIM({}&"")),"#n/a"))", cell(column));
  }

  // ISNUMBER comes first and apart: text compares above every number, and an error such as #N/A would spread.
  std::optional<std::string> simpleCutoff(const FileColumn& column, const Condition& condition) override {
    checkNumbers(column, condition.cutoff);
    if (!isPlain(column)) return std::nullopt;
    std::vector<std::string> tests{
        fmt::format("{}{}{}", cell(column), symbolOf(condition.comparison), formatNumber(condition.cutoff))};
    for (const double code : column.numericCodes()) {
      if (condition.passes(code)) tests.push_back(cell(column) + "<>" + formatNumber(code));
    }
    return fmt::format("IF(ISNUMBER({}),{},FALSE)", cell(column), join(NodeKind::All, tests));
  }

  const Table& file_;
  std::size_t firstRow_;
  std::size_t lastRow_ = firstRow_;
  bool allRows_ = false;
  std::set<std::string> checked_;
};

}  // namespace

Translation translateToFormula(const Rule& rule, const DataSource& source, const Table& table) {
  return SheetWriter(source, table).formula(rule);
}

std::string ruleAsFormula(const Rule& rule, const DataSource& source, const Table& table) {
  return translateToFormula(rule, source, table).text;
}

}  // namespace greenline
