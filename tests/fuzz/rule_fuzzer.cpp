#include <cstdint>
#include <cstdlib>

#include "core/rule/editing/weights.h"
#include "core/rule/evaluate.h"
#include "core/rule/text/completion.h"
#include "core/rule/text/reading.h"
#include "core/rule/translate.h"
#include "core/table/text/text_reader.h"

namespace greenline {
namespace {

void expectToReadBack(const Rule& rule, const Table& table) {
  const std::vector<std::string>& columns = table.columnNames();
  if (parseRule(formatRule(rule)) != rule || displayRule(rule).empty()) std::abort();
  if (readRule(formatRuleFor(rule, columns), columns).rule != rule) std::abort();
}

void tryText(std::string_view text) {
  static const Table table =
      readText(streamOf("a,b,a - b,2024,top,w (1),or\n1,0,3,1,,x,y\n2.5,NA,,2,7,É,y\n-1,4,1,2,7,,z\n"), "t", {}, {});
  static const std::vector<ColumnSummary> columns = summarise(table);
  if (completionsOf(text, columns).start > text.size()) std::abort();
  for (const bool withTable : {false, true}) {
    Rule rule;
    try {
      rule = withTable ? readRule(text, table.columnNames()).rule : parseRule(text);
    } catch (const RuleError& error) {
      if (error.start + error.length > text.size()) std::abort();
      continue;
    }
    expectToReadBack(rule, table);
    for (const RuleFormula& formula : formulasOf(rule)) weightsOf(formula.formula);
    try {
      translateToSql(rule, {}, withTable ? &table : nullptr);
      if (decide(table, rule).selected.size() != table.rowCount()) std::abort();
      translateToFormula(rule, {}, table);
    } catch (const Error&) {
      // The rule names a column that the table lacks, or is too long once translated.
    }
  }
}

}  // namespace
}  // namespace greenline

// Any text is refused with a place, or is a rule that reads back as itself and can be applied and translated.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  greenline::tryText({reinterpret_cast<const char*>(data), size});
  return 0;
}
