#pragma once

#include <fmt/format.h>

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/rule/translate.h"
#include "core/rule/translation/file_column.h"

namespace greenline {

// Holds the ways in which a language writes small things, as patterns for fmt.
struct Patterns {
  std::string_view known;     // A comparison fails where an amount is missing.
  std::string_view asAmount;  // A test gives 1 or 0.
  std::string_view onlyIf;    // Where the test fails, the amount is missing.
  std::string_view isMissing;
  std::string_view asField;   // This turns an amount, even a missing one, into a value to compete within.
  std::string_view quotient;  // This follows a dividend, and makes it missing where the divisor is 0.
  std::string_view rounded;   // This rounds a formula's result.
  std::string_view nearestWhole;
  std::string_view remainder;
  std::string_view contains;
  std::string_view noAmount;
};

// Walks a rule and the derived columns behind it. A subclass supplies one language's ways of writing each step.
class Translator {
 public:
  virtual ~Translator() = default;

 protected:
  using Piece = std::function<std::string()>;
  // Describes a ranking. The pieces are called on demand, since a language may write them in more than one way.
  struct Contest {
    Piece competes;
    Piece field;  // This is null if all compete together. It is never missing.
    std::vector<Piece> scores;
    bool lowestFirst = false;
  };
  struct Placement {
    std::string place;
    Piece competitors;
  };

  struct Branch {
    std::string test;
    std::string value;
  };

  Translator(const DataSource& source, const Table* table, const Patterns& patterns);

  const DataSource& source() const { return source_; }
  // This is null with no file.
  const Table* table() const { return table_; }
  std::string test(const RuleNode& node);
  // A formula is not rounded here.
  std::string amount(const RuleNode& node);
  // Counts the text towards a limit on all that is written.
  std::string guarded(std::string text);
  void warn(const std::string& warning);
  const std::vector<std::string>& warnings() const { return warnings_; }
  // Writes a spelling so that it equals the label of a cell that has it.
  std::string literalOf(const std::string& spelling) const;

  virtual std::string textLiteral(std::string_view text) const = 0;
  virtual std::string numeral(double value) const = 0;
  virtual std::string join(NodeKind kind, const std::vector<std::string>& tests) const = 0;
  virtual std::string isOneOf(const std::string& value, const std::vector<std::string>& literals, bool text) const = 0;
  virtual std::string formulaCutoff(const RuleNode& cutoff) = 0;
  virtual std::string extreme(const RuleNode& minOrMax) = 0;
  virtual Placement placement(const Contest& contest) = 0;
  // Gives the value of the first branch whose test passes.
  virtual std::string firstOf(const std::vector<Branch>& branches, const std::string& otherwise) const = 0;
  // These read a column as the file has it, before any recode.
  virtual std::string fileAmount(const FileColumn& column) = 0;
  // This is for a column that may be stored as text, with words among its numbers.
  virtual std::string fileAmountAmongWords(const FileColumn& column) { return fileAmount(column); }
  virtual std::string fileHasAmount(const FileColumn& column) = 0;
  // This need only put the rows that have an amount in the order of their amounts.
  virtual std::string fileOrder(const FileColumn& column) { return fileAmount(column); }
  // A label is a cell's text, trimmed and in lower case. It is empty for a blank.
  virtual std::string fileLabel(const FileColumn& column) = 0;
  // This may give a simpler test than a comparison with fileAmount, or else nothing.
  virtual std::optional<std::string> simpleCutoff(const FileColumn& column, const Condition& condition) = 0;

 private:
  std::string cutoff(const RuleNode& node);
  std::string places(const RuleNode& top);
  std::string chain(const RuleNode& node);
  Piece firstScore(const RuleNode& score);
  std::string result(const RuleNode& formula);
  std::string isPresent(const RuleNode& formula);

  std::string columnAmount(const std::string& name);
  std::string definedAmount(const DefinedColumn& definition);
  Contest contestOf(const RankColumn& rank);
  std::string rankAmount(const RankColumn& rank);
  std::string rankCutoff(const RankColumn& rank, const Condition& condition);

  std::string bandAmount(const RuleNode& formula, const std::vector<double>& starts);

  std::string recodeTest(const FileColumn& column, const CellRecode& recode);
  std::string amountAfterRecodes(const FileColumn& column);
  std::string labelAfterRecodes(const FileColumn& column);

  FileColumn* fileColumn(const std::string& name);
  // Returns null unless the formula is a column of the file that has no recodes.
  const FileColumn* columnAsItStands(const RuleNode& formula);
  std::set<double> numbersOfWords(const RuleNode& test, const DefinedColumn& definition);
  std::string cellTest(const RuleNode& node);
  std::string numberTest(const RuleNode& node, FileColumn* column);
  std::string textTest(const RuleNode& node, FileColumn& column);
  std::string hasSpelling(const FileColumn& column, const Spellings& spellings);
  std::string field(const std::string& name);

  const DataSource& source_;
  const Table* table_;
  Patterns patterns_;
  std::vector<std::string> names_;
  std::map<std::string, FileColumn> columns_;
  std::vector<std::string> warnings_;
  std::size_t bytesWritten_ = 0;
};

// Fills a pattern.
template <typename... Texts>
std::string filled(std::string_view pattern, const Texts&... texts) {
  return fmt::format(fmt::runtime(pattern), texts...);
}

}  // namespace greenline
