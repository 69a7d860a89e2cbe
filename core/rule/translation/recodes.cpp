#include <algorithm>

#include "core/base/format.h"
#include "core/rule/translation/translator.h"
#include "core/table/cells/cell_text.h"

namespace greenline {

std::string Translator::recodeTest(const FileColumn& column, const CellRecode& recode) {
  std::vector<std::string> tests;
  std::vector<std::string> literals;
  for (const std::string& spelling : recode.spellings) literals.push_back(literalOf(spelling));
  if (!literals.empty()) tests.push_back(isOneOf(fileLabel(column), literals, true));
  literals.resize(recode.numbers.size());
  std::ranges::transform(recode.numbers, literals.begin(), formatNumber);
  if (!literals.empty()) tests.push_back(isOneOf(fileAmountAmongWords(column), literals, false));
  return join(NodeKind::Any, tests);
}

std::string Translator::amountAfterRecodes(const FileColumn& column) {
  if (column.recodes().empty()) return fileAmount(column);
  std::vector<Branch> branches;
  for (const CellRecode& recode : column.recodes()) {
    const std::optional<double> number = readTypedNumber(recode.to);
    branches.push_back({recodeTest(column, recode), number ? numeral(*number) : std::string(patterns_.noAmount)});
  }
  return firstOf(branches, fileAmountAmongWords(column));
}

std::string Translator::labelAfterRecodes(const FileColumn& column) {
  if (column.recodes().empty()) return fileLabel(column);
  std::vector<Branch> branches;
  for (const CellRecode& recode : column.recodes())
    branches.push_back({recodeTest(column, recode), literalOf(spellingOf(recode.to))});
  return firstOf(branches, fileLabel(column));
}

}  // namespace greenline
