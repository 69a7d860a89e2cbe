#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/rule/evaluator/cell_values.h"

namespace greenline {

// A spelling is a text as another program must find it: trimmed of spaces, with ASCII letters in lower case.
using Spellings = std::set<std::string>;
std::string spellingOf(std::string_view text);

// Says which of a file's own cells become one text.
struct CellRecode {
  Spellings spellings;
  std::set<double> numbers;
  std::string to;
};

// Holds what a translation needs to know of a column of the file. With no table, it knows only the name and the codes.
class FileColumn {
 public:
  FileColumn(const std::string& name, const DataSource& source, const Table* table);

  // This is the name in the file, which a database has too.
  const std::string& name() const { return name_; }
  // All else here speaks of the cells as they are after these.
  const std::vector<CellRecode>& recodes() const { return recodes_; }
  // This is null with no table.
  const CellValues* values() const { return values_ ? &*values_ : nullptr; }
  bool holdsOnlyNumbers() const { return values_ && values_->holdsOnlyNumbers(); }
  // Lists the codes for missing that are numbers. Any other is not a number in a database or a spreadsheet either.
  const std::vector<double>& numericCodes() const { return numericCodes_; }
  // Returns a cell that is a number to Greenline but not as it stands, such as $1,310.
  std::optional<std::string_view> decoratedNumber() const;

  Spellings missingSpellings() const;
  Spellings blankSpellings() const;
  // Lists the values that are shown under a label or a display name.
  Spellings labelledSpellings() const;
  // Both list what a test of values asks for, before any `not`.
  Spellings spellingsSought(const RuleNode& test);
  std::set<double> numbersSought(const RuleNode& test);
  // Maps each spelling to the first of its value, where the two differ.
  std::map<std::string, std::string> aliases();

 private:
  std::vector<std::size_t> entriesSought(RuleNode test);
  void addRecode(std::string_view cell, std::string_view to);

  std::string name_;
  Monitor unwatched_;
  std::optional<CellValues> values_;
  std::vector<double> numericCodes_;
  Spellings codes_;
  std::vector<CellRecode> recodes_;
  std::vector<Recode> valueNames_;
};

}  // namespace greenline
